"""English, as students, teachers and models write it."""

from mathcore.languages.en import answers, instructions, proofs, questions, textbook, working

LANGUAGE = answers.LANGUAGE.including(
    working.VOCABULARY, proofs.VOCABULARY, questions.VOCABULARY, instructions.VOCABULARY, textbook.VOCABULARY
)
