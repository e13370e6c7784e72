"""What a student is told when an answer cannot be read."""

from i18n import gettext_lazy as _

EMPTY = _("Type your answer first.")
TOO_LONG = _("That is too long. Use at most {limit} characters.")
TOO_MANY_DIGITS = _("A number can have at most {limit} digits.")
TOO_DEEP = _("Brackets, fractions and powers can go at most {limit} deep.")
UNKNOWN_SIGN = _("“{sign}” cannot be read as mathematics.")
OUT_OF_PLACE = _("“{sign}” does not fit here.")
MISSING = _("Something is missing here.")
EMPTY_BOX = _("A box is still empty.")
NOT_CLOSED = _("A bracket is opened but never closed.")
NOT_OPENED = _("A bracket is closed but was never opened.")
BAD_DECIMAL = _("Check the decimal point in this number.")
TWO_NUMBERS = _("Two numbers are side by side. Put a sign or a comma between them.")
NOT_A_NUMBER = _("Only numbers and letters can be calculated with.")
UNKNOWN_NAME = _("“{name}” is not one of the unknowns.")
ARGUMENTS = _("“{name}” has the wrong number of values in its brackets.")
RAGGED_MATRIX = _("The rows of this matrix differ in length.")
ONLY_WORDS = _("Write your answer with numbers or symbols.")
NEEDS_ITS_UNIT = _("Give this number its unit too.")
UNKNOWN_UNIT = _("“{word}” is not a unit that can be read here.")
