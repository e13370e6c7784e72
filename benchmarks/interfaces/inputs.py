"""What people upload, drawn afresh for each run."""

import json
import random
import string


def numbered_questions(count: int, chance: random.Random) -> str:
    def question(number: int) -> str:
        a, b = chance.randint(11, 999), chance.randint(11, 999)
        if number % 2:
            return f"{number}. Work out ${a}+{b}$.\nAnswer: {a + b}"
        return f"{number}. Which is ${a}\\times {b}$?\nA. {a + b} B. {a * b} C. {a * b + 10}\nAnswer: B"

    return "\n".join(map(question, range(1, count + 1)))


def names(count: int, chance: random.Random) -> list[str]:
    def word() -> str:
        return "".join(chance.choices(string.ascii_lowercase, k=6)).title()

    return [f"{word()} {word()}" for _ in range(count)]


def working(chance: random.Random) -> list[str]:
    a, b, x = (chance.randint(2, 9) for _ in range(3))
    return [f"{a}(x+{b})={a * (x + b)}", f"{a}x+{a * b}={a * (x + b)}", f"{a}x={a * x}", f"x={x}"]


def rows_of_working(count: int, chance: random.Random) -> str:
    return "\n".join(json.dumps({"id": number, "lines": working(chance)}) for number in range(count))


def drafts(count: int, chance: random.Random) -> str:
    def draft(number: int) -> str:
        price, pens = chance.randint(2, 30), chance.randint(2, 30)
        text = f"A pen costs {price} pence. Some pens cost {price * pens} pence. How many pens are there?"
        model = {"unknowns": {"n": "positive_integer"}, "equations": [f"{price}n={price * pens}"]}
        return json.dumps({"id": number, "text": text, **model, "answer": {"n": str(pens)}})

    return "\n".join(map(draft, range(count)))


def half_marked_answers(count: int, chance: random.Random) -> str:
    words = ["the", "angles", "of", "a", "triangle", "add", "up", "to", "half", "turn", "because", "lines", "parallel"]
    rows = (
        f"{number},Why?,{' '.join(chance.sample(words, 7))},3,{chance.randint(0, 3) if number % 2 else ''}"
        for number in range(count)
    )
    return "\n".join(["id,question,response,max_marks,marks", *rows])
