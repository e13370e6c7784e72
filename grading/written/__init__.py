"""Short answers, essays and drawings: suggested by the machine, and decided by the teacher."""
