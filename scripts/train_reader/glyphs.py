"""Real handwritten symbols from several collections, all as pen strokes one unit high or wide."""

import json
import re
import string
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from handwriting.local.network import CHINESE, FOREIGN
from scripts.pen import Stroke, drawings, one_symbol

Glyph = list[Stroke]
Labelled = Iterator[tuple[str, Glyph]]
# For each symbol, its glyphs from each collection.
Bank = dict[str, dict[str, list[Glyph]]]

MOST_OF_A_KIND = 2500
DETEXIFY = {
    "α": "alpha", "β": "beta", "π": "pi", "θ": "theta", "∠": "angle", "≈": "approx thickapprox", "≅": "cong",
    "△": "triangle bigtriangleup vartriangle", "÷": "div textdiv", "×": "times texttimes", "±": "pm textpm",
    "≤": "leq leqslant", "≥": "geq geqslant", "≠": "neq", "<": "textless", ">": "textgreater", "%": "percent",
    "∞": "infty", "∈": "in", "∪": "cup", "∵": "because", "∴": "therefore", "⊥": "perp bot", "∥": "parallel",
    "∽": "sim backsim", "°": "circ degree textdegree", "[": "lbracket", "]": "rbracket", "{": "lbrace textbraceleft",
    "}": "rbrace textbraceright", "|": "mid textbar", "/": "slash textfractionsolidus diagup", "l": "ell",
    "-": "textminus textendash textemdash dash-dash", "x": "chi varkappa times texttimes mathcal-lbrace-x-rbrace",
    "2": "texttwosuperior", "3": "textthreesuperior", "1": "textonesuperior", "w": "omega", "k": "kappa", "p": "rho",
    FOREIGN: "sum int rightarrow forall exists lambda sigma phi psi mu nabla subset hash bigstar checkmark square xi",
    **{letter: f"mathcal-lbrace-{letter.lower()}-rbrace" for letter in "ABcDEFHLMNpRsuvz"},
}  # fmt: skip
BHMSDS = {"plus": "+", "minus": "-", "slash": "/"}
TYPEFACES = ("DejaVuS*.ttf", "Liberation*.ttf")
PRINTED = "0123456789abcdefghijklmnpqrstuvwxyzABCDEFGHLMNPQRSTπ+×÷()[]<>≤≥≠≈±%/?!"


def folded(symbol: str) -> str:
    """These capitals differ from their small letters only in size."""
    return symbol.lower() if symbol in "CKOPSUVWXZ" else symbol


def normalised(strokes: Glyph) -> Glyph:
    points = np.vstack(strokes)
    corner, side = points.min(0), max(1e-6, np.ptp(points, axis=0).max())
    # A stroke of one point would not be drawn.
    return [((stroke.repeat(1 + (len(stroke) == 1), 0) - corner) / side).astype(np.float32) for stroke in strokes]


def thinning_tables() -> list[np.ndarray]:
    """Zhang and Suen's two passes: whether a pixel stays, for each set of neighbours clockwise from the north."""
    around = (np.arange(256)[:, None] >> np.arange(8)) & 1
    is_edge = (around.sum(1) >= 3) & (around.sum(1) <= 6) & ((np.roll(around, -1, 1) > around).sum(1) == 1)
    north, east, south, west = around[:, ::2].T
    passes = (east * south * (north | west), north * west * (east | south))
    return [(~(is_edge & (each == 0))).astype(np.uint8) for each in passes]


THINNING = thinning_tables()
NEIGHBOURS = np.array([[128, 1, 2], [64, 0, 4], [32, 16, 8]], np.float32)


def centre_lines(ink: np.ndarray) -> Glyph:
    """The path of the pen, so that a scanned glyph can be redrawn at any size with any pen."""
    thin, before = np.pad(ink.astype(np.uint8), 1), -1
    while (count := cv2.countNonZero(thin)) != before:
        before = count
        for table in THINNING:
            thin &= cv2.LUT(cv2.filter2D(thin, -1, NEIGHBOURS), table)
    outlines = [cv2.approxPolyDP(each, 0.9, True)[:, 0] for each in cv2.findContours(thin, cv2.RETR_LIST, 1)[0]]
    return [np.vstack([outline, outline[:1]]) for outline in outlines]


def enlarged(grey: np.ndarray) -> np.ndarray:
    return (
        cv2.GaussianBlur(cv2.resize(np.pad(grey, 1), None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC), (3, 3), 0) > 140
    )


