"""Errors in reading a story, whatever its mathematics."""

from curriculum.generators import Mistake
from mathcore.wording import Words

FIXED_COST_IGNORED = Mistake(
    "fixed-amount-ignored",
    Words("Leaves out a fixed amount", "忽略了固定的量"),
    Words(
        "Part of the total is paid only once. Take it off before you divide.", "总数里有一部分只付一次，要先减去再除。"
    ),
)
OTHER_QUANTITY = Mistake(
    "answered-another-quantity",
    Words("Finds a quantity other than the one asked for", "答非所问"),
    Words(
        "That is another quantity in the story. Read again what is asked.",
        "这是题中的另一个量。再读一读问题问的是什么。",
    ),
)
EXTRA_IGNORED = Mistake(
    "extra-amount-ignored",
    Words("Leaves out a “more than” amount", "漏掉了“多几”的部分"),
    Words(
        "Your equation needs the extra ones as well as the multiple.", "列方程时，除了倍数关系，还要加上多出的部分。"
    ),
)
WRONG_OPERATION = Mistake(
    "wrong-operation-for-story",
    Words("Picks the wrong operation for a story", "解决问题时选错运算"),
    Words("Picture the story. Should the answer be bigger or smaller?", "想一想题中的情境：答案应该更大还是更小？"),
)
STOPPED_EARLY = Mistake(
    "stopped-a-step-early",
    Words("Stops one step before the end", "少算了一步"),
    Words("That is a useful first step. There is one more to go.", "这一步有用，不过还差一步才能回答问题。"),
)
ROUNDED_AGAINST_STORY = Mistake(
    "rounded-against-the-story",
    Words("Rounds the way that the story does not allow", "没有根据实际情况取整"),
    Words(
        "Try your answer in the story. Should you round up or down here?",
        "把答案放回题中试一试：这里该“进一”还是“去尾”？",
    ),
)
UNITS_MIXED = Mistake(
    "units-not-matched",
    Words("Calculates with quantities in different units", "单位没有统一"),
    Words("Put the quantities in the same unit first.", "计算前要先统一单位。"),
)
AVERAGES_AVERAGED = Mistake(
    "averages-averaged",
    Words("Averages two averages or rates", "把两个平均数直接再平均"),
    Words("The two parts are different sizes. Work from the totals.", "两部分的数量不同，要用总量来计算。"),
)
