"""Uploading a worksheet, and checking what was found in it."""

import io
from collections.abc import Iterator
from pathlib import PurePath
from typing import IO, Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from assignments import composing
from assignments.forms.questions import QuestionsForm, SeveralFilesInput
from assignments.models import AssignedQuestion, UploadedSheet
from assignments.uploaded.found import Found, Reading, ShownAs
from assignments.uploaded.keys import text_asked, with_keys, with_parts, with_typed_key, without_key
from authoring.importing import Note, findings_in
from authoring.pictures import read_picture
from exchange.leftovers import losses_in
from exchange.word import DOCUMENT
from i18n import SOURCE_LANGUAGE
from practice.schemes.picking import choices_for
from questions.bank import add_question, standing_of
from questions.content import Question
from questions.models import Item
from questions.parts import ShortAnswerPart
from questions.picture_files import picture_markdown
from questions.skill_select import SkillSelect
from userfiles.errors import UnreadableFile
from userfiles.limits import ZIP_SIGNATURE, open_archive, read_bytes

LONGEST_TEXT = 5_000


class UploadForm(forms.Form):
    sheet = forms.Field(
        label=gettext_lazy("The worksheet"),
        widget=SeveralFilesInput({"accept": "image/*,.heic,.pdf,.docx"}),
        help_text=gettext_lazy("One PDF or Word (.docx) file, or a photo of each page. Up to 20 pages and 50 MB."),
    )

    def clean_sheet(self) -> tuple[str, bytes]:
        """A name and one file. Photos become the pages of a PDF."""
        from PIL import Image

        from userfiles.photos import is_pdf

        files = self.cleaned_data["sheet"]
        try:
            if empty := next((file.name for file in files if not file.size), None):
                raise ValidationError(_("%(name)s is empty. Choose the file again.") % {"name": empty})
            contents = [read_bytes(file) for file in files[: composing.MOST_PAGES + 1]]
            is_word = contents[0].startswith(ZIP_SIGNATURE) and DOCUMENT in open_archive(contents[0]).namelist()
        except UnreadableFile as error:
            raise ValidationError(error.say(get_language() or SOURCE_LANGUAGE)) from error
        if is_word or any(map(is_pdf, contents)):
            if len(files) > 1:
                raise ValidationError(_("Choose one PDF or Word file at a time."))
            return files[0].name, contents[0]
        if PurePath(files[0].name).suffix.lower() in (".doc", ".odt", ".pages", ".rtf", ".wps", ".pptx"):
            raise ValidationError(_("Save this file as a PDF or as Word (.docx) first."))
        for file in files:
            if (suffix := PurePath(file.name).suffix.lower()) in (".pdf", ".docx") and not _is_a_photo(file):
                message = _("%(name)s is damaged, or is not a real %(suffix)s file. Save it again and upload that.")
                raise ValidationError(message % {"name": file.name, "suffix": suffix})
            file.seek(0)
        first, *others = (Image.open(io.BytesIO(page)) for page in composing.pages_of(files))
        first.save(saved := io.BytesIO(), "PDF", save_all=True, append_images=others, resolution=200, quality=90)
        return files[0].name, saved.getvalue()


def _is_a_photo(file: IO[bytes]) -> bool:
    from userfiles.photos import check_header

    try:
        check_header(file)
    except UnreadableFile:
        return False
    return True


