from accounts.languages.shape import Language

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"


def _either(owners: str, words: str) -> str:
    return ",".join(f"{owner} {word}".strip() for owner in owners.split(",") for word in words.split(","))


LANGUAGE = Language(
    headers={
        "number": _either("Student,Pupil,Learner,Admission,Adm,Roll", "number,ID,no,num,code,ID number,ID no")
        + " > UPN,SIS ID,SIS user ID,Local ID,Registration number,Candidate number,Adno,SID,ID,ID number,ID no",
        # A row counter may be headed "No.", so this is taken for a number only if it does not count rows.
        "counter": "Number > No,Nr,Num",
        "serial": " > Serial number,Serial no,S/N",
        "name": _either("Student,Student's,Pupil,Pupil's,Learner,Child,Child's", "name,full name,names")
        + ",Full name > Name,Names,Name of student,Name of pupil,Legal name,Display name"
        " > Student,Pupil,Learner,Students,Pupils,English name",
        "first": _either(",Student,Pupil,Legal,Preferred", "first name,forename,forenames,given name,given names"),
        "last": _either(",Student,Pupil,Legal,Preferred", "last name,surname,family name"),
        "class": "Class,Class name > Class code,Class group,Teaching group,Maths set,Form,Form group,Form class,"
        "Tutor group,Registration group,Reg group,Reg,Homeroom,Section,Set,Group",
        "grade": "Grade > Grade level,Year group,Year",
        "email": _either("School,Student,Pupil", "email,e-mail,email address")
        + " > Email,E-mail,Email address,E-mail address",
        "left": "Left the class",
    },
    patterns={
        "class_name": r"\d{1,2} ?[A-Za-z]\w?",
        "class_label": "class|form",
        "class_heading": r"(?:class|form|set|group|year|grade) (?:\d.{0,20}|[a-z]\d?)|(?:1[0-3]|[1-9]) ?[a-z]{1,2}\d?",
        "before_class_number": "class ",
        "class_numeral": "[a-z]",
        "before_grade": r"(?:grade|year|y|g) ?|(?:class|form) (?=\d+ ?[a-z])",
        # England's Year 8 is grade 7.
        "one_above_the_grade": "y",
        "school_year": r"(?:year|grade|y|g)? ?(?:\d|1[0-3])",
        "spreadsheet_date": rf"\d\d?-{_MONTH}|{_MONTH}-\d\d?",
        "footer": r"(?:(?:grand )?total|count|number of \w+|(?:printed|generated|exported) (?:on|by|at)|page \d+)\b"
        r"|\d+ (?:students|pupils)|(?:notes?|teacher|date|signed|signature) ?[:：]",
        "sheet_of_no_class": r"\b(?:staff|teachers?|tutors|faculty|employees|governors|parents?|guardians?|carers"
        r"|contacts?|leavers|alumni|notes|instructions|summary)\b|^marks$",
        "sheet_of_any_class": r"gradebook|students|pupils|roster|register|sheet ?\d*",
        "mathematics": "math|algebra|geometry",
    },
)
