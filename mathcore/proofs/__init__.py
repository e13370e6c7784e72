"""Checks proofs in lower-secondary geometry. See docs/proofs.md."""

from mathcore.proofs.checking import check_proof, read_proof
from mathcore.proofs.findings import FLAW_LABELS, CheckedLine, CheckedProof, Flaw, Status
from mathcore.proofs.marking import line_for_teacher, marks_for
from mathcore.proofs.problem import Impossible, Problem, Setting, setting_of
from mathcore.proofs.rules import Rule

__all__ = [
    "FLAW_LABELS",
    "CheckedLine",
    "CheckedProof",
    "Flaw",
    "Impossible",
    "Problem",
    "Rule",
    "Setting",
    "Status",
    "check_proof",
    "line_for_teacher",
    "marks_for",
    "read_proof",
    "setting_of",
]
