"""Checking working on a problem that has no key. See docs/teachers/self-help.md."""

from mathcore.own_problem.checking import CheckedLine, Ending, Mark, Report, check_own_working
from mathcore.own_problem.problem import OwnProblem, read_problem

__all__ = ["CheckedLine", "Ending", "Mark", "OwnProblem", "Report", "check_own_working", "read_problem"]
