from typing import NamedTuple


class Writing(NamedTuple):
    between_sentences: str
    # For a script with no spaces between its words: the ranges of its characters.
    unspaced: str = ""
