"""Each read line as a row of the form in which it is confirmed or mended."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from grading.models import PhotoLine
from grading.photos.notation import as_typed, typeset
from grading.photos.overlay import Window, window_on
from questions.answers import MOST_LINE_CHARACTERS


@dataclass(frozen=True)
class LineRow:
    line: PhotoLine
    is_prose: bool

    @property
    def strip(self) -> Window:
        return window_on(self.line.page, [self.line], 0.012)

    @property
    def typed(self) -> str:
        text = self.line.text or self.line.as_read
        return text if self.is_prose else as_typed(text)

    @property
    def typeset(self) -> list[str]:
        return [typeset(text) for text in self.line.text.splitlines()]

    @property
    def is_left_out(self) -> bool:
        return bool(self.line.as_read) and not self.line.text

    @property
    def choices(self) -> list[str]:
        """In an order that says nothing of which was read, or which is right."""
        return sorted({self.line.text, *self.line.rivals}) if self.line.rivals else []

    def given_in(self, form: QueryDict) -> str | None:
        """None where the line is not in the form, or its question has not been answered."""
        key = self.line.pk
        if form.get(f"chosen-{key}") in self.choices:
            return str(form[f"chosen-{key}"])
        if f"leave-out-{key}" in form or (self.is_left_out and f"line-{key}" not in form):
            return ""
        sent = re.sub("[\x00\ud800-\udfff]", "", form.get(f"line-{key}", self.typed))
        typed = "\n".join(text.strip() for text in sent.splitlines() if text.strip())
        if len(typed) > MOST_LINE_CHARACTERS:
            raise ValidationError(_("A line can have at most %(limit)d characters.") % {"limit": MOST_LINE_CHARACTERS})
        if typed != self.typed:
            return typed
        if self.choices:
            return next((choice for choice in self.choices if choice == form.get(f"choice-{key}")), None)
        return self.line.text or self.line.as_read


def texts_given(rows: Sequence[LineRow], form: QueryDict) -> dict[int, str]:
    return {row.line.pk: text for row in rows if (text := row.given_in(form)) is not None}
