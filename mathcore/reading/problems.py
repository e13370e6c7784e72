"""What a student is told when an answer cannot be read."""

from mathcore.wording import Words

EMPTY = Words("Type your answer first.", "请先输入答案。")
TOO_LONG = Words("That is too long. Use at most {limit} characters.", "内容太长了，最多 {limit} 个字符。")
TOO_MANY_DIGITS = Words("A number can have at most {limit} digits.", "一个数最多只能有 {limit} 位。")
TOO_DEEP = Words(
    "Brackets, fractions and powers can go at most {limit} deep.", "括号、分数和乘方最多只能嵌套 {limit} 层。"
)
UNKNOWN_SIGN = Words("“{sign}” cannot be read as mathematics.", "无法识别“{sign}”。")
OUT_OF_PLACE = Words("“{sign}” does not fit here.", "“{sign}”不能放在这里。")
MISSING = Words("Something is missing here.", "这里缺少内容。")
EMPTY_BOX = Words("A box is still empty.", "还有一个方框没有填。")
NOT_CLOSED = Words("A bracket is opened but never closed.", "有一个括号没有闭合。")
NOT_OPENED = Words("A bracket is closed but was never opened.", "有一个括号缺少左括号。")
BAD_DECIMAL = Words("Check the decimal point in this number.", "请检查这个数的小数点。")
TWO_NUMBERS = Words(
    "Two numbers are side by side. Put a sign or a comma between them.",
    "两个数挨在一起了，请在中间加上运算符号或逗号。",
)
NOT_A_NUMBER = Words("Only numbers and letters can be calculated with.", "只有数和字母才能参与运算。")
UNKNOWN_NAME = Words("“{name}” is not one of the unknowns.", "“{name}”不是已声明的未知数。")
ARGUMENTS = Words("“{name}” has the wrong number of values in its brackets.", "“{name}”的括号里数的个数不对。")
RAGGED_MATRIX = Words("The rows of this matrix differ in length.", "这个矩阵各行的长度不同。")
ONLY_WORDS = Words("Write your answer with numbers or symbols.", "请用数字或数学符号写出答案。")
WORD_CHANGES_MEANING = Words(
    "“{word}” may change what you mean. Write your answer with numbers and symbols.",
    "“{word}”可能改变答案的意思，请用数字和数学符号写出答案。",
)
NEEDS_ITS_UNIT = Words("Give this number its unit too.", "请给这个数也写上单位。")
UNKNOWN_UNIT = Words("“{word}” is not a unit that can be read here.", "无法识别单位“{word}”。")
