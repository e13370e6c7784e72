"""Trains the network that finds the symbols in a line."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from handwriting.local.network import LEVELS
from scripts.train_reader.formulas import SYMBOLS
from scripts.train_reader.saving import save
from scripts.train_reader.sheets import Sheets, Written

FEATURES = 192
RATE = 0.004
SHEETS_A_STEP = 3
SAVE_EVERY = 250


class Convolution(nn.Module):
    def __init__(self, inputs: int, outputs: int, side: int = 3, stride: int = 1) -> None:
        super().__init__()
        # Muon takes only matrices.
        self.weight = nn.Parameter(torch.randn(outputs, side * side * inputs) / (side * inputs**0.5))
        self.norm = nn.BatchNorm2d(outputs, momentum=0.03)
        self.shape, self.stride = (outputs, side, side, inputs), stride

    def forward(self, values: Tensor) -> Tensor:
        kernel = self.weight.view(self.shape).permute(0, 3, 1, 2)
        return self.norm(functional.conv2d(values, kernel, None, self.stride, (self.shape[1] - 1) // 2)).relu_()


class Residual(nn.Sequential):
    def __init__(self, width: int, depth: int) -> None:
        super().__init__(*(Convolution(width, width) for _ in range(depth)))

    def forward(self, values: Tensor) -> Tensor:
        return values + super().forward(values)


class Network(nn.Module):
    """Sees the line at three scales, and then speaks only of the cells that it is asked about."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(Convolution(1, 16, 6, 2), Convolution(16, 48, 4, 2), Residual(48, 1))
        self.middle = nn.Sequential(Convolution(48, 96, 4, 2), Residual(96, 2))
        self.far = nn.Sequential(Convolution(96, 128, 2, 2), Residual(128, 2), Convolution(128, 96, 1))
        self.joined, self.narrowed = Residual(96, 1), Convolution(96, 64, 1)
        self.fine = Convolution(48, 64)
        self.head = nn.Sequential(
            nn.Linear(160, FEATURES), nn.LayerNorm(FEATURES), nn.ReLU(), nn.Linear(FEATURES, FEATURES), nn.ReLU()
        )
        self.answers = nn.Linear(FEATURES, len(SYMBOLS) + len(LEVELS) + 4)

    def forward(self, ink: Tensor, rows: Tensor, columns: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        near = self.near(ink)
        middle = self.middle(near)
        middle = self.joined(middle + functional.interpolate(self.far(middle), scale_factor=2.0))
        fine = self.fine(near) + functional.interpolate(self.narrowed(middle), scale_factor=2.0)
        features = self.head(torch.cat([cells(fine, rows, columns), cells(middle, rows // 2, columns // 2)], 1))
        symbols, levels, reach = self.answers(features).float().split([len(SYMBOLS), len(LEVELS), 4], 1)
        return symbols, levels, reach, features


def cells(values: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
    return values.permute(0, 2, 3, 1).flatten(0, 2).index_select(0, rows * values.shape[3] + columns)


def losses(network: Network, sheet: Written) -> Tensor:
    """Of each cell's symbol, its level, and how far that symbol reaches on each side."""
    rows, columns = np.nonzero(sheet.owners)
    owners = sheet.owners[rows, columns]
    wanted = torch.from_numpy(sheet.symbols[owners]).float()
    weights = torch.from_numpy(np.bincount(owners)[owners] ** -0.7).float()
    centres = torch.from_numpy(np.stack([columns, rows] * 2, 1) + 0.5).float()
    ink = torch.from_numpy(sheet.ink)[None, :, :, None].permute(0, 3, 1, 2)
    with torch.autocast("cpu", torch.bfloat16):
        symbols, levels, reach, _ = network(ink, torch.from_numpy(rows), torch.from_numpy(columns))
    each = [
        functional.cross_entropy(symbols, wanted[:, 0].long(), reduction="none", label_smoothing=0.02),
        0.7 * functional.cross_entropy(levels, wanted[:, 1].long(), reduction="none"),
        2
        * functional.smooth_l1_loss(reach, torch.asinh((wanted[:, 2:] - centres) / 2), reduction="none", beta=0.1).mean(
            1
        ),
    ]
    return torch.stack(each) @ weights / weights.sum()


def train_symbols(sheets_from: Callable[[int], Sheets], steps: int, checkpoint: Path, path: Path) -> None:
    """Carries on from the checkpoint, if there is one."""
    network = Network()
    matrices = [each for name, each in network.named_parameters() if each.ndim == 2 and "answers" not in name]
    others = [each for each in network.parameters() if not any(each is matrix for matrix in matrices)]
    optimisers = [
        torch.optim.Muon(matrices, RATE, weight_decay=0.03, momentum=0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, RATE, weight_decay=0, fused=True),
    ]
    parts, done = [network, *optimisers], 0
    if checkpoint.exists():
        done, *states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    sheets, recent = sheets_from(done), []
    for step in range(done + 1, steps + 1):
        for optimiser in optimisers:
            optimiser.zero_grad()
            optimiser.param_groups[0]["lr"] = RATE * min(step / 50, 1, 0.01 + 1.4 * (1 - step / steps))
        for _ in range(SHEETS_A_STEP):
            loss = losses(network, sheets.next())
            loss.sum().backward()
            recent.append(loss.detach())
        for optimiser in optimisers:
            optimiser.step()
        if step % SAVE_EVERY == 0 or step == steps:
            print(f"Symbols, step {step}: losses {torch.stack(recent).mean(0).numpy().round(3)}", flush=True)
            recent = []
            torch.save([step, *(part.state_dict() for part in parts)], checkpoint)
            inputs = {name: (torch.zeros(3, dtype=torch.int64), {0: "cells"}) for name in ("rows", "columns")}
            inputs = {"ink": (torch.zeros(1, 1, 32, 64), {2: "height", 3: "width"}), **inputs}
            save(network, inputs, ["symbols", "levels", "reach", "features"], SYMBOLS, path)
