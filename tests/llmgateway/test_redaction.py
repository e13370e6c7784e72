import pytest

from llmgateway.redaction import Redactor


@pytest.mark.parametrize(
    ("known", "written", "sent"),
    [
        (
            ["Amy Tan"],
            "amy  tan: Amy's tan x = \\tan x, Miss Tan",
            "[student]: [student]'s tan x = \\tan x, Miss [student]",
        ),
        (["Li Wei"], "我是Li Wei, the line's weight", "我是[student], the line's weight"),
        (["王小明"], "我是王 小明，小明算得3", "我是[student]，[student]算得3"),
        (["20260417"], "学号２０２６０４１７, 0.20260417, 202604170", "学号[student], 0.20260417, 202604170"),
        (["12", "x", ""], "x = 12", "x = 12"),
        (["José"], "JOSE\u0301 wrote", "[student] wrote"),
        (["José Smith-Jones"], "Jose; smith; JONES; Joses; Jones’ 3", "X; X; X; Xs; X’ 3".replace("X", "[student]")),
        (["Jose Smith Jones"], "José Smith–Jones; ｊｏｓé; josesmith; Jo\u200bse", "; ".join(["[student]"] * 4)),
        (["Seán O’Brien"], "O'Brien; OBrien; o brien; Brien; Sean", "; ".join(["[student]"] * 5)),
        (["Łukasz Müller"], "Lukasz; Muller; Mueller", "; ".join(["[student]"] * 3)),
        (["Wang Xiaoming"], "Xiao Ming; xiao-ming; WangXiaoming", "; ".join(["[student]"] * 3)),
        (["王小明"], "Wang Xiaoming; xiǎomíng; Xiao Ming Wang; 王\u3000小\u3000明", "; ".join(["[student]"] * 4)),
        (["曾 洋"], "曾洋; Zeng Yang; 洋洋; 太平洋", "[student]; [student]; [student]; 太平洋"),
        (["欧阳小雪 (Snow)"], "欧阳; 小雪; Snow", "; ".join(["[student]"] * 3)),
        (["高方"], "高是3，正方形。我姓高，高同学，高方", "高是3，正方形。我姓[student]，[student]同学，[student]"),
        (["何安"], "He has an apple", "He has an apple"),
        (["Will May"], "it will, or may. will may. i am will", "it will, or may. [student]. i am [student]"),
        (["Don Student"], "I don't know, [student]", "I don't know, [student]"),
        (["S20260417"], "s20260417 or 20260417", "[student] or [student]"),
    ],
)
def test_names_and_numbers_go_and_the_mathematics_stays(known, written, sent):
    assert Redactor(known).text(written) == sent


@pytest.mark.parametrize(
    ("known", "question", "written", "sent", "is_a_guess"),
    [
        ("Olivia Green", "3 green counters", "Green, as 3 are green", None, False),
        ("Olivia Green", "3 green counters", "3 are green. Olivia Green", "3 are green. [student]", False),
        ("Olivia Green", "3 green counters", "Miss Green says green", "Miss [student] says green", True),
        ("Olivia Green", "Mr Green has 3", "Mr Green has more", None, False),
        ("Olivia Green", "3 counters", "Green is likelier", "[student] is likelier", True),
        ("Amber Lee", "an amber light", "Amber.", None, False),
        ("Amber Lee", "an amber light", "Amber light first", None, False),
        ("Rose Hill", "The price rose.", "It rose by 3", None, False),
        ("Rose Hill", "The price rose.", "Rose thinks 3", "[student] thinks 3", True),
        ("Rose Hill", "The price changed.", "It rose by 3", "It [student] by 3", True),
        ("May Chen", "April or May?", "May has 31 days", None, False),
        ("Will Green", "Will green win?", "Will green win? Yes", None, False),
        ("Mark Lee", "Mark and Ann run.", "Mark's time is less", None, False),
        ("Mark Lee", "Ann runs.", "My name is Mark", "My name is [student]", False),
        ("王小明", "小明有5个苹果", "我是小明，小明有5个", "我是[student]，小明有5个", True),
        ("王小明", "小明有5个苹果", "小明有5个。王小明", "小明有5个。[student]", False),
        ("方程", "解方程", "方程的解是3", None, False),
        ("Ed Bo", "In triangle ABC, D and E are midpoints.", "ED = 3", None, False),
        ("1024", "Is 1024 a square?", "1024 = 32^2", None, False),
        ("1024", "Find 2^10.", "It is 1024", "It is [student]", True),
        ("1024", "Find 2^3.", "学号1024, 8", "学号[student], 8", False),
    ],
)
def test_the_questions_own_words_stay_and_a_guess_is_owned_up_to(known, question, written, sent, is_a_guess):
    redactor = Redactor([known], question=question)
    assert (redactor.text(question), redactor.text(written)) == (question, sent or written)
    assert redactor.may_lose_meaning(written) == is_a_guess


def test_a_full_name_goes_even_from_the_question():
    redactor = Redactor(["Olivia Green"], question="Olivia Green has 3 green counters.")
    assert redactor.text("Olivia Green has 3 green counters.") == "[student] has 3 green counters."
    assert redactor.may_lose_meaning("3")


def test_nested_values_are_redacted():
    assert Redactor(["Amy", "20260417"]).values({"a": [{"b": "Amy"}, 20260417, 3]}) == {
        "a": [{"b": "[student]"}, "[student]", 3]
    }
