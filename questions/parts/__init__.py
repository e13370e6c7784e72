"""The types of answer. Each module has a namesake in grading/graders, authoring/editor/parts and the inputs."""

from questions.content import Part
from questions.parts.blanks import BlanksPart
from questions.parts.calculation import CalculationPart
from questions.parts.chart import ChartPart
from questions.parts.choice import ChoicePart, MultipleChoicePart, TrueFalsePart
from questions.parts.construction import ConstructionPart
from questions.parts.description import DescriptionPart
from questions.parts.drawing import DrawingPart
from questions.parts.grid import GridPart
from questions.parts.matching import MatchingPart
from questions.parts.measurement import MeasurementPart
from questions.parts.order import OrderPart
from questions.parts.proof import ProofPart
from questions.parts.table import TablePart
from questions.parts.transform import TransformPart
from questions.parts.tree import TreePart
from questions.parts.typed import ExpressionPart, NumericPart
from questions.parts.venn import VennPart
from questions.parts.written import EssayPart, ShortAnswerPart

# In the order in which a teacher is offered them.
_TYPES: tuple[type[Part], ...] = (
    ChoicePart,
    MultipleChoicePart,
    TrueFalsePart,
    BlanksPart,
    NumericPart,
    ExpressionPart,
    CalculationPart,
    MatchingPart,
    OrderPart,
    TablePart,
    TreePart,
    VennPart,
    ChartPart,
    GridPart,
    TransformPart,
    MeasurementPart,
    ConstructionPart,
    ProofPart,
    ShortAnswerPart,
    EssayPart,
    DrawingPart,
    DescriptionPart,
)
PART_TYPES = {kind.type: kind for kind in _TYPES}
TYPE_NAMES = {kind.type: kind.label for kind in _TYPES}
