"""What a student is told about an answer that could be read. None of it gives the key away."""

from i18n import gettext_lazy as _

CORRECT = _("Correct.")

INCORRECT = _("Not quite. Check your working and try again.")
ROUNDED = _("That looks rounded. Give the exact value.")
NO_VALUE = _("That has no value. Look for a division by zero or the root of a negative number.")
TOO_FEW = _("What you have is right so far, but it is not the whole answer.")
DOMAIN = _("Check which values the letters can take in your answer.")
LETTERS = _("Check the letters in your answer. Capitals matter, and units are not needed here.")
FALSE_CHAIN = _("The two sides of one of your equals signs are not equal.")
WRONG_KIND_OF_UNIT = _("That unit measures a different kind of thing.")

TOO_LARGE = _("That number is too large or too small to work with.")
ONE_NUMBER_OR_SEVERAL = _("That reads as one number. If you mean several, put a space after each comma.")
DECIMAL_COMMA = _("That reads as two numbers. For a decimal, use a point: 2.5.")
LETTER_THEN_NUMBER = _("A number straight after a letter reads as a label. Write x^2 for a power, or 2x for a product.")
WHICH_DIGITS_RECUR = _(
    "That reads as only the last digit recurring. If more digits recur, put them in brackets, as in 0.(123)."
)
SEVERAL_NUMBERS = _("Your sentence has more than one number in it. Give only the answer.")

UNDECIDED = _("Your teacher will check this answer.")
BAD_QUESTION = _("This question’s key cannot be used, so your teacher will check your answer.")


COPIED = _("That is the question again. Now work it out.")
WORK_IT_OUT = _("Right value. Now finish working it out.")
SIMPLIFY = _("Right value. Now simplify it.")
COLLECT = _("Right value. Now collect the like terms.")
CANCEL = _("Right value. Now cancel it down.")
SIMPLIFY_ROOT = _("Right value. Now simplify the root.")
RATIONALISE = _("Right value. Now clear the root from the denominator.")
SIMPLIFY_RATIO = _("Right value. Now write the ratio in its simplest form.")
AS_FRACTION = _("Right value. Now write it as a fraction in its lowest terms.")
AS_MIXED_NUMBER = _("Right value. Now write it as a mixed number.")
AS_DECIMAL = _("Right value. Now write it as a decimal.")
FACTORISE = _("Right value. Now factorise it fully.")
EXPAND = _("Right value. Now multiply out the brackets.")
AS_SINGLE_FRACTION = _("Right value. Now write it as a single fraction.")
COMPLETE_THE_SQUARE = _("Right value. Now complete the square.")
SOLVE = _("True so far. Now get the letter on its own.")
AS_SCIENTIFIC = _("Right value. Now write it in standard form: a number from 1 up to 10, times a power of ten.")
ADD_UNIT = _("Right value. Now add the unit.")
AS_EQUATION = _("Right value. Now write it as an equation.")
VALUE_ALONE = _("Right value. Now give it on its own, with no equation.")
AS_RATIO = _("Right value. Now write it as a ratio.")
NOT_AS_RATIO = _("Right value. Now write it as a number, not a ratio.")
AS_POINT = _("Right value. Now put brackets round the coordinates.")
NAME_EACH = _("Right value. Now say which letter has which value.")
TO_PLACES = _("Right value. Now give it to {count} decimal places.")
TO_ONE_PLACE = _("Right value. Now give it to 1 decimal place.")
TO_WHOLE_NUMBER = _("Right value. Now round it to the nearest whole number.")
TO_NEAREST = _("Right value. Now round it to the nearest {count}.")
TO_FIGURES = _("Right value. Now give it to {count} significant figures.")
TO_ONE_FIGURE = _("Right value. Now give it to 1 significant figure.")
