import re

from django.http import Http404
from django.shortcuts import get_object_or_404

from accounts.access import SignedInRequest
from questions.models import Item


def find_item(request: SignedInRequest, item_id: int) -> Item:
    return get_object_or_404(
        Item.objects.visible_to(request.user).select_related("live", "skill", "author"), pk=item_id
    )


def whole_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", text):
        raise Http404
    return int(text)
