"""The things and places that each of a student's interests brings to a story."""

from typing import NamedTuple

from curriculum.generators import Noun


class Hobby(NamedTuple):
    goods: Noun
    cheapest: int
    dearest: int
    collectable: Noun
    # Somewhere to visit, which charges for entry.
    club: Noun
    # A school society.
    society: Noun
    # How time is spent: "spends 20 minutes ...".
    pastime: Noun
    # A rectangle some metres across.
    ground: Noun
    # Something upright, of about the height of a house.
    upright: Noun


HOBBIES = {
    "sport": Hobby(
        Noun("football"), 12, 30, Noun("player card"),
        Noun("climbing wall"), Noun("football club"), Noun("training"),
        Noun("training pitch"), Noun("floodlight"),
    ),
    "animals": Hobby(
        Noun("bird feeder"), 6, 18, Noun("animal sticker"),
        Noun("zoo"), Noun("wildlife club"), Noun("watching birds"),
        Noun("goat pen"), Noun("birdwatching tower"),
    ),
    "music": Hobby(
        Noun("songbook"), 8, 20, Noun("guitar pick"),
        Noun("music studio"), Noun("choir"), Noun("playing the piano"),
        Noun("concert stage"), Noun("speaker tower"),
    ),
    "space": Hobby(
        Noun("model rocket"), 12, 30, Noun("mission badge"),
        Noun("planetarium"), Noun("space club"), Noun("watching the stars"),
        Noun("launch pad"), Noun("rocket on display"),
    ),
    "games": Hobby(
        Noun("puzzle"), 8, 24, Noun("game card"),
        Noun("games café"), Noun("chess club"), Noun("playing chess"),
        Noun("maze"), Noun("slide tower"),
    ),
    "food": Hobby(
        Noun("pizza"), 9, 20, Noun("recipe card"),
        Noun("cookery school"), Noun("baking club"), Noun("baking"),
        Noun("vegetable plot"), Noun("grain silo"),
    ),
    "art": Hobby(
        Noun("sketchbook"), 4, 14, Noun("crayon"),
        Noun("pottery studio"), Noun("painting club"), Noun("drawing"),
        Noun("gallery floor"), Noun("sculpture"),
    ),
    "nature": Hobby(
        Noun("fern"), 5, 16, Noun("shell"),
        Noun("botanical garden"), Noun("gardening club"), Noun("gardening"),
        Noun("flower garden"), Noun("pine tree"),
    ),
    "architecture": Hobby(
        Noun("model bridge"), 12, 30, Noun("building block"),
        Noun("model workshop"), Noun("design club"), Noun("building models"),
        Noun("courtyard"), Noun("clock tower"),
    ),
    "travel": Hobby(
        Noun("guidebook"), 8, 20, Noun("postcard"),
        Noun("railway museum"), Noun("hiking club"), Noun("reading maps"),
        Noun("camping pitch"), Noun("lighthouse"),
    ),
}  # fmt: skip
