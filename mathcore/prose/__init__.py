"""Mathematics inside free text: where it is, whether it is true, and whether it gives an answer away."""

from mathcore.prose.formulas import Formula, formulas_of
from mathcore.prose.keys import gives_away, says_a_number
from mathcore.prose.likeness import repeats_question
from mathcore.prose.truth import first_unproved

__all__ = ["Formula", "first_unproved", "formulas_of", "gives_away", "repeats_question", "says_a_number"]
