"""The network that sees a line's symbols together, and says how they are arranged."""

import torch
from torch import Tensor, nn

from handwriting.local.network import LEVELS, PARTS
from scripts.train_reader.formulas import SYMBOLS
from scripts.train_reader.symbols import FEATURES

WIDTH, HEADS, LAYERS, PAIR = 128, 4, 4, 24


class Layer(nn.Module):
    """Attention that is steered by where each other symbol stands, and also learns where those it chose stand."""

    def __init__(self) -> None:
        super().__init__()
        self.asking = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.steering = nn.Linear(PAIR, HEADS)
        self.telling = nn.Linear(WIDTH + HEADS * PAIR, WIDTH)
        self.thinking = nn.Sequential(
            nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH)
        )

    def forward(self, symbols: Tensor, pairs: Tensor, barred: Tensor | float) -> Tensor:
        queries, keys, values = self.asking(symbols).view(-1, 3, HEADS, WIDTH // HEADS).permute(1, 2, 0, 3).unbind()
        scores = 0.12 * queries @ keys.transpose(1, 2) + 3 * self.steering(pairs).permute(2, 0, 1) + barred
        shares = scores.softmax(2)
        heard = torch.cat([(shares @ values).transpose(0, 1), shares.transpose(0, 1) @ pairs], 2)
        symbols = symbols + self.telling(heard.flatten(1))
        return symbols + self.thinking(symbols)


class Context(nn.Module):
    """Boxes are in heights of an ordinary symbol. Only their sizes and the distances between them count."""

    def __init__(self) -> None:
        super().__init__()
        self.looks = nn.Sequential(nn.LayerNorm(FEATURES), nn.Dropout(0.1), nn.Linear(FEATURES, WIDTH))
        self.sizes = nn.Linear(2, WIDTH)
        self.pairs = nn.Sequential(nn.Linear(12, 48), nn.ReLU(), nn.Linear(48, PAIR), nn.ReLU())
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.norm = nn.LayerNorm(WIDTH)
        self.answers = nn.Linear(WIDTH, len(SYMBOLS) + len(LEVELS) + 1)
        self.held, self.holding, self.between = nn.Linear(WIDTH, 48), nn.Linear(WIDTH, 48), nn.Linear(PAIR, 48)
        self.parts = nn.Linear(48, len(PARTS))

    def forward(self, features: Tensor, boxes: Tensor, lines: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        """Each symbol's name and level, and its holder: none, and then each of PARTS of each symbol.

        Symbols on different `lines` do not see each other.
        """
        barred = 0.0 if lines is None else -100.0 * (lines != lines.T)
        starts, ends = boxes[:, :2], boxes[:, 2:]
        middles, sizes = (starts + ends) / 2, torch.log(ends - starts + 0.12)
        own = torch.cat([starts, ends, middles, starts, ends, sizes], 1)
        others = torch.cat([starts, ends, middles, ends, starts, sizes], 1)
        apart = others[None] - own[:, None]
        pairs = self.pairs(apart.sign() * torch.log(1 + 3 * apart.abs()))
        symbols = self.looks(features) + self.sizes(sizes)
        for layer in self.layers:
            symbols = layer(symbols, pairs, barred)
        symbols = self.norm(symbols)
        names, levels, free = self.answers(symbols).float().split([len(SYMBOLS), len(LEVELS), 1], 1)
        holders = self.parts((self.held(symbols)[:, None] + self.holding(symbols) + self.between(pairs)).relu()).float()
        return names, levels, torch.cat([free, (3 * holders.permute(2, 0, 1) + barred).permute(1, 2, 0).flatten(1)], 1)
