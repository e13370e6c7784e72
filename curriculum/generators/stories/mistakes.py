"""Errors in reading a story, whatever its mathematics."""

from curriculum.generators import Mistake
from i18n import gettext_lazy as _

FIXED_COST_IGNORED = Mistake(
    "fixed-amount-ignored",
    _("Leaves out a fixed amount"),
    _("Part of the total is paid only once. Take it off before you divide."),
)
OTHER_QUANTITY = Mistake(
    "answered-another-quantity",
    _("Finds a quantity other than the one asked for"),
    _("That is another quantity in the story. Read again what is asked."),
)
EXTRA_IGNORED = Mistake(
    "extra-amount-ignored",
    _("Leaves out a “more than” amount"),
    _("Your equation needs the extra ones as well as the multiple."),
)
WRONG_OPERATION = Mistake(
    "wrong-operation-for-story",
    _("Picks the wrong operation for a story"),
    _("Picture the story. Should the answer be bigger or smaller?"),
)
STOPPED_EARLY = Mistake(
    "stopped-a-step-early",
    _("Stops one step before the end"),
    _("That is a useful first step. There is one more to go."),
)
ROUNDED_AGAINST_STORY = Mistake(
    "rounded-against-the-story",
    _("Rounds the way that the story does not allow"),
    _("Try your answer in the story. Should you round up or down here?"),
)
UNITS_MIXED = Mistake(
    "units-not-matched",
    _("Calculates with quantities in different units"),
    _("Put the quantities in the same unit first."),
)
AVERAGES_AVERAGED = Mistake(
    "averages-averaged",
    _("Averages two averages or rates"),
    _("The two parts are different sizes. Work from the totals."),
)
COMPARISON_REVERSED = Mistake(
    "comparison-read-backwards",
    _("Follows the word “more” or “fewer” without asking who has more"),
    _("Decide first which amount is the larger. A bar for each will show it."),
)
ONE_PART_MISSED = Mistake(
    "one-part-not-counted",
    _("Miscounts the equal parts in a total or a difference"),
    _("Draw a bar for each amount. How many equal parts does the number you were given cover?"),
)
GAPS_MISCOUNTED = Mistake(
    "gaps-miscounted",
    _("Counts as many gaps as things"),
    _("In a row, there is one gap fewer than there are things."),
)
HALF_THE_EDGE = Mistake(
    "two-sides-for-perimeter",
    _("Counts only two sides of a rectangle"),
    _("A rectangle has two lengths and two widths."),
)
TIMES_COMBINED = Mistake(
    "times-combined-instead-of-rates",
    _("Adds or averages times instead of rates"),
    _("Work with the fraction of the job that each does in one unit of time."),
)
