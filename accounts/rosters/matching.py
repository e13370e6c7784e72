"""Which child each row is. Where that is not clear the row is left with its candidates, for the teacher to answer."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from difflib import SequenceMatcher

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.rosters.grades import grade_in, is_next_grade
from accounts.rosters.placement import NEW, Placement
from accounts.rosters.reading import folded, refuse
from accounts.rosters.register import Child, Register, bare, class_key, is_school_number

# Of a name and its mended spelling. One character of two is half.
LEAST_LIKENESS = 0.5
# From archiving a class to importing the next. After a whole year, a child of that name may be somebody else.
LONGEST_HOLIDAY = timedelta(days=270)
FEWEST_CLASSMATES = 3


class Matcher:
    def __init__(self, register: Register, placements: Sequence[Placement]) -> None:
        self.register, self.placements = register, placements
        self.rows_named: dict[str, list[Placement]] = defaultdict(list)
        for each in placements:
            self.rows_named[folded(each.entry.name)].append(each)
        self.listed_numbers = {bare(each.entry.number) for each in placements}
        self.rows_of: dict[Child, list[Placement]] = defaultdict(list)

    def match(self, answers: Mapping[str, str]) -> list[str]:
        """Returns what is wrong with the answers."""
        # The surest likeness first, so that a weaker one cannot claim a child whom another row names exactly.
        self._by_school_number()
        self._by_name_in_the_class(answers)
        self._by_mended_name()
        refuse([each.entry.problem(cause) for each in self._unmatched() if (cause := self._slip_in(each))])
        for each in self._unmatched():
            each.candidates = self._candidates_for(each)
        problems = self._settle(answers)
        for each in self._unmatched():
            number = each.entry.number
            each.has_namesake = bool(self.register.named(each.entry.name))
            each.shares_a_number = is_school_number(number) and bool(self.register.numbered(number))
        return problems

    def _unmatched(self) -> Iterator[Placement]:
        return (each for each in self.placements if each.child is None)

    def _give(self, each: Placement, child: Child) -> None:
        each.child = child
        self.rows_of[child].append(each)

    def _is_free(self, child: Child, each: Placement) -> bool:
        return all(other.identity == each.identity for other in self.rows_of[child])

    def _has_no_row_in_class(self, child: Child, each: Placement) -> bool:
        taken = [class_key(other.classroom) for other in self.rows_of[child]]
        return child.is_in(each.classroom) and class_key(each.classroom) not in taken

    def _by_school_number(self) -> None:
        for each in self.placements:
            entry = each.entry
            if is_school_number(entry.number):
                named = self.register.named(entry.name)
                found = [child for child in self.register.numbered(entry.number) if child in named]
                found = [
                    child for child in found if is_school_number(child.student.number) or child.is_in(each.classroom)
                ]
                found = [child for child in found if child.is_in(each.classroom)] or found
                if len(found) == 1:
                    self._give(each, found[0])

    def _by_name_in_the_class(self, answers: Mapping[str, str]) -> None:
        groups, listed_in_part = defaultdict(list), self._classes_listed_in_part()
        for each in self._unmatched():
            groups[class_key(each.classroom), folded(each.entry.name)].append(each)
        for rows in groups.values():
            named = self.register.named(rows[0].entry.name)
            for each, child in _pair(rows, [child for child in named if self._has_no_row_in_class(child, rows[0])]):
                if each.entry.number and child.student.number and bare(each.entry.number) != bare(child.student.number):
                    if answers.get(each.label) == NEW or class_key(each.classroom) in listed_in_part:
                        continue
                    each.candidates = [child]
                self._give(each, child)

    def _classes_listed_in_part(self) -> set[int | str]:
        """A roster that leaves out most of a class may list only newcomers, so a new seat may be a new child."""
        rows = Counter(class_key(each.classroom) for each in self.placements)
        sizes = Counter(class_key(each) for child in self.register.children.values() for each in child.running)
        return {key for key, listed in rows.items() if sizes[key] - listed > max(listed, FEWEST_CLASSMATES)}

    def _by_mended_name(self) -> None:
        for each in self._unmatched():
            found = [child for child in self._renamed(each) if child.is_in(each.classroom) and _is_alike(each, child)]
            if len(found) == 1 and is_school_number(found[0].student.number):
                known = found[0].student.number
                # A spreadsheet drops leading zeros. It never adds the one of seat 02.
                if is_school_number(each.entry.number) or known.lstrip("0") == each.entry.number:
                    self._give(each, found[0])

    def _is_listed(self, child: Child) -> bool:
        """Whether a row with their name is, or may be, them."""
        return any(each.child in (None, child) for each in self.rows_named.get(folded(child.student.name), ()))

    def _renamed(self, each: Placement) -> list[Child]:
        """Those with the row's number and another name. A number alone never shows a teacher a stranger."""
        holders = [
            child
            for child in self.register.numbered(each.entry.number)
            if not self._is_listed(child) and self._is_free(child, each)
        ]
        if not is_school_number(each.entry.number):
            return [child for child in holders if child.is_in(each.classroom) and _is_alike(each, child)]
        holders = [child for child in holders if is_school_number(child.student.number)]
        return [child for child in holders if child.is_ours or _is_alike(each, child)]

    def _slip_in(self, each: Placement) -> str:
        """A column of numbers that has slipped a row must not hand one child's work to another."""
        entry = each.entry
        for child in self.register.numbered(entry.number) if is_school_number(entry.number) else ():
            if child not in self.register.named(entry.name) and self._is_listed(child) and child.is_in(each.classroom):
                cause = _("The number %(number)s belongs to %(name)s.")
                return cause % {"number": entry.number, "name": child.student.name}
        return ""

    def _candidates_for(self, each: Placement) -> list[Child]:
        named = [child for child in self.register.named(each.entry.name) if self._is_free(child, each)]
        # Some schools' numbers are long, and yet change with the class.
        renumbered = [
            child
            for child in named
            if bare(child.student.number) not in self.listed_numbers and _has_moved_up(each, child)
        ]
        return [child for child in named if not _numbers_differ(each, child) or child in renumbered] + self._renamed(
            each
        )

    def _settle(self, answers: Mapping[str, str]) -> list[str]:
        clear, problems = self._clear_by_name(), []
        labels = {each.label for each in self.placements}
        problems += [_("The roster has no row %(row)s.") % {"row": label} for label in answers if label not in labels]
        problems += [
            each.entry.problem(_("The student chosen is not one whom this row could be."))
            for each in self.placements
            if each.child and answers.get(each.label, NEW) not in (NEW, each.answer)
        ]
        doubtful = [each for each in self._unmatched() if each.candidates]
        said = {each.identity: answers[each.label] for each in doubtful if answers.get(each.label)}
        for each in self._unmatched():
            answer = answers.get(each.label) or said.get(each.identity)
            chosen = next((child for child in each.candidates if str(child.student.pk) == answer), None)
            if chosen and not self._is_free(chosen, each):
                cause = _("Row %(row)d is that student already. Two rows cannot be one child.")
                problems.append(each.entry.problem(cause % {"row": self.rows_of[chosen][0].entry.row}))
            elif chosen:
                self._give(each, chosen)
            elif answer and answer != NEW:
                problems.append(each.entry.problem(_("The student chosen is not one whom this row could be.")))
            each.is_unanswered = bool(each.candidates) and not each.child and answer != NEW
        for each, child in clear.items():
            if each.is_unanswered and each.identity not in said and self._is_free(child, each):
                each.is_unanswered = False
                self._give(each, child)
        return problems

    def _clear_by_name(self) -> dict[Placement, Child]:
        """Rows whose name is that of one child in the school, who is moving up or comes with their classmates."""
        only = {
            each: each.candidates[0]
            for each in self._unmatched()
            if len(each.candidates) == 1
            and each.candidates[0] in self.register.named(each.entry.name)
            and each.candidates[0].student.is_active
            and not _numbers_differ(each, each.candidates[0])
            and all(
                other.child or other.identity == each.identity for other in self.rows_named[folded(each.entry.name)]
            )
        }
        sizes = Counter(class_key(each.classroom) for each in self.placements)
        classmates = Counter(route for each, child in only.items() for route in _routes(each, child))

        def comes_with_classmates(each: Placement, child: Child) -> bool:
            enough = max(FEWEST_CLASSMATES, sizes[class_key(each.classroom)] / 2)
            return any(classmates[route] >= enough for route in _routes(each, child))

        return {
            each: child
            for each, child in only.items()
            if _has_moved_up(each, child) or comes_with_classmates(each, child)
        }


