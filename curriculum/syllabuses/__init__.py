"""What each country's schools must teach, in what order, and the skills that teach it."""

from curriculum.syllabuses import england, renjiao

CURRICULA = {"renjiao": renjiao.YEARS, "england": england.YEARS}
