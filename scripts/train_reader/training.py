"""Trains together the network that finds a line's symbols and the one that arranges them."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from handwriting.local.network import CELL, PARTS, SYMBOL_SIZE
from scripts.train_reader.context import Context
from scripts.train_reader.formulas import SYMBOLS
from scripts.train_reader.saving import save
from scripts.train_reader.sheets import Sheets, Written
from scripts.train_reader.symbols import FEATURES, Network

RATE = 0.0035
SHEETS_A_STEP = 3
SAVE_EVERY = 500
# PyTorch compiles its kernels anew for each size of input, so counts are rounded up.
ROUND_CELLS, ROUND_SYMBOLS = 128, 8
# The shares of symbols that are found in two pieces or look like another, and of sheets seen as one page.
BROKEN, SMUDGED, WHOLE_PAGES = 0.03, 0.04, 0.25


def losses(network: Network, context: Context, sheet: Written) -> Tensor:
    """Of each cell's symbol, its level and its symbol's reach, and then those of `losses_in_context`."""
    rows, columns = np.nonzero(sheet.owners)
    rows, columns = (np.resize(each, -len(each) // -ROUND_CELLS * ROUND_CELLS) for each in (rows, columns))
    owners = sheet.owners[rows, columns]
    wanted = torch.from_numpy(sheet.symbols[owners]).float()
    weights = torch.from_numpy(np.bincount(owners)[owners] ** -0.7).float()
    centres = torch.from_numpy(np.stack([columns, rows] * 2, 1) + 0.5).float()
    ink = torch.from_numpy(sheet.ink)[None, :, :, None].permute(0, 3, 1, 2)
    with torch.autocast("cpu", torch.bfloat16):
        symbols, levels, reach, features = network(ink, torch.from_numpy(rows), torch.from_numpy(columns))
    wanted_reach = torch.asinh((wanted[:, 2:6] - centres) / 2)
    each = [
        functional.cross_entropy(symbols, wanted[:, 0].long(), reduction="none", label_smoothing=0.02),
        0.5 * functional.cross_entropy(levels, wanted[:, 1].long(), reduction="none"),
        2 * functional.smooth_l1_loss(reach, wanted_reach, reduction="none", beta=0.1).mean(1),
    ]
    in_context = losses_in_context(context, features, torch.from_numpy(owners), centres[:, :2], sheet)
    return torch.cat([torch.stack(each) @ weights / weights.sum(), in_context])


def losses_in_context(context: Context, features: Tensor, owners: Tensor, centres: Tensor, sheet: Written) -> Tensor:
    """Of each whole symbol's name, level and holder."""
    symbols = torch.from_numpy(sheet.symbols).float()
    symbols, owners = with_some_broken(symbols, owners, centres)
    seen, owners, counts = owners.unique(return_inverse=True, return_counts=True)
    symbols, numbers = symbols[seen], torch.full([len(symbols)], -1).index_put((seen,), torch.arange(len(seen)))
    pooled = torch.zeros(len(seen), FEATURES).index_add(0, owners, features.float()) / counts[:, None]
    smudge = torch.rand(len(seen), 1) * 0.55 * (torch.rand(len(seen), 1) < SMUDGED)
    pooled = pooled.lerp(pooled[torch.randperm(len(seen))].detach(), smudge)
    pen = torch.rand(1) * 0.3 + 0.1
    boxes = (symbols[:, 2:6] + pen * torch.tensor([-1, -1, 1, 1])) * CELL / SYMBOL_SIZE
    lines = symbols[:, 8] * (torch.rand(1) > WHOLE_PAGES)
    pooled, boxes, lines = (
        functional.pad(each, (0, 0, 0, -len(seen) % ROUND_SYMBOLS)) for each in (pooled, boxes, 1 + lines[:, None])
    )
    with torch.autocast("cpu", torch.bfloat16):
        names, levels, holders = (each[: len(seen)] for each in context(pooled, boxes, lines))
    holder = numbers[symbols[:, 6].long()]
    wanted = torch.where(holder < 0, 0, 1 + holder * len(PARTS) + symbols[:, 7].long())
    return torch.stack([
        0.7 * functional.cross_entropy(names, symbols[:, 0].long(), label_smoothing=0.01),
        functional.cross_entropy(levels, symbols[:, 1].long(), label_smoothing=0.003),
        functional.cross_entropy(holders, wanted),
    ])  # fmt: skip


def with_some_broken(symbols: Tensor, owners: Tensor, centres: Tensor) -> tuple[Tensor, Tensor]:
    """Some symbols are cut in two across their longer side. What they hold stays with the first piece."""
    first, second = symbols.clone(), symbols.clone()
    each = torch.arange(len(symbols))
    axis = (symbols[:, 4:6] - symbols[:, 2:4]).argmax(1)
    start, end = symbols[each, 2 + axis], symbols[each, 4 + axis]
    is_broken = torch.rand(len(symbols)) < BROKEN
    cut = start.lerp(end, torch.where(is_broken, 0.4 + 0.4 * torch.rand(len(symbols)), 1))
    first[each, 4 + axis] = second[each, 2 + axis] = cut
    is_second = is_broken[owners] & (centres[torch.arange(len(owners)), axis[owners]] > cut[owners])
    return torch.cat([first, second]), owners + len(symbols) * is_second


def train_lines(sheets_from: Callable[[int], Sheets], steps: int, checkpoint: Path, folder: Path) -> None:
    """Carries on from the checkpoint, if there is one."""
    network, context = Network(), Context()
    both = nn.ModuleList([network, context])
    named = [*both.named_parameters()]
    is_matrix = {name: each.ndim == 2 and min(each.shape) >= 16 and "answers" not in name for name, each in named}
    matrices, others = ([each for name, each in named if is_matrix[name] == kind] for kind in (True, False))
    optimisers = [
        torch.optim.Muon(matrices, RATE, weight_decay=0.03, momentum=0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, RATE, weight_decay=0, fused=True),
    ]
    parts, done = [both, *optimisers], 0
    if checkpoint.exists():
        done, *states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    sheets, recent = sheets_from(done), []
    for step in range(done + 1, steps + 1):
        for optimiser in optimisers:
            optimiser.zero_grad()
            optimiser.param_groups[0]["lr"] = RATE * min(step / 100, 1, 0.005 + 1.15 * (1 - step / steps))
        for _ in range(SHEETS_A_STEP):
            loss = losses(network, context, sheets.next())
            loss.sum().backward()
            recent.append(loss.detach())
        for optimiser in optimisers:
            optimiser.step()
        if step % SAVE_EVERY == 0 or step == steps:
            print(f"Lines, step {step}: losses {torch.stack(recent).mean(0).numpy().round(3)}", flush=True)
            recent = []
            torch.save([step, *(part.state_dict() for part in parts)], checkpoint)
    export(network, context, folder)


def export(network: Network, context: Context, folder: Path) -> None:
    inputs = {name: (torch.zeros(3, dtype=torch.int64), {0: "cells"}) for name in ("rows", "columns")}
    inputs = {"ink": (torch.zeros(1, 1, 32, 64), {2: "height", 3: "width"}), **inputs}
    save(network, inputs, ["symbols", "levels", "reach", "features"], SYMBOLS, folder / "symbols.onnx")
    inputs = {name: (torch.zeros(3, side), {0: "symbols"}) for name, side in (("features", FEATURES), ("boxes", 4))}
    save(context, inputs, ["names", "levels", "holders"], SYMBOLS, folder / "context.onnx")
