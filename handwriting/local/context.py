"""The network that sees symbols together: it names each again by its neighbours, and says where each belongs."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from handwriting.local.network import chances_of, session_for
from handwriting.local.symbols import Symbol

WEIGHTS = Path(__file__).with_name("context.onnx")
# Its say in a symbol's name, against that of the network that saw the ink.
SAY = 0.6


def in_context(symbols: Sequence[Symbol], size: float) -> tuple[list[Symbol], np.ndarray]:
    """The symbols, and for each the chance that it is in no fraction or root, or in each of PARTS of each symbol."""
    boxes = np.array([(each.left, each.top, each.right, each.bottom) for each in symbols]) / size
    inputs = {"features": np.array([each.features for each in symbols], np.float32), "boxes": boxes.astype(np.float32)}
    names, levels, holders = map(chances_of, session_for(WEIGHTS).run(None, inputs))
    names = chances_of(SAY * np.log(names + 1e-9) + (1 - SAY) * np.log([each.chances + 1e-9 for each in symbols]))
    return [replace(each, chances=names[at], levels=levels[at]) for at, each in enumerate(symbols)], holders
