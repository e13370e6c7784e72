from collections.abc import Iterator
from typing import Any

from grading.graders.gaps import GapsGrader, shown_cells
from grading.graders.protocol import grades
from grading.misfits import Filled, in_a_tree
from grading.outcomes import Finding
from grading.said import gettext as _
from questions.answers import Answer
from questions.parts import TreePart

# The height of each end of a branch, as in gaps.css.
ROW_PIXELS = 72


@grades(TreePart)
class TreeGrader(GapsGrader[TreePart]):
    name = "tree"
    answer_template = "grading/answers/tree.html"
    laid_out_by = ("holds", "depths")

    def input_context(self, part: TreePart, draft: Answer) -> dict[str, Any]:
        cells, branches = shown_cells(part, draft), part.branches

        def node(place: int) -> dict[str, Any]:
            below, height, ends = list(map(node, branches[place])), 0, []
            for each in below:
                ends.append(height + each["height"] // 2)
                height += each["height"]
            lines = "".join(f"M0 {height // 2}L24 {end}" for end in ends)
            return {"cell": cells[place], "branches": below, "height": height or ROW_PIXELS, "lines": lines}

        return {"root": node(0) if cells else None}

    def shown_key(self, part: TreePart) -> str:
        key = super().shown_key(part)
        return key if part.has_one_key else _("%(key)s, or other factors that fit") % {"key": key}

    def misfits(self, part: TreePart, filled: Filled) -> Iterator[str]:
        return in_a_tree(part, filled)

    def explanation(self, finding: Finding) -> str:
        return _("Each gap must fit the branch that leads to it and those beside it. Check it against both.")
