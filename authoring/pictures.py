"""Keeping the pictures that questions show."""

from collections.abc import Iterable

from django.core.files.base import ContentFile

from accounts.models import User
from authoring.models import Picture
from questions.content import Question
from questions.picture_files import picture_type, pictures_in


def keep_picture(name: str, content: bytes, *, teacher: User) -> Picture:
    """`name` and `content` come from `prepare_picture`."""
    file = ContentFile(content, name=f"{name}.{picture_type(content)}")
    picture, _ = Picture.objects.get_or_create(name=name, defaults={"file": file})
    picture.added_by.add(teacher)
    return picture


def pictures_for(questions: Iterable[Question]) -> dict[str, bytes]:
    names = {name for question in questions for name in pictures_in(question)}
    return {picture.name: picture.read() for picture in Picture.objects.filter(name__in=names)}


def read_picture(name: str) -> bytes | None:
    picture = Picture.objects.filter(name=name).first()
    return picture.read() if picture else None
