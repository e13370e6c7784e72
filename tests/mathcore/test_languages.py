import inspect
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mathcore import Verdict, check_answer, read_answer
from mathcore.languages import LANGUAGES, LISTS, TABLES, WORDS
from mathcore.proofs.reading.auxiliary import PATTERNS
from mathcore.proofs.reading.statements import compiled
from mathcore.units.naming import unit_name
from mathcore.units.table import MEANINGS

ROOT = Path(__file__).resolve().parents[2]
ESPERANTO = """
from mathcore.languages.shape import Connectives, Language

LANGUAGE = Language(
    connectives=Connectives(either="aux", both="kaj", remainder="resto"),
    patterns={"no_solution": "neniu solvo"},
    tables={"signs": {"aux": "or", "kaj": "and"}},
    unit_names={"min": "minuto minutoj"},
    printed_units={"min": "minutoj"},
)
"""
MARKING = """
from mathcore import check_answer

for key, response, unit in (("x=0 or x=4", "x=4 aux x=0", None), ("∅", "neniu solvo", None), ("6", "6 min", "min")):
    judgement = check_answer(key, response, unit=unit, language="eo")
    print(judgement.verdict, judgement.reading)
print(check_answer("2", "120 minutoj", unit="h").verdict)
"""


def test_a_third_language_is_one_module(tmp_path):
    for package in ("i18n", "mathcore"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (tmp_path / "mathcore" / "languages" / "eo.py").write_text(ESPERANTO, encoding="utf-8")
    printed = subprocess.check_output([sys.executable, "-X", "utf8", "-c", MARKING], cwd=tmp_path, encoding="utf-8")
    assert printed.splitlines() == [
        r"correct x = 4 \text{ aux } x = 0",
        r"correct \varnothing",
        r"correct 6\,\text{minutoj}",
        "correct",
    ]


def test_every_role_that_a_language_fills_is_read_somewhere():
    paths = [path for package in ("mathcore", "questions") for path in (ROOT / package).rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    used = {*re.findall(r"\b(WORDS|LISTS|TABLES)\.(\w+)", source)}
    used |= {("WORDS", piece) for piece in re.findall(r"<(\w+)>", source)}
    merged = {"WORDS": WORDS, "LISTS": LISTS, "TABLES": TABLES}
    assert {(name, role) for name, roles in merged.items() for role in vars(roles)} - used == set()


def test_every_sentence_of_a_proof_gives_its_reader_what_it_needs():
    for written, reader, _wording in PATTERNS:
        pattern = compiled(written)
        parameters = list(inspect.signature(reader).parameters.values())[1:]
        needed = {parameter.name for parameter in parameters if parameter.default is parameter.empty}
        assert needed <= pattern.groupindex.keys() <= {parameter.name for parameter in parameters}, pattern.pattern


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_every_name_of_a_unit_belongs_to_a_known_unit(language):
    names = {name.removesuffix("+").replace("_", " ") for each in language.unit_names.values() for name in each.split()}
    assert names - MEANINGS.keys() == set()


@pytest.mark.parametrize(
    ("response", "unit", "english", "chinese"),
    [
        ("x=0 or x=4", None, r"x = 0 \text{ or } x = 4", r"x = 0 \text{ 或 } x = 4"),
        ("6 min", "min", r"6\,\text{min}", r"6\,\text{分钟}"),
        ("72 km/h", "km/h", r"72\,\text{km/h}", r"72\,\text{千米/时}"),
        ("5 m/s", "km/h", r"5\,\text{m/s}", r"5\,\text{米/秒}"),
        ("9 cm²", "cm^2", r"9\,\text{cm}^{2}", r"9\,\text{平方厘米}"),
        ("1h 30m", "min", r"1\,\text{h} + 30\,\text{m}", r"1\,\text{小时} + 30\,\text{分钟}"),
        ("3 pages", "pages", r"3\,\text{pages}", r"3\,\text{pages}"),
    ],
)
def test_a_reading_has_the_connectives_and_units_of_its_language(response, unit, english, chinese):
    assert [read_answer(response, unit=unit, language=code).latex for code in ("en", "zh-hans")] == [english, chinese]


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_unit_reads_back_as_it_is_printed(code):
    symbols = [symbol for symbol in LANGUAGES[code].printed_units if not symbol.startswith("^")]
    for unit in (*symbols, "cm^2", "m^3", "g/cm^3", "m/s^2", "L/min"):
        assert check_answer("7", f"7 {unit_name(unit, code)}", unit=unit, form="with_unit").verdict is Verdict.CORRECT
