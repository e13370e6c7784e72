"""Trees as LaTeX and as plain text. Both add the brackets that are needed, and read back as the same value."""

import re
from abc import ABC, abstractmethod

from i18n import SOURCE_LANGUAGE, closest
from mathcore import tree
from mathcore.languages import LANGUAGES
from mathcore.reading.spelling import GREEK, RECURRING_DOT
from mathcore.tree import Call, Negative, Node, Number, PlusMinus, Power, Product, Quotient, Sum
from mathcore.units.naming import with_unit_names

_SIGNED = (Negative, PlusMinus)
_LOOSE = (Sum, tree.Ratio, tree.Remainder, tree.Quantity, *_SIGNED)
_JOINED = (tree.Or, tree.And, tree.Listing)
_WITHOUT_A_COMMAND = frozenset(("lcm", "sech", "csch", "arsinh", "arcosh", "artanh"))
_STANDS_ALONE = (Number, tree.Symbol, tree.Constant, tree.Brackets)


def to_latex(node: Node, language: str = SOURCE_LANGUAGE) -> str:
    """With the connectives and the names of units that `language` uses."""
    code = closest(language, LANGUAGES)
    return _LATEX[code].show(with_unit_names(node, code))


def to_plain(node: Node) -> str:
    return _PLAIN.show(node)


class _Printer(ABC):
    signs: dict[str, str]

    @abstractmethod
    def leaf(self, node: Node) -> str:
        """The nodes that LaTeX and plain text lay out differently."""

    @abstractmethod
    def bracket(self, text: str, opening: str = "(", closing: str = ")") -> str: ...

    @abstractmethod
    def side_by_side(self, left: str, right: str) -> str: ...

    def show(self, node: Node) -> str:
        match node:
            case tree.Constant(name):
                return self.signs[name]
            case tree.Brackets(inner):
                return self.bracket(self.show(inner))
            case Negative() | PlusMinus():
                return "".join(self.sign_and_term(node)).strip()
            case Sum(terms):
                return self.sum(terms)
            case Product():
                return self.product(node)
            case Quotient(top, bottom, True):
                divisor = (
                    self.wrapped(bottom, (*_LOOSE, Product)) if not _is_division(bottom) else self.enclosed(bottom)
                )
                return self.wrapped(top, _LOOSE) + self.signs["÷"] + divisor
            case tree.Percent(operand) | tree.Degrees(operand):
                shown = self.show(operand) if isinstance(operand, tree.Mixed) else self.base(operand)
                return shown + self.signs["%" if isinstance(node, tree.Percent) else "°"]
            case Call("factorial", (operand,)):
                return self.base(operand) + "!"
        return self.statement(node) or self.leaf(node)

    def statement(self, node: Node) -> str:
        match node:
            case tree.Relation(sides, operators):
                shown = [self.wrapped(side, (tree.Relation, *_JOINED)) for side in sides]
                return shown[0] + "".join(
                    self.signs[sign] + side for sign, side in zip(operators, shown[1:], strict=True)
                )
            case tree.Or(items) | tree.And(items) | tree.Listing(items):
                return self.signs[type(node).__name__].join(self.wrapped(item, _JOINED) for item in items)
            case tree.Ratio(terms):
                return " : ".join(map(self.show, terms))
            case tree.Remainder(quotient, remainder):
                return self.show(quotient) + self.signs["remainder"] + self.show(remainder)
            case tree.Point(items):
                return self.bracket(self.listed(items))
            case tree.Interval(low, high, low_closed, high_closed):
                return self.bracket(self.listed((low, high)), "[" if low_closed else "(", "]" if high_closed else ")")
            case tree.SetOf(items):
                return self.bracket(self.listed(items), "{", "}") if items else self.signs["∅"]
            case tree.SetBuilder(variable, condition):
                return self.bracket(self.show(variable) + self.signs["|"] + self.show(condition), "{", "}")
            case tree.SetOperation(operator, items):
                return self.signs[operator].join(self.wrapped(item, (tree.SetOperation,)) for item in items)
            case tree.AllReals():
                return self.signs["ℝ"]
        return ""

    def listed(self, items: tuple[Node, ...]) -> str:
        return self.signs["Listing"].join(map(self.show, items))

    def enclosed(self, node: Node) -> str:
        return self.bracket(self.show(node))

    def wrapped(self, node: Node, kinds: tuple[type, ...]) -> str:
        return self.enclosed(node) if isinstance(node, kinds) else self.show(node)

    def base(self, node: Node) -> str:
        stands_alone = isinstance(node, _STANDS_ALONE) or (isinstance(node, Call) and node.name == "abs")
        return self.show(node) if stands_alone else self.enclosed(node)

    def sign_and_term(self, node: Node) -> tuple[str, str]:
        match node:
            case Negative(PlusMinus(operand)):
                sign = self.signs["∓"]
            case Negative(operand):
                sign = "-"
            case PlusMinus(operand):
                sign = self.signs["±"]
            case _:
                return "+", self.wrapped(node, (Sum, tree.Ratio))
        return sign, self.wrapped(operand, (Sum, tree.Ratio, *_SIGNED))

    def sum(self, terms: tuple[Node, ...]) -> str:
        shown = self.wrapped(terms[0], (Sum, tree.Ratio))
        for term in terms[1:]:
            sign, text = self.sign_and_term(term)
            shown += f" {sign.strip()} {self.bracket(text) if text.startswith('-') else text}"
        return shown

    def product(self, node: Product) -> str:
        shown = ""
        for factor in node.factors:
            needs_brackets = isinstance(factor, _LOOSE) or self.is_loose_factor(factor, first=not shown)
            if not shown and isinstance(factor, Negative) and not isinstance(factor.operand, _LOOSE):
                needs_brackets = _is_division(factor.operand)
            text = self.enclosed(factor) if needs_brackets else self.show(factor)
            if shown and text.startswith("-"):
                text = self.bracket(text)
            # A sign keeps 2 × 3 from reading as 23, and 2 × ½ as a mixed number.
            if shown and (node.explicit or re.match(r"\d|\\frac\{\d+\}\{\d+\}", text)):
                shown += self.signs["*"] + text
            else:
                shown = self.side_by_side(shown, text) if shown else text
        return shown

    def is_loose_factor(self, factor: Node, *, first: bool) -> bool:
        return _is_division(factor)


