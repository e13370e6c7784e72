from i18n.modules import Vocabulary, by_spelling

LANGUAGE = Vocabulary(
    headers={
        "student": "student,student_id,user,user_id",
        "item": "item,item_id,problem_id,question",
        "skill": "skill,skill_id",
        "correct": "correct,outcome",
        "timestamp": "timestamp,time",
    },
    tables={"outcomes": by_spelling({1: "true|yes|right", 0: "false|no|wrong"})},
)
