"""What holds for every type of answer."""

import ast
import json
import re
import zipfile
from pathlib import Path

import pytest
from pydantic import ValidationError

from authoring.editor.parts import part_forms
from authoring.importing import _fingerprint
from grading.graders import grader_for
from grading.models import Submission
from grading.submit import NotAcceptedError
from questions.content import Part, Question
from questions.figures.axes import number_line
from questions.parts import PART_TYPES, EssayPart
from questions.validator import Standing, validate
from tests.cast import answer, practise
from tests.proving import KITE

ROOT = Path(__file__).resolve().parents[2]
OPTIONS = [{"text": "7"}, {"text": "8", "credit": 1.0}]
PAIRS = [{"left": "half", "right": "0.5"}, {"left": "fifth", "right": "0.2"}]
REFERENCE = {"reference": "Both triangles have equal sides."}
SHEET = {"points": {"A": (3, 4), "B": (7, 4)}, "lines": ["AB"], "instruments": ["compasses"]}
# A new type needs a line here.
EXAMPLES = {
    "choice": {"options": OPTIONS},
    "multiple_choice": {"options": [{"text": "2", "credit": 0.5}, {"text": "3"}, {"text": "4", "credit": 0.5}]},
    "true_false": {"options": [{"text": "True"}, {"text": "False", "credit": 1.0}]},
    "blanks": {"prompt": "_____, _____", "blanks": [{"answers": ["1/2"]}, {"answers": ["acute"], "is_text": True}]},
    "numeric": {"key": {"answers": ["12"], "form": "with_unit", "unit": "cm"}},
    "expression": {
        "key": {"answers": ["2x+2"]},
        "misconceptions": [{"name": "n", "response": "2x+1", "feedback": "F"}],
    },
    "calculation": {"key": {"answers": ["x=4"]}, "given": "2x=8", "scheme": {"answer_marks": 2}},
    "matching": {"pairs": PAIRS},
    "order": {"items": ["2", "3", "1"], "right_order": [2, 0, 1]},
    "table": {"cells": [{"text": "$x$"}, {"answer": "1/2"}, {"answer": "acute"}], "column_count": 3},
    "tree": {"cells": [{"text": "6"}, {"answer": "2"}, {"answer": "3"}], "depths": [0, 1, 1], "holds": "factors"},
    "venn": {"cells": [{"answer": "1, 2"}, {"answer": "∅"}, {"answer": "3"}, {"text": "4"}], "lists_members": True},
    "chart": {"cells": [{"name": "Cats", "answer": "4"}, {"name": "Dogs", "text": "3"}]},
    "grid": {"grid": {"shape": "interval", "low": -3, "high": 3, "answer": "[-3, 1)"}},
    "transform": {"answer": "corner (1, 1); corner (3, 1); corner (1, 2)"},
    "measurement": {"sheet": SHEET, "key": {"answers": ["4"], "tolerance": {"absolute": 0.2}}},
    "construction": {"sheet": SHEET, "loci": "perpendicular-bisector AB"},
    "proof": {"proof": KITE},
    "short_answer": REFERENCE,
    "essay": REFERENCE,
    "drawing": REFERENCE,
    "description": {},
}
# Release 0.1.0 had one model for every type, with these fields among others.
OLD_DEFAULTS = dict.fromkeys(["key", "scheme", "grid", "proof", "conditions", "task"])
OLD_DEFAULTS |= dict.fromkeys(["options", "blanks", "pairs", "key_points", "rubric", "misconceptions"], ())
OLD_DEFAULTS |= {"keeps_order": False, "reference": "", "follow_through": "", "given": ""}
every_type = pytest.mark.parametrize("kind", PART_TYPES)


def example(kind):
    return PART_TYPES[kind](**{"prompt": "Answer this.", "marks": 2} | EXAMPLES[kind])


@every_type
def test_a_type_s_sample_answers_are_marked_right_marked_wrong_and_turned_back(cast, kind):
    part, figure = example(kind), number_line(-3, 3, 1, "en")
    assert validate(Question(figure=figure, parts=(part,))).standing is not Standing.REFUSED

    def handed_in(sample):
        return answer(practise(cast.student, part, figure=figure), **dict(sample))

    with pytest.raises(NotAcceptedError):
        handed_in(part.unreadable_answer())
    assert not Submission.objects.exists()
    if not part.is_answered:
        return
    right, *wrong = map(handed_in, [part.right_answer(), *part.wrong_answers()])
    assert wrong
    # A written answer's marks are only suggested, and a drawing's not even that.
    assert {each.needs_review for each in (right, *wrong)} == {part.is_written}
    assert right.grade.marks == (None if part.is_drawn else 2)
    assert not any(each.grade.marks for each in wrong)


@pytest.mark.parametrize("kind", ["table", "tree", "venn", "chart", "transform", "construction"])
def test_a_layout_is_json_and_does_not_depend_on_the_key(kind):
    part = example(kind)
    layout, other = (grader_for(part).layout(each) for each in (part, part.with_key(part.wrong_answers()[0])))
    assert layout
    assert json.dumps(layout) == json.dumps(other)


def test_only_a_type_with_options_can_be_guessed_and_a_second_guess_is_likelier():
    chances = {kind: (example(kind).guess_chance(1), example(kind).guess_chance(2)) for kind in PART_TYPES}
    assert {kind: pair for kind, pair in chances.items() if any(pair)} == {
        "choice": (1 / 2, 1),
        "multiple_choice": (1 / 7, 1 / 6),
        "true_false": (1 / 2, 1),
        "matching": (1 / 2, 1),
        "order": (1 / 6, 1 / 5),
    }