def _is_division(node: Node) -> bool:
    return isinstance(node, Quotient) and node.obelus


def _recurring(text: str, dotted: str) -> str:
    """0.1(234) with its first and last recurring digits in the `dotted` pattern."""
    head, _, block = text.rstrip(")").partition("(")
    return head + "".join(
        dotted % digit if place in (0, len(block) - 1) else digit for place, digit in enumerate(block)
    )


class _Latex(_Printer):
    def __init__(self, either: str, both: str, remainder: str) -> None:
        self.signs = {
            "pi": r"\pi", "e": "e", "infinity": r"\infty", "÷": r" \div ", "*": r" \times ", "%": r"\%",
            "°": r"^{\circ}", "±": r"\pm ", "∓": r"\mp ", "=": " = ", "!=": r" \ne ", "<": " < ", "<=": r" \le ",
            ">": " > ", ">=": r" \ge ", "~=": r" \approx ", "in": r" \in ", "Or": rf" \text{{ {either} }} ",
            "And": rf" \text{{ {both} }} ", "Listing": r",\ ", "remainder": rf" \text{{ {remainder} }} ",
            "∅": r"\varnothing", "|": r" \mid ", "union": r" \cup ", "intersection": r" \cap ",
            "difference": r" \setminus ", "ℝ": r"\mathbb{R}",
        }  # fmt: skip

    def bracket(self, text: str, opening: str = "(", closing: str = ")") -> str:
        if opening == "{":
            opening, closing = r"\{", r"\}"
        is_tall = r"\frac" in text or opening == "|"
        return rf"\left{opening}{text}\right{closing}" if is_tall else opening + text + closing

    def side_by_side(self, left: str, right: str) -> str:
        if re.search(r"\.\d+$", left) and re.match(r"\(\d+\)", right):
            return left + self.signs["*"] + right
        return f"{left} {right}" if _would_run_together(left, right) else left + right

    def leaf(self, node: Node) -> str:
        match node:
            case Number(_, text):
                return _recurring(text, r"\dot{%s}")
            case tree.Symbol(name):
                return self.symbol(name)
            case tree.Mixed(whole, top, bottom):
                return rf"{whole}\frac{{{top}}}{{{bottom}}}"
            case Quotient(top, bottom):
                return rf"\frac{{{self.show(tree.unbracket(top))}}}{{{self.show(tree.unbracket(bottom))}}}"
            case Power(Call("sin" | "cos" | "tan" | "sec" | "csc" | "cot" as name, (angle,)), Number(_, text)) if (
                text.isdigit()
            ):
                return rf"\{name}^{{{text}}}{self.enclosed(angle)}"
            case Power(base, exponent):
                return f"{self.base(base)}^{{{self.show(exponent)}}}"
            case tree.Root(radicand, degree):
                return rf"\sqrt{'' if degree == 2 else [degree]}{{{self.show(radicand)}}}"
            case Call():
                return self.call(node)
            case tree.Quantity(amount, unit):
                return rf"{self.wrapped(amount, (Sum,))}\,{self.unit(unit)}"
            case tree.Matrix(rows):
                body = r" \\ ".join(" & ".join(map(self.show, row.items)) for row in rows)
                return rf"\begin{{pmatrix}}{body}\end{{pmatrix}}"
        raise TypeError(node)

    def symbol(self, name: str) -> str:
        bare = name.rstrip("'")
        letters, _, subscript = bare.partition("_")
        if letters in GREEK:
            letters = "\\" + letters
        elif letters.startswith("∠"):
            letters = r"\angle " + letters[1:]
        elif len(letters) > 1:
            letters = rf"\mathit{{{letters}}}"
        return letters + (f"_{{{subscript.replace('_', ',')}}}" if subscript else "") + name[len(bare) :]

    def call(self, node: Call) -> str:
        first, *rest = map(self.show, node.arguments)
        match node.name:
            case "abs":
                return self.bracket(first, "|", "|")
            case "floor" | "ceil":
                return rf"\l{node.name} {first} \r{node.name} "
            case "binom":
                return rf"\binom{{{first}}}{{{rest[0]}}}"
            case "log" if rest:
                return rf"\log_{{{rest[0]}}}{self.bracket(first)}"
        command = rf"\operatorname{{{node.name}}}" if node.name in _WITHOUT_A_COMMAND else "\\" + node.name
        return command + self.bracket(self.listed(node.arguments))

    def unit(self, unit: str) -> str:
        escaped = re.sub(r"[$%]", r"\\\g<0>", re.sub(r"[\\{}&#_~]", "", unit)).replace("*", "·")
        pieces = re.split(r"(?:\^[ (]*|(?<=[a-zA-Z]))(-?\d+)\)?", escaped)
        return "".join(
            f"^{{{piece}}}" if place % 2 else rf"\text{{{piece.replace('^', '')}}}"
            for place, piece in enumerate(pieces)
            if piece
        )