class _TextField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class FoundForm(forms.Form):
    """One question of the worksheet."""

    shown_as = forms.ChoiceField(label=gettext_lazy("Set it as"), widget=forms.RadioSelect)
    skill = forms.ChoiceField(label=gettext_lazy("Skill"), required=False, widget=SkillSelect)

    def __init__(self, data: Any, found: Found, *, place: int, skills: list[Any], proposals: dict[str, str]) -> None:
        initial = {"shown_as": found.usually_shown_as, "skill": found.skill}
        super().__init__(data, prefix=f"q{place}", initial=initial, use_required_attribute=False)
        self.found, self.proposals = found, proposals
        fields: Any = self.fields
        fields["skill"].choices = [("", _("No skill")), *skills]
        as_text = (
            _("Text: I have checked that it matches the sheet") if found.usually_shown_as != ShownAs.TEXT else _("Text")
        )
        picture = [(ShownAs.PICTURE, _("The picture from the sheet"))] if found.picture_for_students else []
        fields["shown_as"].choices = [(ShownAs.TEXT, as_text), *picture, (ShownAs.LEFT_OUT, _("Leave it out"))]
        self._add_text("stem", _("Instruction"), found.question.stem)
        for number, part in enumerate(found.question.parts):
            self._add_text(f"prompt{number}", _("Question"), part.prompt)
            fields[f"marks{number}"] = forms.IntegerField(
                label=_("Marks"), min_value=1, max_value=100, initial=part.marks
            )
            label = _("Answer (optional)") if part.is_written else _("Change the answer to")
            fields[f"key{number}"] = forms.CharField(label=label, required=False, max_length=200)
            if proposal := self._proposal(number):
                label = _("Use a model's answer, which is not proved: %(answer)s") % {"answer": proposal}
                fields[f"accept{number}"] = forms.BooleanField(label=label, required=False)

    def _add_text(self, name: str, label: str, text: str) -> None:
        longest, box = max(LONGEST_TEXT, len(text)), forms.Textarea({"rows": 2})
        self.fields[name] = _TextField(
            label=label, initial=text.strip(), required=False, max_length=longest, widget=box
        )

    def _proposal(self, number: int) -> str:
        question = self.found.question
        return self.proposals.get(text_asked(question, question.parts[number]), "")

    @property
    def text_fields(self) -> list[forms.BoundField]:
        return [field for field in self if isinstance(field.field, _TextField)]

    @property
    def findings(self) -> list[Note]:
        return list({each.message: each for each in findings_in(self.found.problems)}.values())

    @property
    def parts(self) -> Iterator[dict[str, Any]]:
        for number, part in enumerate(self.found.question.parts):
            fields = {
                name: self[f"{name}{number}"] for name in ("marks", "key", "accept") if f"{name}{number}" in self.fields
            }
            yield {"part": part, "is_solved": number in self.found.solved} | fields

    def reworded(self) -> Found | None:
        """With its new text, if that was changed. The keys of the old text are dropped."""
        if not any(field.name in self.changed_data for field in self.text_fields):
            return None
        self.is_valid()
        if any(field.errors for field in self.text_fields):
            return None
        typed, question = self.cleaned_data, self.found.question
        parts = [
            without_key(part.model_copy(update={"prompt": typed[f"prompt{number}"]}))
            for number, part in enumerate(question.parts)
        ]
        question = with_parts(question, parts).model_copy(update={"stem": typed["stem"]})
        return with_keys(self.found.model_copy(update={"question": question, "problems": []}))

    def question(self) -> Question:
        typed, question = self.cleaned_data, self.found.question
        if typed["shown_as"] == ShownAs.PICTURE:
            name = _("Question %(label)s") % {"label": self.found.label}
            stem = picture_markdown(f"picture:{self.found.picture_for_students}", name)
            question = Question(language=question.language, stem=stem, parts=(ShortAnswerPart(),) * len(question.parts))
        parts = []
        for number, part in enumerate(question.parts):
            answer = typed[f"key{number}"] or (self._proposal(number) if typed.get(f"accept{number}") else "")
            keyed = with_typed_key(part, answer) if answer else part
            parts.append(keyed.model_copy(update={"marks": typed[f"marks{number}"]}))
        return with_parts(question, parts)

    def clean(self) -> dict[str, Any]:
        if not self.errors and self.cleaned_data["shown_as"] != ShownAs.LEFT_OUT:
            question = self.question()
            if loss := next(losses_in(question), None):
                raise ValidationError(loss.say(get_language() or SOURCE_LANGUAGE))
            standing_of(question, source=Item.Source.IMPORT)
        return self.cleaned_data


class SheetForm(QuestionsForm):
    attached = forms.TypedMultipleChoiceField(required=False, coerce=int)

    def __init__(self, data: Any, sheet: UploadedSheet) -> None:
        super().__init__(data, teacher=sheet.teacher, classroom=sheet.classroom)
        self.sheet, self.reading = sheet, Reading.model_validate(sheet.reading)
        fields: Any = self.fields
        fields["attached"].choices = [(place, place) for place in range(len(self.reading.pages))]
        self.initial["attached"] = [place for place, page in enumerate(self.reading.pages) if not page.may_hold_answers]
        skills = choices_for(sheet.classroom, sheet.teacher)
        self.rows = [
            FoundForm(data, found, place=place, skills=skills, proposals=sheet.proposals)
            for place, found in enumerate(self.reading.questions)
        ]

    def save_new_wording(self) -> "SheetForm | None":
        """The form afresh, if any question's text was changed."""
        reworded = [row.reworded() for row in self.rows]
        if not any(reworded):
            return None
        data: Any = self.data.copy()  # type: ignore[attr-defined]
        for row, found in zip(self.rows, reworded, strict=True):
            for number, part in enumerate(found.question.parts if found else ()):
                data[row.add_prefix(f"prompt{number}")] = part.prompt
                data.pop(row.add_prefix(f"accept{number}"), None)
            if found:
                data[row.add_prefix("skill")] = data.get(row.add_prefix("skill")) or found.skill
                data[row.add_prefix("shown_as")] = ShownAs.TEXT.value
        questions = [found or row.found for row, found in zip(self.rows, reworded, strict=True)]
        self.sheet.reading = self.reading.model_copy(update={"questions": questions}).model_dump(mode="json")
        self.sheet.save(update_fields=["reading"])
        return SheetForm(data, self.sheet)

    @property
    def listed_pages(self) -> list[tuple[Any, bool]]:
        ticked = set(map(str, self["attached"].value() or ()))
        return [(page, str(place) in ticked) for place, page in enumerate(self.reading.pages)]

    def clean(self) -> dict[str, Any]:
        if wrong := [row.found.label for row in self.rows if not row.is_valid()]:
            raise ValidationError(_("Check these questions: %(labels)s") % {"labels": ", ".join(wrong)})
        return self.cleaned_data

    def questions(self, settings: dict[str, Any]) -> list[AssignedQuestion]:
        questions = []
        for row in (row for row in self.rows if row.cleaned_data["shown_as"] != ShownAs.LEFT_OUT):
            title = _("%(source)s, question %(label)s") % {"source": settings["title"], "label": row.found.label}
            fields: dict[str, Any] = {
                "author": self.teacher,
                "skill_id": row.cleaned_data["skill"] or None,
                "title": title[:200],
            }
            questions.append(
                composing.chosen_question(add_question(row.question(), source=Item.Source.IMPORT, **fields))
            )
            questions[-1].label = row.found.label
        return questions

    def usual_title(self, settings: dict[str, Any]) -> str:
        return PurePath(self.sheet.name).stem.replace("_", " ") or super().usual_title(settings)

    def pages(self) -> list[bytes]:
        names = [self.reading.pages[place].picture for place in sorted(set(self.cleaned_data["attached"]))]
        return list(filter(None, map(read_picture, names)))