def _pair(rows: Sequence[Placement], children: Sequence[Child]) -> list[tuple[Placement, Child]]:
    """Rows and students of one name in one class. If namesakes' seats have shifted, one may now have the other's."""
    if len(rows) == len(children) == 1:
        return [] if _numbers_differ(rows[0], children[0]) else [(rows[0], children[0])]
    pairs, rest = [], list(children)
    # A row with no number changes nobody's, so it does not matter which of them it is.
    for each in sorted(rows, key=lambda each: not each.entry.number):
        number = bare(each.entry.number)
        if child := next((one for one in rest if not number or bare(one.student.number) == number), None):
            pairs.append((each, child))
            rest.remove(child)
    paired = [each for each, _child in pairs]
    is_shifted = any(not _numbers_differ(each, child) for each in rows if each not in paired for child in rest)
    return [] if is_shifted else pairs


def _numbers_differ(each: Placement, child: Child) -> bool:
    numbers = (each.entry.number, child.student.number)
    return all(map(is_school_number, numbers)) and bare(numbers[0]) != bare(numbers[1])


def _is_alike(each: Placement, child: Child) -> bool:
    return SequenceMatcher(None, folded(child.student.name), folded(each.entry.name)).ratio() >= LEAST_LIKENESS


def _has_moved_up(each: Placement, child: Child) -> bool:
    """They are in no class, and have just finished the grade below the row's."""
    highest = max((grade_in(classroom.name) or 0 for classroom, _until in child.finished), default=0)
    return not child.running and any(
        timezone.now() - until < LONGEST_HOLIDAY
        and is_next_grade(classroom, each.classroom)
        and (grade_in(classroom.name) or classroom.grade) >= highest
        and not any(left > until for _classroom, left in child.left)
        for classroom, until in child.finished
    )


def _routes(each: Placement, child: Child) -> set[tuple[object, object]]:
    """From each class that the child is in or finished, to the row's."""
    classrooms = [*child.running, *(classroom for classroom, _until in child.finished)]
    return {(class_key(classroom), class_key(each.classroom)) for classroom in classrooms}
