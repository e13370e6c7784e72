"""How long marking one typed answer takes, beside math-verify on the same LaTeX in the same run."""

import argparse
import json
import logging
import random
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import math_verify

from mathcore import Unreadable, Verdict, check_answer, parse_answer, to_latex

TARGET_RATIO = 20
ROUNDS = 12
# A key, a right response and a wrong one. a, b and c are whole numbers; s = a + b, p = ab and q = a².
TEMPLATES = (
    ("{p}", "{p}", "{p}1"),
    ("{a}/{c}", "{p}/({b}*{c})", "{c}/{a}"),
    ("{a}.25", "{a} 1/4", "{a}.52"),
    ("x={a}", "{a}", "x=-{a}"),
    ("{s}x+{c}", "{a}x+{c}+{b}x", "{p}1x+{c}"),
    ("x^2+{s}x+{p}", "(x+{a})(x+{b})", "(x-{a})(x-{b})"),
    ("{a}sqrt({c})", "sqrt({q}*{c})", "{q}sqrt({c})"),
    ("1/(x+{a})+1/(x+{b})", "(2x+{s})/(x^2+{s}x+{p})", "2/(2x+{s})"),
    ("x^{s}y^{c}", "x^{a}y^{c}x^{b}", "x^{s}y^{c}y"),
    ("{q}pi", "pi*{a}^2", "{q}"),
    ("{{{a}, -{b}}}", "{{-{b}, {a}}}", "{{-{a}, {b}}}"),
    ("({a}, {c})", "({a}, {c})", "({c}, {a})"),
    ("x>{a}", "{b}x>{p}", "x>={a}"),
    ("y={a}x+{c}", "y-{c}={a}x", "y={c}x+{a}"),
    ("{a}sin(2x)", "2*{a}sin(x)cos(x)", "2*{a}sin(x)"),
    ("ln({p})", "ln({a})+ln({b})", "ln({p}1)"),
)


class Case(NamedTuple):
    key: str
    response: str
    is_right: bool


def own_cases() -> list[Case]:
    chance, cases = random.Random(1), []
    for _ in range(ROUNDS):
        for template in TEMPLATES:
            (a, b), c = chance.sample(range(2, 31), 2), chance.choice((31, 37, 41, 43, 47, 53))
            key, right, wrong = (text.format(a=a, b=b, c=c, s=a + b, p=a * b, q=a * a) for text in template)
            cases += Case(key, right, True), Case(key, wrong, False)
    return cases


def cases_in(folder: Path) -> list[Case]:
    """The rows that math-verify can take: it has no forms, tolerances or units."""
    rows = [
        json.loads(line) for path in sorted(folder.glob("answers-*.jsonl")) for line in path.read_bytes().splitlines()
    ]
    plain = [row for row in rows if not (row.get("form") or row.get("tolerance") or row.get("unit"))]
    return [Case(row["key"], row["response"], row["correct"]) for row in plain]


def in_latex(case: Case) -> Case | None:
    try:
        return Case(to_latex(parse_answer(case.key)), to_latex(parse_answer(case.response)), case.is_right)
    except Unreadable:
        return None


def stepmark(case: Case) -> bool:
    return check_answer(case.key, case.response).verdict is Verdict.CORRECT


def peer(case: Case) -> bool:
    return bool(math_verify.verify(math_verify.parse(f"${case.key}$"), math_verify.parse(f"${case.response}$")))


def measure(name: str, check: Callable[[Case], bool], cases: list[Case]) -> tuple[float, float]:
    """The median and 99th percentile of processor time, reading included. Each case is marked once."""
    for warm_up in (Case(r"\frac{1}{99}", r"\sqrt{98}", False), Case("z>99", "2z>198", True)):
        check(warm_up)
    milliseconds, right = [], 0
    for case in cases:
        started = time.process_time()
        right += check(case) == case.is_right
        milliseconds.append((time.process_time() - started) * 1000)
    median, slowest = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=100)[98]
    print(f"{name:12} median {median:8.3f} ms   99th percentile {slowest:9.3f} ms   right {right}/{len(cases)}")
    return median, slowest


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=Path, help="a folder of answers-*.jsonl files, in place of the built-in cases")
    folder = parser.parse_args().cases
    logging.disable(logging.CRITICAL)
    cases = list(dict.fromkeys(filter(None, map(in_latex, cases_in(folder) if folder else own_cases()))))
    ours, theirs = measure("stepmark", stepmark, cases), measure("math-verify", peer, cases)
    ratios = [slow / fast for fast, slow in zip(ours, theirs, strict=True)]
    print(f"times faster: median {ratios[0]:.1f}, 99th percentile {ratios[1]:.1f} (target {TARGET_RATIO} for both)")
    return int(min(ratios) < TARGET_RATIO)


if __name__ == "__main__":
    sys.exit(main())
