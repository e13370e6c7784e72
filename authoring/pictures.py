"""Keeping the pictures that questions show."""

import json
from collections.abc import Iterable
from datetime import datetime

from django.core.files.base import ContentFile
from django.utils import timezone

from accounts.models import User
from authoring.models import Picture, QuestionImport
from questions.content import Question
from questions.models import Item, Revision
from questions.picture_files import REFERENCE, picture_type, pictures_in


def keep_picture(name: str, content: bytes, *, teacher: User) -> Picture:
    """`name` and `content` come from `prepare_picture`."""
    file = ContentFile(content, name=f"{name}.{picture_type(content)}")
    # Added again, it has its full time in which to be used.
    Picture.objects.filter(name=name).update(created_at=timezone.now())
    picture, _ = Picture.objects.get_or_create(name=name, defaults={"file": file})
    picture.added_by.add(teacher)
    return picture


def delete_unused_pictures(*, added_before: datetime) -> None:
    """A picture is in use while any revision shows it, withdrawn ones included, or an import holds it."""
    old = Picture.objects.filter(created_at__lt=added_before)
    unused = {picture.name: picture.file for picture in old}
    written = Revision.objects.exclude(item__source=Item.Source.GENERATOR, author=None)
    for holders in (QuestionImport.objects.values_list("entries"), written.values_list("content")):
        for content in holders.iterator(chunk_size=20) if unused else ():
            for name in REFERENCE.findall(json.dumps(content)):
                unused.pop(name, None)
    for name, file in unused.items():
        if old.filter(name=name).delete()[0]:
            file.delete(save=False)


def pictures_for(questions: Iterable[Question]) -> dict[str, bytes]:
    names = {name for question in questions for name in pictures_in(question)}
    return {picture.name: picture.read() for picture in Picture.objects.filter(name__in=names)}


def read_picture(name: str) -> bytes | None:
    picture = Picture.objects.filter(name=name).first()
    return picture.read() if picture else None
