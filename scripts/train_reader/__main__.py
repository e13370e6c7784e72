"""Remakes the reader's networks. docs/contributors/handwriting.md says what to fetch first."""

import pickle
from argparse import ArgumentParser
from pathlib import Path

import cv2
import numpy as np
import torch

from handwriting.local import network, shapes
from scripts.train_reader.formulas import working_in
from scripts.train_reader.glyphs import gathered
from scripts.train_reader.shapes import train_shapes
from scripts.train_reader.sheets import Sheets
from scripts.train_reader.training import train_lines


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="holds the glyph collections and items.jsonl, and takes checkpoints")
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    parser.add_argument("--steps", type=int, default=19000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=("shapes", "lines"))
    parser.add_argument("--output", type=Path, default=network.WEIGHTS.parent)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    kept = options.sources / "glyphs.pickle"
    if not kept.exists():
        kept.write_bytes(pickle.dumps(gathered(options.sources, options.fonts, np.random.default_rng(options.seed))))
    bank, working = pickle.loads(kept.read_bytes()), working_in(options.sources / "items.jsonl")

    def sheets_from(step: int) -> Sheets:
        return Sheets(bank, working, options.seed + step)

    if options.only != "lines":
        torch.manual_seed(options.seed)
        train_shapes(sheets_from(0), options.output / shapes.WEIGHTS.name)
    if options.only != "shapes":
        torch.manual_seed(options.seed)
        train_lines(sheets_from, options.steps, options.sources / "checkpoint.pt", options.output)


if __name__ == "__main__":
    main()
