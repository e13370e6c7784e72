"""What the SymPy process does. Its expressions are built from our trees, never from text."""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from fractions import Fraction
from queue import SimpleQueue
from typing import Any

import sympy

from mathcore import tree
from mathcore.tree import Node

_MAX_MEMORY_BYTES = 2**30
_TRIGONOMETRY = {name: getattr(sympy, name) for name in ("sin", "cos", "tan", "sec", "csc", "cot")}
_FUNCTIONS = {
    **_TRIGONOMETRY,
    **{name: getattr(sympy, name) for name in ("exp", "ln", "factorial", "sinh", "cosh", "tanh")},
    "abs": sympy.Abs,
    "log": lambda argument, base=10: sympy.log(argument, base),
    "arcsin": sympy.asin,
    "arccos": sympy.acos,
    "arctan": sympy.atan,
}
_CONSTANTS = {"pi": sympy.pi, "e": sympy.E, "infinity": sympy.oo}
_OPERATIONS: dict[type[Node], Callable[..., Any]] = {
    tree.Brackets: lambda inner: inner,
    tree.Degrees: lambda inner: inner,
    tree.Negative: lambda operand: -operand,
    tree.Percent: lambda operand: operand / 100,
    tree.Sum: sympy.Add,
    tree.Product: sympy.Mul,
    tree.Quotient: lambda top, bottom: top / bottom,
    tree.Ratio: lambda top, bottom: top / bottom,
    tree.Power: sympy.Pow,
}


def build(node: Node) -> Any:
    parts = [build(child) for child in tree.children(node)]
    match node:
        case tree.Number(value):
            return sympy.Rational(value.numerator, value.denominator)
        case tree.Mixed(whole, numerator, denominator):
            return whole + sympy.Rational(numerator, denominator)
        case tree.Symbol(name):
            return sympy.Symbol(name, real=True)
        case tree.Constant(name):
            return _CONSTANTS[name]
        case tree.Root(_, degree):
            return sympy.real_root(parts[0], degree) if degree % 2 else sympy.root(parts[0], degree)
        case tree.Call(name):
            in_degrees = name in _TRIGONOMETRY and any(isinstance(part, tree.Degrees) for part in tree.walk(node))
            return _FUNCTIONS[name](*([parts[0] * sympy.pi / 180] if in_degrees else parts))
    return _OPERATIONS[type(node)](*parts)


def solve(expressions: list[Node], names: list[str]) -> list[dict[str, Fraction]] | None:
    """The real points at which every expression is zero. None if there are whole families of them."""
    symbols = {name: build(tree.Symbol(name)) for name in names}
    points = []
    for solution in sympy.solve([build(each) for each in expressions], list(symbols.values()), dict=True):
        values = {name: solution.get(symbol, symbol).evalf(70, chop=True) for name, symbol in symbols.items()}
        if not all(value.is_number for value in values.values()):
            return None
        if all(value.is_real for value in values.values()):
            points.append({name: Fraction(str(value)) for name, value in values.items()})
    return points


def is_irreducible(coefficients: list[int]) -> bool:
    return bool(sympy.Poly(coefficients, sympy.Symbol("t")).is_irreducible)


def factorise(terms: dict[tuple[int, ...], int]) -> tuple[int, list[tuple[dict[tuple[int, ...], int], int]]]:
    """A polynomial is its coefficients, by the powers of its letters. Gives a number and each factor's power."""
    letters = [sympy.Dummy() for _ in next(iter(terms))]
    size, factors = sympy.Poly.from_dict(terms, *letters).factor_list()
    return int(size), [({each: int(c) for each, c in factor.terms()}, int(power)) for factor, power in factors]


_TASKS: dict[str, Callable[..., Any]] = {"solve": solve, "is_irreducible": is_irreducible, "factorise": factorise}


def _read_requests(requests: "SimpleQueue[Any]") -> None:
    """Ends the process when its parent has gone, even in the middle of a task."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY_BYTES, _MAX_MEMORY_BYTES))
    elif sys.platform == "win32":
        import win32api
        import win32job

        job = win32job.CreateJobObject(None, "")
        limits = win32job.QueryInformationJobObject(job, win32job.JobObjectExtendedLimitInformation)
        limits["BasicLimitInformation"]["LimitFlags"] = win32job.JOB_OBJECT_LIMIT_PROCESS_MEMORY
        limits["ProcessMemoryLimit"] = _MAX_MEMORY_BYTES
        win32job.SetInformationJobObject(job, win32job.JobObjectExtendedLimitInformation, limits)
        win32job.AssignProcessToJobObject(job, win32api.GetCurrentProcess())


def serve() -> None:
    _limit_memory()
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_read_requests, args=(requests,), daemon=True).start()
    reply: Any = "ready"
    while True:
        pickle.dump(reply, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        task, arguments = requests.get()
        try:
            reply = _TASKS[task](*arguments)
        except Exception:  # SymPy says "I cannot" with many kinds of exception, and each means undecided.
            reply = None


if __name__ == "__main__":
    serve()