class _Plain(_Printer):
    signs = {
        "pi": "pi", "e": "e", "infinity": "∞", "÷": " ÷ ", "*": "*", "%": "%", "°": "°", "±": "±", "∓": "∓",
        "=": " = ", "!=": " != ", "<": " < ", "<=": " <= ", ">": " > ", ">=": " >= ", "~=": " ≈ ", "in": " ∈ ",
        "Or": " or ", "And": " and ", "Listing": ", ", "remainder": " remainder ", "∅": "∅", "|": " | ",
        "union": " ∪ ", "intersection": " ∩ ", "difference": " ∖ ", "ℝ": "ℝ",
    }  # fmt: skip

    def bracket(self, text: str, opening: str = "(", closing: str = ")") -> str:
        return opening + text + closing

    def side_by_side(self, left: str, right: str) -> str:
        has_long_name = re.search(r"[a-zA-Z_]\w+$", left) or (left[-1].isalpha() and re.match(r"[a-zA-Z]\w", right))
        may_recur = re.search(r"\.\d+$", left) and re.match(r"\(\d+\)", right)
        if has_long_name or may_recur or _would_run_together(left, right):
            return f"{left}*{right}"
        return left + right

    def is_loose_factor(self, factor: Node, *, first: bool) -> bool:
        return isinstance(factor, Quotient | tree.Mixed)

    def leaf(self, node: Node) -> str:
        match node:
            case Number(_, text):
                return _recurring(text, "%s" + RECURRING_DOT)
            case tree.Symbol(name):
                return re.sub(r"_([^']*[-+][^']*)", r"_{\1}", name)
            case tree.Mixed(whole, top, bottom):
                return f"{whole} {top}/{bottom}"
            case Quotient(top, bottom):
                above = self.wrapped(top, (Sum, PlusMinus, tree.Ratio, tree.Mixed, Quotient))
                if isinstance(top, Negative) and any(map(_is_division, tree.walk(top))):
                    above = self.enclosed(top)
                return f"{above}/{self.wrapped(bottom, (*_LOOSE, Product, Quotient, tree.Mixed))}"
            case Power(base, exponent):
                raised = self.show(exponent) if isinstance(exponent, _STANDS_ALONE) else self.enclosed(exponent)
                return f"{self.base(base)}^{raised}"
            case tree.Root(radicand, degree):
                return {2: "sqrt", 3: "cbrt"}.get(degree, f"sqrt[{degree}]") + self.enclosed(radicand)
            case Call(name, arguments):
                return name + self.bracket(self.listed(arguments))
            case tree.Quantity(amount, unit):
                return f"{self.wrapped(amount, (Sum,))} {unit}"
            case tree.Matrix():
                return to_latex(node)
        raise TypeError(node)


def _would_run_together(left: str, right: str) -> bool:
    """Whether letters would join into a command or a word, as p and i do."""
    if not right[0].isalpha():
        return False
    return bool(re.search(r"\\[a-zA-Z]+$", left)) or left[-1].lower() + right[0].lower() in _WORD_STARTS


_WORD_STARTS = frozenset(
    ("pi", "or", "ln", "lg", "tg", "to", "oo", "in", "an", "os", "ot", "og", "ec", "sc", "bs", "xp", "mu", "nu", "xi")
)
_LATEX = {code: _Latex(*language.connectives) for code, language in LANGUAGES.items()}
_PLAIN = _Plain()
