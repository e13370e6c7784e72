from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, teacher_required
from authoring.models import Picture
from authoring.pictures import keep_picture
from i18n import SOURCE_LANGUAGE
from questions.picture_files import picture_markdown, picture_type, prepare_picture
from userfiles.errors import UnreadableFile
from userfiles.limits import read_bytes


@require_safe
def picture(request: SignedInRequest, name: str) -> HttpResponse:
    content = get_object_or_404(Picture.objects.visible_to(request.user), name=name).read()
    headers = {"Cache-Control": "private, max-age=3600"}
    return HttpResponse(content, content_type=f"image/{picture_type(content)}", headers=headers)


@teacher_required
@require_POST
def add_picture(request: SignedInRequest) -> HttpResponse:
    upload = request.FILES.get("picture")
    if upload is None:
        return JsonResponse({"problem": _("Choose a picture first.")}, status=400)
    try:
        name, content = prepare_picture(read_bytes(upload))
    except UnreadableFile as error:
        return JsonResponse({"problem": error.say(get_language() or SOURCE_LANGUAGE)}, status=400)
    keep_picture(name, content, teacher=request.user)
    return JsonResponse({"markdown": picture_markdown(f"picture:{name}", request.POST.get("alt") or _("picture"))})
