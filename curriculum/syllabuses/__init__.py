"""The order in which each country's schools take the skills."""

from curriculum.syllabuses import common_core, england, renjiao

CURRICULA = {"renjiao": renjiao.YEARS, "england": england.YEARS, "common-core": common_core.YEARS}


def named_skills() -> set[str]:
    terms = (units for years in CURRICULA.values() for year in years for units in year.terms.values())
    return {skill for units in terms for skills in units.values() for skill in skills.split()}
