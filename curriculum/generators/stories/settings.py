"""What each of a student's interests brings to a story, with the range of each real size and price.

An interest is left out of a table whose stories do not suit it. Lengths are in metres.
"""

from typing import NamedTuple

from curriculum.generators import Noun


class Hobby(NamedTuple):
    # Something to buy, and what one costs.
    goods: Noun
    cheapest: int
    dearest: int
    # Something small and cheap, of which a child may own hundreds.
    things: Noun
    society: Noun
    # How time is spent: "spends 20 minutes ...".
    pastime: Noun


class Place(NamedTuple):
    place: Noun
    # What a child pays to go in.
    cheapest: int
    dearest: int


class Ground(NamedTuple):
    """A rectangle out of doors, or a floor. Its sides are within the range."""

    ground: Noun
    shortest: int
    longest: int


class Upright(NamedTuple):
    upright: Noun
    lowest: int
    highest: int


HOBBIES = {
    "sport": Hobby(Noun("football"), 12, 30, Noun("player card"), Noun("football club"), Noun("training")),
    "animals": Hobby(Noun("bird feeder"), 6, 18, Noun("animal sticker"), Noun("wildlife club"), Noun("watching birds")),
    "music": Hobby(Noun("songbook"), 8, 20, Noun("concert photo"), Noun("choir"), Noun("playing the piano")),
    "space": Hobby(Noun("model rocket"), 12, 30, Noun("mission badge"), Noun("space club"), Noun("building rockets")),
    "games": Hobby(Noun("puzzle"), 8, 24, Noun("game card"), Noun("chess club"), Noun("playing chess")),
    "food": Hobby(Noun("cookbook"), 9, 20, Noun("recipe card"), Noun("baking club"), Noun("baking")),
    "art": Hobby(Noun("sketchbook"), 4, 14, Noun("art card"), Noun("painting club"), Noun("drawing")),
    "nature": Hobby(Noun("fern"), 5, 16, Noun("shell"), Noun("gardening club"), Noun("gardening")),
    "architecture": Hobby(
        Noun("model bridge"), 12, 30, Noun("building block"), Noun("design club"), Noun("building models")
    ),
    "travel": Hobby(Noun("guidebook"), 8, 20, Noun("postcard"), Noun("hiking club"), Noun("hiking")),
}

# Large enough for a whole year group, and worth a coach.
OUTINGS = {
    "sport": Place(Noun("stadium"), 8, 20),
    "animals": Place(Noun("zoo"), 8, 20),
    "music": Place(Noun("concert hall"), 10, 25),
    "space": Place(Noun("planetarium"), 6, 15),
    "food": Place(Noun("fruit farm"), 5, 12),
    "art": Place(Noun("art museum"), 5, 14),
    "nature": Place(Noun("botanical garden"), 5, 14),
    "architecture": Place(Noun("castle"), 6, 16),
    "travel": Place(Noun("railway museum"), 5, 14),
}

# Near home, and paid for at each visit.
VENUES = {
    "sport": Place(Noun("climbing wall"), 9, 20),
    "animals": Place(Noun("riding school"), 20, 36),
    "music": Place(Noun("music studio"), 10, 24),
    "games": Place(Noun("games café"), 8, 15),
    "food": Place(Noun("cookery school"), 15, 30),
    "art": Place(Noun("pottery studio"), 12, 26),
    "architecture": Place(Noun("model workshop"), 9, 20),
}

# Each can be fenced, widened or drawn to scale.
GROUNDS = {
    "sport": Ground(Noun("training pitch"), 15, 45),
    "animals": Ground(Noun("goat pen"), 5, 20),
    "games": Ground(Noun("playground"), 10, 36),
    "food": Ground(Noun("vegetable plot"), 4, 18),
    "nature": Ground(Noun("flower garden"), 4, 20),
    "architecture": Ground(Noun("courtyard"), 8, 26),
    "travel": Ground(Noun("campsite"), 18, 48),
}

# Those that people walk through, and so may have a path.
GARDENS = {interest: GROUNDS[interest] for interest in ("games", "food", "nature", "architecture", "travel")}
# Small enough for an area to be factorised in the head.
PLOTS = {interest: ground for interest, ground in GROUNDS.items() if ground.longest <= 20}

# Too tall to measure with a tape.
LANDMARKS = {
    "sport": Upright(Noun("floodlight"), 12, 30),
    "animals": Upright(Noun("birdwatching tower"), 8, 20),
    "space": Upright(Noun("rocket on display"), 20, 56),
    "food": Upright(Noun("grain silo"), 12, 30),
    "art": Upright(Noun("sculpture"), 6, 16),
    "nature": Upright(Noun("pine tree"), 9, 30),
    "architecture": Upright(Noun("clock tower"), 18, 48),
    "travel": Upright(Noun("lighthouse"), 16, 45),
}

# Held up by cables.
MASTS = {
    "sport": Upright(Noun("flagpole"), 6, 16),
    "music": Upright(Noun("speaker tower"), 6, 14),
    "space": Upright(Noun("radio mast"), 12, 40),
    "travel": Upright(Noun("ship's mast"), 8, 24),
}