def test_a_part_cannot_be_made_with_another_type_s_field_or_with_no_type():
    with pytest.raises(ValidationError):
        EssayPart(pairs=PAIRS)
    for part in ({"type": "essay", "pairs": PAIRS}, {"type": "riddle"}, {}):
        with pytest.raises(ValidationError):
            Question(parts=[part])


@every_type
def test_a_stored_part_opens_whatever_else_was_stored_with_it(kind):
    stored = Question(parts=(example(kind),)).model_dump(mode="json", exclude_defaults=True)["parts"][0]
    stray = {"reference": "Stray."} if kind == "matching" else {"pairs": PAIRS}
    for part in (stored, OLD_DEFAULTS | stored | stray):
        assert Question.from_json({"parts": [part]}).parts == (example(kind),)


def test_a_stored_draft_opens_however_little_was_written():
    parts = [OLD_DEFAULTS | {"type": kind} for kind in PART_TYPES]
    parts.append({"type": "proof", "proof": {"points": {"A": [0, 0]}, "goal": ""}})
    question = Question.from_json({"parts": parts})
    assert question.parts[-1].proof.points == {"A": (0, 0)}
    assert validate(question).standing is Standing.REFUSED


def test_the_first_release_s_revisions_are_read_with_nothing_lost():
    with zipfile.ZipFile(ROOT / "tests/frozen/0.1.0.zip") as school:
        rows = [json.loads(line) for line in school.read("tables/questions_revision.jsonl").splitlines()]
    contents = [value for row in rows for value in row if isinstance(value, dict)]
    assert len(contents) > 400
    assert [Question.from_json(each).model_dump(mode="json", exclude_defaults=True) for each in contents] == contents


def test_a_question_imported_by_the_first_release_is_still_known_as_a_copy():
    part = {"type": "choice", "prompt": "Even?", "options": OPTIONS, "keeps_order": True, "hints": ["Halve it."]}
    assert _fingerprint(Question(parts=[part])) == "af6ae19dad037374d8284ab81614b630ba6d1bed0f591f85e1e63181f52016c6"


@every_type
def test_a_type_has_one_name_in_every_layer(kind):
    name = PART_TYPES[kind].__module__.removeprefix("questions.parts.")
    grader = grader_for(PART_TYPES[kind])
    assert grader.__module__ == f"grading.graders.{name}"
    assert part_forms()[kind].__module__ == f"authoring.editor.parts.{name}"
    assert (ROOT / "templates" / grader.input_template).exists() == PART_TYPES[kind].is_answered


# Where the types are, and where file formats' types are mapped to them.
MAY_NAME_A_TYPE = (
    "questions/parts/",
    "grading/graders/",
    "authoring/editor/parts/",
    "exchange/",
    # These make questions of one type.
    "curriculum/generators/reasoning/reasons.py",
    "curriculum/generators/transformations/",
)
OWN_FIELDS = {name for kind in PART_TYPES.values() for name in kind.model_fields} - set(Part.model_fields)


def branches_in(source):
    """The lines that compare with a type, or probe for a field of one. mypy finds any other use of such a field."""

    def names_a_type(node):
        return any(
            re.fullmatch(r"(?!SourcePart)[A-Z]\w+Part", getattr(each, "id", "")) or getattr(each, "attr", "") == "type"
            for each in ast.walk(node)
        )

    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare() | ast.Match() if re.search(r"(?i)part|kind", text := ast.unparse(node).split("\n")[0]):
                if names_a_type(getattr(node, "subject", node)) or re.search(r"case \w+Part\(", ast.unparse(node)):
                    yield text
            case ast.Call(ast.Name("isinstance" | "issubclass"), [_, kind]) if names_a_type(kind):
                yield ast.unparse(node)
            case ast.Call(ast.Name("getattr" | "hasattr"), [owner, ast.Constant(name), *_]) if name in OWN_FIELDS:
                yield from [ast.unparse(node)] * ("part" in ast.unparse(owner))


@pytest.mark.parametrize(
    "line",
    [
        "part.type == 'essay'",
        "question.parts[0].type in PROSE",
        "type(part) is EssayPart",
        "isinstance(first, GridPart | ProofPart)",
        "getattr(part, 'pairs', ())",
        "match part:\n case EssayPart(): pass",
    ],
)
def test_a_branch_on_the_type_is_recognised(line):
    assert list(branches_in(line))


def test_nothing_else_branches_on_the_type():
    apps = (
        "api",
        "assignments",
        "authoring",
        "curriculum",
        "grading",
        "operations",
        "practice",
        "profiles",
        "questions",
    )
    found = []
    for path in (path for app in apps for path in (ROOT / app).rglob("*.py")):
        name, source = path.relative_to(ROOT).as_posix(), path.read_text()
        if not name.startswith(MAY_NAME_A_TYPE) and re.search(r"\.type\b|\wPart\b|attr\(", source):
            found += [(name, line) for line in branches_in(source)]
    branch = re.compile(rf"\.type (?:[=!]=|in|not in) |part\.(?:{'|'.join(OWN_FIELDS)})\b")
    for path in (ROOT / "templates").rglob("*.html"):
        if path.parent.name not in ("inputs", "answers"):
            found += [(path.name, each) for each in branch.findall(path.read_text())]
    assert found == []
