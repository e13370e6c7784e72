import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext_lazy

from i18n import Message, comma_separated
from i18n import gettext_lazy as _
from mathcore import Verdict
from questions.answers import Answer
from questions.content import Key
from questions.parts.gaps import PASSED, GapsPart, number_in
from questions.validator.report import Unsound, incomplete

# The sets that each cell is inside, for two sets and for three.
REGIONS = {2: ("A", "AB", "B", ""), 3: ("A", "B", "C", "AB", "AC", "BC", "ABC", "")}
NO_MEMBERS = "∅"


def members_in(text: str) -> set[str]:
    plain = unicodedata.normalize("NFKC", text).replace("−", "-")
    return set(re.findall(r"[^\s,;、{}$]+", plain)) - {NO_MEMBERS, *PASSED}


def _meant(text: str) -> set[str]:
    """0.5 is the member 1/2, and Cat is cat."""
    return {str(number_in(each) or each.casefold()) for each in members_in(text)}


def region_name(region: str, sets: Sequence[str]) -> Message:
    names = [name for letter, name in zip("ABC", sets, strict=False) if letter in region]
    if not names:
        return _("Outside every circle")
    if len(names) == 1:
        return _("Only in {name}", name=names[0])
    if len(names) == len(sets):
        return _("In each of {names}", names=comma_separated(names))
    return _("Only in {one} and {other}", one=names[0], other=names[1])


def is_within(region: str, name: str) -> bool:
    if not re.fullmatch(r"all|(not )?[ABC]( (and|or) (not )?[ABC])*", name):
        raise ValueError(f"{name} is not a set")
    ways = (way.split(" and ") for way in name.split(" or "))
    return name == "all" or any(all((each[-1] in region) != each.startswith("not") for each in way) for way in ways)


class VennPart(GapsPart):
    """Its cells are in the order of `REGIONS`."""

    type = "venn"
    label = gettext_lazy("Complete a Venn diagram")

    sets: tuple[str, ...] = ("A", "B")
    # Each region lists what is in it, where otherwise it says how many.
    lists_members: bool = False

    @property
    def regions(self) -> tuple[str, ...]:
        return REGIONS[3 if len(self.sets) > 2 else 2]

    @property
    def has_one_key(self) -> bool:
        return not self.lists_members

    @property
    def box_keys(self) -> tuple[Key, ...]:
        return () if self.lists_members else super().box_keys

    @property
    def members_to_place(self) -> list[str]:
        """In an order that says nothing of their regions."""
        members = {member for gap in self.gaps for member in members_in(gap.answer)} if self.lists_members else set()
        return sorted(members, key=lambda member: (number_in(member) or 0, member))

    @property
    def data_shown(self) -> list[str]:
        return [*self.sets, *super().data_shown, *self.members_to_place]

    def cell_names(self, language: str) -> list[str]:
        names = [region_name(region, self.sets).say(language) for region in self.regions]
        return [*names, *[""] * len(self.cells)][: len(self.cells)]

    def outline(self, language: str) -> str:
        return f"{', '.join(self.members_to_place)}\n\n{super().outline(language)}".strip()

    def layout_faults(self) -> Iterator[Unsound]:
        if len(self.sets) not in REGIONS or not all(self.sets) or len(self.cells) != len(self.regions):
            yield incomplete(_("Name two or three sets, and give each region of the diagram."))
        elif self.lists_members:
            listed = Counter(member for cell in self.cells for member in _meant(cell.answer or cell.text))
            if not self.members_to_place or max(listed.values()) > 1:
                yield incomplete(_("Put each member in exactly one region."))

    def unplaced(self, texts: Sequence[str]) -> list[str]:
        placed = _meant(" ".join(texts))
        return [member for member in self.members_to_place if not _meant(member) <= placed]

    def strangers(self, texts: Sequence[str]) -> list[str]:
        """What is written in the gaps, and is not among the members to place."""
        known = _meant(" ".join(self.members_to_place))
        return sorted(each for each in members_in(" ".join(texts)) if not _meant(each) <= known)

    def _verdict(self, right: str, text: str, asked: str) -> Verdict:
        if self.lists_members:
            return Verdict.CORRECT if _meant(right) == _meant(text) else Verdict.INCORRECT
        return super()._verdict(right, text, asked)

    def share_right(self, texts: Sequence[str], verdicts: Sequence[Verdict]) -> float:
        """One member in the wrong place spoils two regions, so it is the members that are counted."""
        if not self.lists_members:
            return super().share_right(texts, verdicts)
        pairs = [(_meant(gap.answer), _meant(text)) for gap, text in zip(self.gaps, texts, strict=True)]
        members = set().union(*(key | typed for key, typed in pairs))
        misplaced = set().union(*(key ^ typed for key, typed in pairs))
        return 1 - len(misplaced) / max(len(members), 1)

    def _all_wrong(self) -> tuple[str, ...]:
        answers = self.right_answer().blanks
        return answers[1:] + answers[:1] if self.lists_members else super()._all_wrong()

    def unreadable_answer(self) -> Answer:
        return Answer() if self.lists_members else super().unreadable_answer()
