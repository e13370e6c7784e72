"""What a student is told about an answer that could be read. None of it gives the key away."""

from mathcore.wording import Words

CORRECT = Words("Correct.", "回答正确。")

INCORRECT = Words("Not quite. Check your working and try again.", "还不对，检查一下计算过程再试试。")
ROUNDED = Words("That looks rounded. Give the exact value.", "这像是近似值，请给出准确值。")
NO_VALUE = Words(
    "That has no value. Look for a division by zero or the root of a negative number.",
    "这个式子没有意义，看看是否除以了 0，或对负数开了平方。",
)
TOO_FEW = Words("What you have is right so far, but it is not the whole answer.", "写出的部分是对的，但还不完整。")
DOMAIN = Words("Check which values the letters can take in your answer.", "请检查你的答案中字母的取值范围。")
LETTERS = Words(
    "Check the letters in your answer. Capitals matter, and units are not needed here.",
    "请检查答案中的字母：大小写有区别，这里也不需要写单位。",
)
FALSE_CHAIN = Words("The two sides of one of your equals signs are not equal.", "有一个等号的两边不相等。")
WRONG_KIND_OF_UNIT = Words("That unit measures a different kind of thing.", "这个单位表示的不是题目所问的量。")

TOO_LARGE = Words("That number is too large or too small to work with.", "这个数太大或太小，无法计算。")
ONE_NUMBER_OR_SEVERAL = Words(
    "That reads as one number. If you mean several, put a space after each comma.",
    "这会被读成一个数。如果是几个数，请在每个逗号后面加一个空格。",
)
DECIMAL_COMMA = Words(
    "That reads as two numbers. For a decimal, use a point: 2.5.", "这会被读成两个数。小数请用小数点，如 2.5。"
)
LETTER_THEN_NUMBER = Words(
    "A number straight after a letter reads as a label. Write x^2 for a power, or 2x for a product.",
    "紧跟在字母后面的数会被读成下标。乘方请写成 x^2，乘积请写成 2x。",
)
TENTHS_OR_SHARE = Words(
    "折 and 成 read as tenths: 八折 is 80%. Give just the number.", "“折”和“成”表示十分之几，如八折是 80%。请只写出数。"
)
WHICH_DIGITS_RECUR = Words(
    "That reads as only the last digit recurring. If more digits recur, put them in brackets, as in 0.(123).",
    "这会被读成只有最后一位循环。如果循环节不止一位，请加上括号，如 0.(123)。",
)
SEVERAL_NUMBERS = Words(
    "Your sentence has more than one number in it. Give only the answer.", "这句话里不止一个数，请只写出答案。"
)

UNDECIDED = Words("Your teacher will check this answer.", "这个答案将由老师批改。")
BAD_QUESTION = Words(
    "This question’s key cannot be used, so your teacher will check your answer.",
    "这道题的标准答案设置有误，你的答案将由老师批改。",
)


def _right_value(english: str, chinese: str) -> Words:
    return Words(f"Right value. {english}", f"数值正确，{chinese}")


COPIED = Words("That is the question again. Now work it out.", "这只是把题目抄了一遍，请算出结果。")
WORK_IT_OUT = _right_value("Now finish working it out.", "请算出最后结果。")
SIMPLIFY = _right_value("Now simplify it.", "请再化简。")
COLLECT = _right_value("Now collect the like terms.", "请合并同类项。")
CANCEL = _right_value("Now cancel it down.", "请约分到最简。")
SIMPLIFY_ROOT = _right_value("Now simplify the root.", "请化成最简根式。")
RATIONALISE = _right_value("Now clear the root from the denominator.", "请把分母有理化。")
SIMPLIFY_RATIO = _right_value("Now write the ratio in its simplest form.", "请化成最简整数比。")
AS_FRACTION = _right_value("Now write it as a fraction in its lowest terms.", "请写成最简分数。")
AS_MIXED_NUMBER = _right_value("Now write it as a mixed number.", "请写成带分数。")
AS_DECIMAL = _right_value("Now write it as a decimal.", "请写成小数。")
FACTORISE = _right_value("Now factorise it fully.", "请分解到不能再分解为止。")
EXPAND = _right_value("Now multiply out the brackets.", "请把括号展开。")
AS_SINGLE_FRACTION = _right_value("Now write it as a single fraction.", "请合并成一个分式。")
COMPLETE_THE_SQUARE = _right_value("Now complete the square.", "请配方。")
SOLVE = Words("True so far. Now get the letter on its own.", "到这一步是对的，请继续解出未知数。")
AS_SCIENTIFIC = _right_value(
    "Now write it in standard form: a number from 1 up to 10, times a power of ten.", "请用科学记数法表示。"
)
ADD_UNIT = _right_value("Now add the unit.", "请写上单位。")
AS_EQUATION = _right_value("Now write it as an equation.", "请写成等式。")
VALUE_ALONE = _right_value("Now give it on its own, with no equation.", "请只写出这个值，不用写等式。")
AS_RATIO = _right_value("Now write it as a ratio.", "请写成比的形式。")
NOT_AS_RATIO = _right_value("Now write it as a number, not a ratio.", "请写成一个数，而不是比。")
AS_POINT = _right_value("Now put brackets round the coordinates.", "请给坐标加上括号。")
NAME_EACH = _right_value("Now say which letter has which value.", "请写明每个字母的值。")
TO_PLACES = _right_value("Now give it to {count} decimal places.", "请保留 {count} 位小数。")
TO_ONE_PLACE = _right_value("Now give it to 1 decimal place.", "请保留 1 位小数。")
TO_WHOLE_NUMBER = _right_value("Now round it to the nearest whole number.", "请保留整数。")
TO_NEAREST = _right_value("Now round it to the nearest {count}.", "请四舍五入到 {count} 的整数倍。")
TO_FIGURES = _right_value("Now give it to {count} significant figures.", "请保留 {count} 位有效数字。")
TO_ONE_FIGURE = _right_value("Now give it to 1 significant figure.", "请保留 1 位有效数字。")
