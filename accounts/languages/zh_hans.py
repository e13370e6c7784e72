import re

from accounts.languages.shape import Language

_DIGITS = "一二三四五六七八九"
_FIRST_GRADE_OF = {"初": 7, "高": 10}
_GRADE = re.compile(f"([初高]?)([{_DIGITS}])(?!班)")


def _grade_in_words(class_name: str) -> tuple[int, str] | None:
    """From "八年级1班" or "初二(3)班"."""
    if not (found := _GRADE.match(class_name)):
        return None
    school, digit = found.groups()
    following = (_DIGITS[:3] if school else _DIGITS).partition(digit)[2][:1]
    next_year = school + following + class_name[found.end() :] if following else class_name
    return _FIRST_GRADE_OF.get(school, 1) + _DIGITS.index(digit), next_year


LANGUAGE = Language(
    grade_in_words=_grade_in_words,
    headers={
        "number": "学号,學號,学生学号,学生编号,学生号,学生ID,学籍号,全国学籍号,学籍辅号 > 考号,准考证号",
        "counter": "编号",
        "serial": "序号",
        "name": "姓名,学生姓名,學生姓名 > 中文名,中文姓名,名字,学生 > 英文名",
        "first": "名",
        "last": "姓,姓氏",
        "class": "班级,班級,班级名称,所在班级,行政班,行政班级,教学班,班别,班号,班",
        "grade": "年级,年級",
        "email": "学校邮箱,学生邮箱 > 邮箱,电子邮箱,电子邮件,邮箱地址",
        "left": "已离班",
    },
    patterns={
        "class_name": ".+班",
        "class_label": "班级|班級",
        "class_heading": r"[^:：]{0,12}[\d一二三四五六七八九十][)）]? ?班",
        "class_numeral": "[一二三四五六七八九十]+",
        "after_class_number": "班",
        "school_year": ".*[年级初高].*",
        "spreadsheet_date": r"\d\d?月\d\d?日",
        "footer": r"合计|总计|小计|共计|共\s*\d|总?人数|备注|注[:：]|说明|制表|填表|班主任|打印",
        "sheet_of_no_class": r"教师|教职|职工|员工|家长|监护人|通讯录|转出|毕业生|说明|汇总"
        r"|^老师|^班主任|^得分$",
        "sheet_of_any_class": r"成绩册|学生(?:名单)?|名单|花名册|工作表\d*",
        "mathematics": "数学|數學",
    },
)
