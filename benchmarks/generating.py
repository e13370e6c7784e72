"""Generating and validating an item, against a plain `sympy.solve` of the same item's equations.

Every cache, ours and SymPy's, is emptied before each timing. Times are CPU time, so a busy machine skews neither side.
"""

import argparse
import gc
import statistics
import sys
import time
from collections.abc import Callable
from functools import _lru_cache_wrapper, partial

import sympy
from sympy.core.cache import clear_cache

from curriculum.generators import catalogue, generate
from mathcore import parse
from mathcore.algebra.sympy_tasks import build
from mathcore.tree import Negative, Relation, Sum
from questions.content import Conditions
from questions.request import GenerationRequest

TARGET_RATIO = 1.0


def our_caches() -> list[_lru_cache_wrapper]:
    """All that take arguments. Those that take none hold the loaded modules, as SymPy's imports do."""
    caches = [found for found in gc.get_objects() if isinstance(found, _lru_cache_wrapper)]
    return [
        cache
        for cache in caches
        if cache.__module__.startswith(("mathcore", "questions")) and cache.__wrapped__.__code__.co_argcount
    ]


def milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def plain_solve(conditions: Conditions) -> Callable[[], object]:
    """Reading the equations is left out of SymPy's time."""
    trees = [parse(text, names=tuple(conditions.unknowns)) for text in conditions.equations]
    equations = [build(Sum((tree.sides[0], Negative(tree.sides[1])))) for tree in trees if isinstance(tree, Relation)]
    unknowns = sorted(set().union(*(equation.free_symbols for equation in equations)), key=str)
    return partial(sympy.solve, equations, unknowns, dict=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=4, help="items for each skill and difficulty")
    seeds = parser.parse_args().seeds
    requests = [GenerationRequest(skill, level) for skill, each in catalogue().items() for level in each.difficulties]
    for request in requests:
        if conditions := generate(request, 0).question.parts[0].conditions:
            plain_solve(conditions)()
    caches = our_caches()
    every_item, with_equations, solving = [], [], []
    for seed in range(1, seeds + 1):
        for request in requests:
            for cache in caches:
                cache.cache_clear()
            every_item.append(milliseconds(partial(generate, request, seed)))
            conditions = generate(request, seed).question.parts[0].conditions
            if conditions and conditions.equations:
                solve = plain_solve(conditions)
                clear_cache()
                solving.append(milliseconds(solve))
                with_equations.append(every_item[-1])
    ours, peer = statistics.median(with_equations), statistics.median(solving)
    print(f"all {len(every_item)} items of {len(catalogue())} skills: median {statistics.median(every_item):.2f} ms")
    print(f"{len(solving)} items with equations: generate and validate {ours:.2f} ms, sympy.solve {peer:.2f} ms")
    print(f"ratio of medians {ours / peer:.2f} (target at most {TARGET_RATIO})")
    return int(ours / peer > TARGET_RATIO)


if __name__ == "__main__":
    sys.exit(main())
