"""The network that finds the symbols in a line."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from handwriting.local.network import LEVELS
from scripts.train_reader.formulas import SYMBOLS

FEATURES = 192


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
