from typing import Any, ClassVar

from django.db import models


class AppendOnly(models.Model):
    """A record that is never edited, apart from the bookkeeping fields that it names."""

    bookkeeping_fields: ClassVar[frozenset[str]] = frozenset()

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        changed = options.get("update_fields")
        if not self._state.adding and not (changed and self.bookkeeping_fields.issuperset(changed)):
            raise TypeError(f"A {self._meta.model_name} is never edited: add another.")
        super().save(**options)
