"""English."""

from curriculum.languages import Language, NounForms

_IRREGULAR_PLURALS = {"foot": "feet"}
# "5 in long" reads badly, and so does "3 h".
_SPELLED_OUT = frozenset({"in", "ft", "yd", "mi", "oz", "lb", "gal", "L", "s", "min", "h"})
_POWER_WORDS = {1: "", 2: "square ", 3: "cubic "}
_POWER_SIGNS = {1: "", 2: "²", 3: "³"}


class English(Language):
    people = (
        "Amir", "Bella", "Carlos", "Daisy", "Ethan", "Fatima", "George", "Hana",
        "Ivan", "Jade", "Kofi", "Lily", "Mateo", "Nina", "Omar", "Priya",
    )  # fmt: skip
    usual_currency = "USD"
    pads_money = True

    def noun(self, name: str) -> NounForms:
        head, per, rest = name.partition(" per ")
        regular = f"{head}es" if head.endswith(("s", "x", "ch", "sh")) else f"{head}s"
        return NounForms(name, _IRREGULAR_PLURALS.get(head, regular) + per + rest)

    def count(self, amount: str, name: str) -> str:
        return f"{amount} {self._agreeing(amount, name)}"

    def ordinal(self, place: int) -> str:
        ending = "th" if 11 <= place % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
        return f"{place}{ending}"

    def money(self, amount: str, currency: str) -> str:
        return currency.replace("$", r"\$") + (" " if currency[-1].isalpha() else "") + amount

    def unit_name(self, name: str, power: int) -> str:
        return _POWER_WORDS[power] + self.noun(name).many

    def measure(self, amount: str, symbol: str, name: str, power: int) -> str:
        if symbol in _SPELLED_OUT:
            return f"{amount} {_POWER_WORDS[power]}{self._agreeing(amount, name)}"
        return f"{amount} {symbol}{_POWER_SIGNS[power]}"

    def _agreeing(self, amount: str, name: str) -> str:
        return name if amount == "1" else self.noun(name).many


LANGUAGE = English()
