"""Scripted replies to the coach problem."""

import re


def coach_reply(small=45, large=50, over=15, phrases=("45 seats leave 15 students standing", "50 seats"), **changes):
    coaches = over // (large - small)
    students = coaches * large
    return {
        "status": "solved",
        "variables": [
            {"name": "n", "meaning": "coaches", "domain": "positive_integer", "value": coaches},
            {"name": "s", "meaning": "students", "domain": "positive_integer", "value": students},
        ],
        "relations": [
            {"phrase": phrases[0], "relation": f"{small}*n+{over}=s"},
            {"phrase": phrases[1], "relation": f"{large}*n=s"},
        ],
        "equations": [f"{small}*n=s-{over}", f"{large}*n=s"],
        "checks": [f"{small}*{coaches}+{over}={students}", f"{large}*{coaches}={students}"],
        "answers": [
            {"variable": "s", "value": students, "unit": "students"},
            {"variable": "n", "value": coaches, "unit": "coaches"},
        ],
    } | changes


def able_model(request):
    text = request.data["problem"]
    numbers = sorted(map(int, re.findall(r"\d+", text)))
    if len(numbers) < 3:
        return {"status": "ambiguous"}
    over, small, large = numbers
    if "seats empty" in text or over % (large - small):
        return {"status": "impossible"}
    return coach_reply(small, large, over, phrases=(text, text))
