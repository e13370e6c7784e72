"""What is true of each figure, as equations between its named quantities. Angles are in degrees."""

import re
from collections.abc import Mapping

_FUNCTIONS = frozenset({"sin", "cos", "tan", "arctan", "arcsin", "arccos"})

SHAPES: Mapping[str, tuple[str, ...]] = {
    "straight line": ("first + second = 180",),
    "right angle on a straight line": ("first + 90 + second = 180",),
    "full turn": ("first + second + third = 360",),
    "corresponding angles": ("first = second",),
    "alternate angles": ("first = second",),
    "co-interior angles": ("first + second = 180",),
    "zigzag between parallels": ("upper + lower + reflex = 360", "bend + reflex = 360"),
    "triangle angles": ("first + second + third = 180",),
    "isosceles angles": ("apex + 2*base = 180",),
    "bisected triangle": ("A + B + C = 180", "A/2 + C + ADC = 180"),
    "quadrilateral angles": ("A + B + C + D = 360",),
    "pentagon angles": ("A + B + C + D + E = 540",),
    "hexagon angles": ("A + B + C + D + E + F = 720",),
    "regular polygon": ("interior + exterior = 180", "sides*exterior = 360"),
    "inscribed angle": ("centre = 2*edge",),
    "angle in a semicircle": ("first + second + 90 = 180",),
    "cyclic quadrilateral": ("angle + opposite = 180",),
    "tangent and secant": ("centre + outside + 90 = 180", "centre = 2*edge"),
    "rectangle": ("area = length*width", "perimeter = 2*(length + width)"),
    "square": ("area = side^2", "perimeter = 4*side", "diagonal^2 = 2*side^2"),
    "L shape": (
        "top + across = length",
        "side + up = height",
        "area = length*height - across*up",
        "perimeter = length + side + across + up + top + height",
    ),
    "triangle": ("area = base*height/2",),
    "isosceles triangle": ("height^2 + (base/2)^2 = side^2", "area = base*height/2"),
    "parallelogram": ("area = base*height",),
    "trapezium": ("area = (top + base)*height/2",),
    "kite": ("area = across*down/2",),
    "circle": ("diameter = 2*radius", "circumference = π*diameter", "area = π*radius^2"),
    "semicircle": ("diameter = 2*radius", "perimeter = π*radius + diameter", "area = π*radius^2/2"),
    "ring": ("inner + width = outer", "area = π*width*(outer + inner)"),
    "sector": (
        "arc = angle*π*radius/180",
        "area = arc*radius/2",
        "area = angle*π*radius^2/360",
        "perimeter = arc + 2*radius",
    ),
    "cube": ("surface = 6*edge^2", "volume = edge^3", "edges = 12*edge", "diagonal^2 = 3*edge^2"),
    "cuboid": (
        "volume = length*width*height",
        "surface = 2*(length*width + width*height + height*length)",
        "edges = 4*(length + width + height)",
        "diagonal^2 = length^2 + width^2 + height^2",
    ),
    "prism": ("volume = section*length",),
    "pyramid": ("volume = base*height/3",),
    "square pyramid": (
        "volume = side^2*height/3",
        "slant^2 = height^2 + side^2/4",
        "edge^2 = height^2 + side^2/2",
        "surface = side^2 + 2*side*slant",
    ),
    "triangular prism": (
        "volume = base*height*length/2",
        "slope^2 = base^2 + height^2",
        "surface = base*height + (base + height + slope)*length",
    ),
    "cylinder": (
        "diameter = 2*radius",
        "volume = π*radius^2*height",
        "curved = π*diameter*height",
        "surface = curved + 2*π*radius^2",
    ),
    "cone": (
        "slant^2 = radius^2 + height^2",
        "volume = π*radius^2*height/3",
        "diameter = 2*radius",
        "curved = π*radius*slant",
        "surface = curved + π*radius^2",
        "angle*slant = 360*radius",
    ),
    "sphere": ("diameter = 2*radius", "volume = 4*π*radius^3/3", "surface = 4*π*radius^2"),
    "two sides and their angle": (
        "third^2 = first^2 + second^2 - 2*first*second*cos(angle*π/180)",
        "area = first*second*sin(angle*π/180)/2",
        "angle = arccos((first^2 + second^2 - third^2)/(2*first*second))*180/π",
    ),
    "sides and opposite angles": (
        "first*sin(other*π/180) = second*sin(angle*π/180)",
        "angle = arcsin(first*sin(other*π/180)/second)*180/π",
    ),
    "similar triangles": ("DE/AB = EF/BC", "DEF/ABC = (EF/BC)^2"),
    "nested triangles": ("AB = AD + DB", "DE/BC = AD/AB"),
    "right triangle": (
        "hypotenuse^2 = opposite^2 + adjacent^2",
        "sine = opposite/hypotenuse",
        "cosine = adjacent/hypotenuse",
        "tangent = opposite/adjacent",
        "sine = sin(angle*π/180)",
        "cosine = cos(angle*π/180)",
        "tangent = tan(angle*π/180)",
        "angle = arctan(tangent)*180/π",
    ),
}


def quantities_in(figure: str) -> frozenset[str]:
    return frozenset(re.findall("[A-Za-z]+", " ".join(SHAPES[figure]))) - _FUNCTIONS
