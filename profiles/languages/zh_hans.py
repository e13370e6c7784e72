from i18n.modules import Vocabulary

LANGUAGE = Vocabulary(
    headers={"student": "学生", "item": "题目", "skill": "知识点", "correct": "正确", "timestamp": "时间"},
    tables={"outcomes": {"对": 1, "错": 0}},
)
