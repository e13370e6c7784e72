"""What each country's schools must teach, and the skills that teach it."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from curriculum.generators import Generator
from curriculum.standards import algebra_1, common_core, gcse_foundation, gcse_higher, key_stage_3, renjiao
from curriculum.standards.statements import Standards, Statement

STANDARDS: Mapping[str, Standards] = {
    module.STANDARDS.key: module.STANDARDS
    for module in (renjiao, key_stage_3, gcse_foundation, gcse_higher, common_core, algebra_1)
}


def statements_of(skill: str) -> list[tuple[Standards, Statement]]:
    return _by_skill().get(skill, [])


def codes_of(generator: Generator) -> list[str]:
    cited = (standards.cite(statement) for standards, statement in statements_of(generator.skill))
    return list(dict.fromkeys([generator.common_core, *cited]))


@cache
def _by_skill() -> dict[str, list[tuple[Standards, Statement]]]:
    found = defaultdict(list)
    for standards in STANDARDS.values():
        for statement in standards:
            for skill in statement.skills.split():
                found[skill].append((standards, statement))
    return dict(found)
