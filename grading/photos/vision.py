"""The reader that asks a vision model."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel, Field

from handwriting.cleaning import CleanPage
from handwriting.local.reader import LocalReader
from handwriting.reading import Expectation, Place, ReaderFailed, ReadLine, words_as_latex
from llmgateway.asking import ask
from llmgateway.errors import GatewayError
from llmgateway.roles import Role
from llmgateway.schemas import reply_of
from userfiles.photos import as_jpeg

SURE_FROM = 0.9
WORTH_ASKING_FROM = 0.4


class SeenLine(BaseModel):
    latex: str = Field("", max_length=1000)
    words: str = Field("", max_length=1000)
    box: list[float] = []
    confidence: float = Field(0.5, ge=0, le=1)
    alternatives: list[str] = []


@reply_of(Role.VISION)
class SeenPage(BaseModel):
    lines: list[SeenLine] = Field(max_length=80)


@dataclass
class VisionReader:
    """A model's own confidence is not to be trusted, so a line is sure only where the local reader agrees."""

    # Whose traces these are, so that they can be erased with the student.
    about: str = ""
    name: str = "vision"

    def read(self, page: CleanPage, expectation: Expectation) -> Sequence[ReadLine]:
        try:
            reply = ask(
                Role.VISION,
                "grading/read_handwriting",
                SeenPage,
                data={"letters": expectation.letters, "is_prose": expectation.is_prose},
                images=[as_jpeg(page.evenly_lit())],
                about=self.about,
                # A student is waiting, and the local reader can stand in.
                attempts=2,
            )
        except GatewayError as error:
            raise ReaderFailed(str(error)) from error
        seen = [line for line in reply.value.lines if line.latex.strip("$ ") or line.words.strip()]
        # Agreement makes a line sure, which the writer's hand must never do.
        local = LocalReader().read(page, replace(expectation, hand=None))
        if not seen or len(seen) < len(local) / 2:
            raise ReaderFailed(f"The model gave {len(seen)} lines, and the page seems to have {len(local)}.")
        beside = local if len(local) == len(seen) else [None] * len(seen)
        return [
            as_read(line, other, Place(0, number / len(seen), 1, (number + 1) / len(seen)))
            for number, (line, other) in enumerate(zip(seen, beside, strict=True))
        ]


def as_read(line: SeenLine, local: ReadLine | None, band: Place) -> ReadLine:
    latex = tidied(line.latex) or words_as_latex(tidied(line.words))
    is_seconded = local is not None and bare(local.latex) == bare(latex)
    alternatives = [tidied(other)[:1000] for other in line.alternatives[:3]]
    if local and local.confidence >= WORTH_ASKING_FROM and not is_seconded:
        # Models mend slips as they read. The local reader cannot.
        alternatives.insert(0, local.latex)
    return ReadLine(
        latex,
        local.place if local else place_of(line.box) or band,
        line.confidence if is_seconded else min(line.confidence, 0.7),
        sure=is_seconded and line.confidence >= SURE_FROM,
        words=tidied(line.words),
        alternatives=tuple(filter(None, alternatives)),
    )


def tidied(text: str) -> str:
    return re.sub("[\x00-\x1f\ud800-\udfff]", " ", text).strip("$ ")


def bare(latex: str) -> str:
    spaced = re.sub(r"\\(left|right|[,;! ])|\s", "", latex).replace(r"\dfrac", r"\frac")
    return re.sub(r"\{(.)\}", r"\1", spaced)


def place_of(box: Sequence[float]) -> Place | None:
    if len(box) == 4 and 0 <= box[0] < box[2] <= 1000 and 0 <= box[1] < box[3] <= 1000:
        return Place(*(edge / 1000 for edge in box))
    return None
