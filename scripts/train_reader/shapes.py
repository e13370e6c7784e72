"""Trains the classifier of single glyphs' shapes."""

from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from handwriting.local.network import BAR, STRAY
from handwriting.local.shapes import JOINED, features
from scripts.pen import draw
from scripts.train_reader.formulas import SYMBOLS
from scripts.train_reader.hands import Hand, bounds, moved
from scripts.train_reader.saving import save
from scripts.train_reader.sheets import Sheets

SHAPES = [*(symbol for symbol in SYMBOLS if symbol not in (BAR, STRAY, "√")), JOINED]
COMMON = "0123456789abcnxy()+="
EXAMPLES, EPOCHS, BATCH = 200_000, 8, 500


def example(symbol: str, sheets: Sheets) -> np.ndarray:
    dice = sheets.dice
    hand = Hand(sheets.bank, dice)
    marks = [hand.symbol(each) for each in (dice.choices(COMMON, k=2) if symbol == JOINED else symbol)]
    if symbol == JOINED:
        moved(marks[1:], marks[0].box[1, 0] - marks[1].box[0, 0] + dice.uniform(-0.1, 0.15), 0)
    left, top, right, bottom = bounds(marks)
    scale = dice.uniform(22, 46)
    canvas = np.zeros((round((bottom - top) * scale) + 12, round((right - left) * scale) + 12), np.uint8)
    strokes = [(stroke - (left, top)) * scale + 6 for mark in marks for stroke in mark.strokes]
    draw(canvas, strokes, dice.choice((1, 2, 2, 2, 3, 3, 4)), 255)
    ink = sheets.photographed(canvas).astype(np.uint8)
    x, y, width, height = cv2.boundingRect(ink)
    return features(ink[y : y + height, x : x + width]) if width else example(symbol, sheets)


def train_shapes(sheets: Sheets, path: Path) -> None:
    shares = [4 if each in COMMON + JOINED else 2 if each.islower() or each in "≤≥≠÷" else 1 for each in SHAPES]
    labels = torch.tensor(sheets.dice.choices(range(len(SHAPES)), shares, k=EXAMPLES))
    inputs = torch.from_numpy(np.stack([example(SHAPES[label], sheets) for label in labels.tolist()]))
    network = nn.Sequential(
        *(nn.Linear(inputs.shape[1], 512), nn.BatchNorm1d(512), nn.ReLU()),
        *(nn.Linear(512, 256), nn.BatchNorm1d(256), nn.ReLU()),
        nn.Linear(256, len(SHAPES)),
    )
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.15, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.006, EPOCHS * EXAMPLES // BATCH, pct_start=0.1)
    noise = 0.1 * torch.randn(8 * BATCH, inputs.shape[1])
    for epoch in range(EPOCHS):
        for batch in torch.randperm(EXAMPLES).split(BATCH):
            with torch.autocast("cpu", torch.bfloat16):
                logits = network(inputs[batch] + noise[batch % len(noise) - epoch])
            loss = nn.functional.cross_entropy(logits.float(), labels[batch], label_smoothing=0.02)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
        print(f"Shapes, epoch {epoch + 1}: loss {loss.item():.3f}", flush=True)
    save(network, {"features": (inputs[:2], {0: "glyphs"})}, ["symbols"], SHAPES, path)
