"""The marks for a checked proof."""

import math

from mathcore.proofs.findings import CheckedProof, Flaw, Status


def marks_for(proof: CheckedProof, out_of: int) -> int:
    """A proof loses a mark for its reasons and a mark for saying something false, but keeps half, rounded down."""
    if proof.is_proved:
        if proof.theorems_used <= 1 and proof.lines_that_are(Status.BAD_REASON):
            # The reason was all that there was to find.
            return out_of // 2
        lost = sum(bool(proof.lines_that_are(status)) for status in (Status.BAD_REASON, Status.FALSE))
        return max(out_of - lost, out_of // 2)
    if proof.is_proved_with_gaps:
        return out_of // 2
    return min(math.floor(proof.progress * out_of), out_of // 2)


def line_for_teacher(proof: CheckedProof) -> int | None:
    """The first line that a person must judge before the marks can stand."""
    doubtful = [number for number, line in enumerate(proof.lines) if line.needs_teacher]
    if proof.is_proved_with_gaps and not proof.is_proved:
        doubtful += [number for number, line in enumerate(proof.lines) if line.flaw is Flaw.SKIPS_STEPS]
    return min(doubtful, default=None)
