"""The editor's fields for each type of part. A module in this package registers its own, and is found by being here."""

import pkgutil
from functools import cache
from importlib import import_module

from authoring.editor.part_form import PART_FORMS, PartForm
from questions.content import PartType


@cache
def part_forms() -> dict[PartType, type[PartForm]]:
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return {kind: PART_FORMS[kind] for kind in PartType if kind in PART_FORMS}