def emnist(folder: Path) -> Labelled:
    index = json.loads((folder / "emnist-byclass/test.json").read_text())
    sheets = [np.asarray(Image.open(folder / "emnist-byclass" / name).convert("L")) for name in index["files"]]
    tiles = np.concatenate([s.reshape(len(s) // 28, 28, -1, 28).swapaxes(1, 2).reshape(-1, 28, 28) for s in sheets])
    counts: dict[int, int] = defaultdict(int)
    for tile, label in zip(tiles, index["id"], strict=False):
        counts[label] += 1
        if counts[label] <= (MOST_OF_A_KIND if label < 10 else 1200):
            symbol, strokes = chr(index["mapping"][label]), centre_lines(enlarged(tile))
            is_upright_stroke = strokes and np.ptp(np.vstack(strokes)[:, 0]) < 14
            # An undotted i or a plain I is just a 1.
            if not (symbol in "ij" and len(strokes) < 2) and not (symbol == "I" and is_upright_stroke):
                yield folded(symbol), strokes


def bhmsds(folder: Path) -> Labelled:
    for path in sorted(folder.glob("symbols/*[0-3].png")):
        if (name := path.stem.split("-")[0]) != "dot":
            yield BHMSDS.get(name, name), centre_lines(enlarged(255 - np.asarray(Image.open(path))))


def pendigits(folder: Path) -> Labelled:
    for path in sorted(folder.glob("data/pendigits-t*")):
        for segment in path.read_text().split(".SEGMENT")[1:]:
            strokes = [np.array(each.split(), float) for each in re.findall(r"PEN_DOWN([-\d\s]+)", segment)]
            yield segment.split('"')[1], [stroke.reshape(-1, 2) * (1, -1) for stroke in strokes if len(stroke)]


def uji(folder: Path) -> Labelled:
    """This copy has each character as a coloured plot, stretched to fill its axes. Its file names lose the case."""
    order = string.ascii_letters + string.digits
    for path in sorted(folder.glob("images/*/*.png")):
        symbol = order[int(path.stem[:6]) % len(order)]
        is_coloured = np.ptp(np.asarray(Image.open(path).convert("RGB"))[:, :375], axis=2) > 60
        thickened = cv2.dilate(is_coloured.astype(np.uint8), np.ones((5, 5), np.uint8))
        aspect = 0.45 if symbol in "1ijlIf" else 1.4 if symbol in "mwW" else 1 if symbol in "acenorsuvxzM" else 0.68
        yield folded(symbol), [stroke * (aspect / 1.44, 1) for stroke in centre_lines(thickened[::3, ::3])]


def detexify(folder: Path) -> Labelled:
    source = folder / "packages/data/source"
    rejected = json.loads((source / "reviews/rejected-samples.json").read_text())["rejected"]
    for path in sorted(source.glob("samples/latex/*/*.jsonl")):
        name = path.stem.rsplit("-", 1)[0]
        for symbol in (symbol for symbol, names in DETEXIFY.items() if name in names.split()):
            for sample in map(json.loads, path.read_text().splitlines()):
                is_capital = sample["symbolId"].endswith((":Pi", ":Theta", ":Omega", ":Cup"))
                # Only the old database has stated terms.
                is_licensed = sample["source"]["kind"] == "legacy-detexify-db"
                if is_licensed and sample["id"] not in rejected and not is_capital:
                    yield symbol, [np.array([(p["x"], p["y"]) for p in stroke]) for stroke in sample["strokes"]]


def typeset(character: str, font: ImageFont.FreeTypeFont) -> Glyph:
    left, top, right, bottom = map(int, font.getbbox(character))
    picture = Image.new("L", (right - left + 4, bottom - top + 4))
    ImageDraw.Draw(picture).text((2 - left, 2 - top), character, 255, font)
    return centre_lines(np.asarray(picture) > 110)


def printed(fonts: Path) -> Labelled:
    """Sums are often printed, with only the answer written in."""
    for path in sorted(path for pattern in TYPEFACES for path in fonts.rglob(pattern)):
        font = ImageFont.truetype(path, 56)
        yield from ((folded(character), typeset(character, font)) for character in PRINTED)
    font = ImageFont.truetype(next(fonts.rglob("NotoSansCJK-Regular.ttc")), 56)
    commonest = (bytes([row, cell]).decode("gb2312") for row in range(0xB0, 0xD7) for cell in range(0xA1, 0xFF, 3))
    yield from ((CHINESE, typeset(character, font)) for character in commonest)


def handwriting_fonts(folder: Path) -> Labelled:
    """Each is one person's hand, or the joined-up letters that one country's schools teach. Capitals are too ornate."""
    for path in sorted(folder.glob("@fontsource/*/files/*-latin-400-normal.woff")):
        font = ImageFont.truetype(path, 100)
        font = font.font_variant(size=round(2700 / -font.getbbox("a", anchor="ls")[1]))
        stem = np.vstack(typeset("l", font))
        upright = np.array([[1, 0], [-0.8 * np.polyfit(stem[:, 1], stem[:, 0], 1)[0].clip(-0.7, 0), 1]])
        for character in string.ascii_lowercase + string.digits + "()[]":
            yield character, [stroke @ upright for stroke in typeset(character, font)]


def drawn(random: np.random.Generator) -> Labelled:
    """Our own drawings add the joined-up and continental forms that the collections lack."""
    for symbol in drawings():
        yield from ((symbol, one_symbol(symbol, random)) for _ in range(120 * len(drawings()[symbol])))


def gathered(sources: Path, fonts: Path, random: np.random.Generator) -> Bank:
    collections = {
        "emnist": emnist(sources / "emnist-packed"),
        "bhmsds": bhmsds(sources / "bhmsds"),
        "pendigits": pendigits(sources / "pendigits-hmm"),
        "uji": uji(sources / "Images-of-UJI-Pen"),
        "detexify": detexify(sources / "detexify-next"),
        "fonts": handwriting_fonts(sources / "node_modules"),
        "printed": printed(fonts),
        "drawn": drawn(random),
    }
    bank: Bank = defaultdict(lambda: defaultdict(list))
    for name, glyphs in collections.items():
        for symbol, strokes in glyphs:
            if strokes and len(strokes) < (30 if symbol == CHINESE else 7):
                bank[symbol][name].append(normalised(strokes))
        if not any(name in kinds for kinds in bank.values()):
            raise FileNotFoundError(f"No glyphs of {name} were found under {sources}.")
    return {symbol: dict(kinds) for symbol, kinds in bank.items()}
