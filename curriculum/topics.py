"""The topics that skills are grouped by, and the places in China's 2022 compulsory-education standard."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

from i18n import Message, pgettext_lazy

TOPICS: Mapping[str, Message] = {
    "number": pgettext_lazy("topic", "Whole numbers"),
    "fractions": pgettext_lazy("topic", "Fractions"),
    "decimals": pgettext_lazy("topic", "Decimals"),
    "percentages": pgettext_lazy("topic", "Percentages"),
    "ratio": pgettext_lazy("topic", "Ratio and proportion"),
    "negatives": pgettext_lazy("topic", "Negative numbers"),
    "powers-and-roots": pgettext_lazy("topic", "Powers and roots"),
    "expressions": pgettext_lazy("topic", "Expressions"),
    "factoring": pgettext_lazy("topic", "Factoring"),
    "algebraic-fractions": pgettext_lazy("topic", "Algebraic fractions"),
    "equations": pgettext_lazy("topic", "Linear equations"),
    "inequalities": pgettext_lazy("topic", "Inequalities"),
    "systems": pgettext_lazy("topic", "Systems of equations"),
    "quadratics": pgettext_lazy("topic", "Quadratics"),
    "graphs": pgettext_lazy("topic", "Functions and graphs"),
    "sequences": pgettext_lazy("topic", "Sequences"),
    "angles": pgettext_lazy("topic", "Angles"),
    "triangles": pgettext_lazy("topic", "Triangles"),
    "circles": pgettext_lazy("topic", "Circles"),
    "area-and-volume": pgettext_lazy("topic", "Area and volume"),
    "transformations": pgettext_lazy("topic", "Transformations"),
    "constructions": pgettext_lazy("topic", "Constructions and bearings"),
    "vectors": pgettext_lazy("topic", "Vectors"),
    "right-triangles": pgettext_lazy("topic", "Pythagoras"),
    "similarity": pgettext_lazy("topic", "Similarity"),
    "trigonometry": pgettext_lazy("topic", "Trigonometry"),
    "proof": pgettext_lazy("topic", "Proof"),
    "statistics": pgettext_lazy("topic", "Statistics"),
    "probability": pgettext_lazy("topic", "Probability"),
}

_STANDARD = tomllib.loads(Path(__file__).with_name("china_standard.toml").read_text(encoding="utf-8"))


def china(stage: int, theme: str) -> str:
    """A place in the standard. Stage 2 is grades 3 and 4, stage 3 is grades 5 and 6, and stage 4 is grades 7 to 9."""
    for strand, themes in _STANDARD["secondary" if stage == 4 else "primary"].items():
        if theme in themes:
            return "·".join([_STANDARD["stages"][str(stage)], strand, themes[theme]])
    raise ValueError(f"Stage {stage} has no theme {theme} in china_standard.toml.")
