"""How a skill of word problems is declared."""

from curriculum.generators import Generator, china
from i18n import Message


def story_skill(
    skill: str,
    name: Message,
    topic: str,
    grade: int,
    common_core: str,
    *prerequisites: str,
    also_called: Message,
    theme: str = "",
    has_figures: bool = False,
) -> Generator:
    stage = 2 if grade == 4 else 3 if grade < 7 else 4
    usual_theme = "equations-and-inequalities" if stage == 4 else "quantitative-relations"
    return Generator(
        skill,
        name,
        topic=topic,
        grade=grade,
        common_core=common_core,
        china_standard=china(stage, theme or usual_theme),
        prerequisites=prerequisites,
        also_called=also_called,
        version=3,
        is_word_problem=True,
        has_figures=has_figures,
    )
