"""Textbook problems, each with a rough sketch."""

from mathcore.proofs import Problem


def problem(points, lines, givens, goal, **more):
    places = {entry[0]: tuple(map(float, entry[1:].split(","))) for entry in points.split()}
    return Problem(points=places, lines=lines.split(), givens=givens.split("; ") if givens else (), goal=goal, **more)


PROBLEMS = {
    "base angles": problem("A5,7 B1,0 C9,0", "AB BC CA", "AB=AC", "∠B=∠C"),
    "median": problem("A5,7 B1,0 C9,0 D5,0", "AB BC CA AD", "AB=AC; D is the midpoint of BC", "AD⊥BC"),
    "kite": problem("A0,0 B3,3 C10,0 D3,-3", "AB BC CD DA", "AB=AD; CB=CD", "∠B=∠D"),
    "base points": problem("A5,6 B0,0 C10,0 D3,0 E7,0", "AB AC BC AD AE", "AB=AC; BD=CE", "AD=AE"),
    "cross": problem("A0,5 B1.5,0 C10,0 D8.5,5 O5,2.5", "AC BD AB CD", "OA=OC; OB=OD", "AB∥CD"),
    "transversal": problem(
        "A0,5 E5.5,5 B10,5 C0,1.5 F3.5,1.5 D10,1.5 G6.7,7.1 H2.3,-0.6",
        "AEB CFD GEFH",
        "∠1=∠2",
        "AB∥CD",
        angles={"1": "GEB", "2": "CFH", "3": "EFD", "4": "AEF"},
    ),
    "bend": problem("A9,6 B0,6 C9,0 D1,0 E4,3.2", "AB BE ED DC", "AB∥CD", "∠BED=∠B+∠D"),
    "angle sum": problem("A3,5 B0,0 C8,0", "AB BC CA", "", "∠BAC+∠ABC+∠ACB=180°", barred=["angle sum of a triangle"]),
    "right": problem("A0,0 B10,0 C7.5,4.3 D2.5,4.3", "AB AC BC AD BD", "∠C=90°; ∠D=90°; AC=BD", "BC=AD"),
    "parallelogram": problem(
        "A2.5,5 B0,0 C8,0 D10.5,5 E5,5 F5.5,0", "AB BC CD AD BE DF", "ABCD is a parallelogram; AE=CF", "BE=DF"
    ),
    "opposite sides": problem("A2.5,5 B0,0 C8,0 D10.5,5", "AB BC CD DA", "AB=CD; AD=BC", "AB∥CD"),
    "rectangle": problem(
        "A0,5 B0,0 C8,0 D8,5 O4,2.5", "AB BC CD DA AC BD", "ABCD is a parallelogram; OA=OB", "ABCD is a rectangle"
    ),
    "height": problem("A0,0 B10,0 C3.3,4.7 D3.3,0", "AB AC BC CD", "∠ACB=90°; CD⊥AB", "AC²=AD·AB"),
    "lengths": problem("A0,3 B0,0 C4,0 D11,9.5", "AB BC CD DA AC", "∠B=90°; AB=3; BC=4; CD=12; AD=13", "∠ACD=90°"),
    "hypotenuse": problem("A0,6 B9,0 C0,0 D4.5,3", "AB BC CA CD", "∠ACB=90°; D是AB的中点", "AB=2CD"),
    "semicircle": problem(
        "O0,0 A-5,0 B5,0 C-1.7,4.7", "AOB AC BC", "AB is a diameter", "∠ACB=90°", circles={"O": "ABC"}
    ),
    "tangents": problem(
        "O0,0 A1.8,2.4 B1.8,-2.4 P5,0", "PA PB", "PA and PB are tangents to the circle", "PA=PB", circles={"O": "AB"}
    ),
    "cyclic": problem(
        "O0,0 A-1,4.9 B-4.6,-2 C4.6,-2 D4,3 E8,-2", "AB BCE CD DA", "", "∠DCE=∠BAD", circles={"O": "ABCD"}
    ),
    "chord": problem("O0,0 A-4,-3 B4,-3 M0,-3", "AB OM", "OM⊥AB", "AM=BM", circles={"O": "AB"}),
    "bisector": problem("O0,0 P8,3 A8,0 B6,5.3", "OA OB OP PA PB", "OP平分∠AOB; PA⊥OA; PB⊥OB", "PA=PB"),
    # The figure happens to be isosceles, which is not given.
    "looks isosceles": problem("A5,7 B1,0 C9,0 D5,0", "AB BC CA AD", "BD=CD", "AD⊥BC"),
    "ssa": problem("A0,0 B3,3 C10,0 D3,-3", "AB BC CD DA AC", "AB=AD; ∠ACB=∠ACD", "BC=DC"),
    "false ssa": problem("A5,5 B0,0 C8,0 D2,0", "AB AC AD BDC", "AD=AC", "∠ADC=∠ACD"),
    "equal angles": problem("A5,7 B1,0 C9,0", "AB BC CA", "∠B=∠C", "AB=AC"),
}

# Longer ones, of the kind that is set for homework.
EXERCISES = {
    "shifted": problem("A2,5 B0,0 C6,0 D6,5 E4,0 F10,0", "BECF AB AC DE DF", "AB=DE; AC=DF; BE=CF", "AB∥DE"),
    "overlap": problem("A5,8 B0,0 C10,0 D2,3.2 E8,3.2 O5,2", "ADB AEC BC BOE COD", "AB=AC; AD=AE", "OB=OC"),
    "two heights": problem("A5,9 B0,0 C10,0 D7.6,4.2 E2.4,4.2", "AEB ADC BC BD CE", "BD⊥AC; CE⊥AB; BD=CE", "AB=AC"),
    "bisector and parallel": problem(
        "A3,6 B0,0 C9,0 D5.6,3.4 E1.7,3.4", "AEB ADC BC BD DE", "BD平分∠ABC; DE∥BC", "EB=ED"
    ),
    "three squares": problem(
        "A0,3 B7,4 C4,0 D0,0 E7,0", "DCE AD BE AC BC AB", "∠ACB=90°; AC=BC; AD⊥DE; BE⊥DE", "DE=AD+BE"
    ),
    "hands": problem(
        "A0,0 C6,0 B10,0 D3,5.2 E8,3.46", "ACB AD DC CE EB AE BD", "△ACD is equilateral; △BCE is equilateral", "AE=BD"
    ),
    "diagonal points": problem(
        "A2,5 B0,0 C8,0 D10,5 E3.5,3.75 F6.5,1.25",
        "AB BC CD DA AEFC BE BF DE DF",
        "ABCD is a parallelogram; AE=CF",
        "BEDF is a parallelogram",
    ),
    "through the centre": problem(
        "A2,5 B0,0 C8,0 D10,5 O5,2.5 E4,5 F6,0", "AB BFC CD AED AOC BOD EOF", "ABCD is a parallelogram", "OE=OF"
    ),
    "square": problem(
        "A0,8 B0,0 C8,0 D8,8 E3,0 F8,3 G2.63,0.99", "AB BEC CFD DA AGE BGF", "ABCD is a square; BE=CF", "AE⊥BF"
    ),
    "rhombus": problem(
        "A3,7 B0,0 C10,0 D4.3,0 E1.7,4 F6,4", "AEB AFC BDC AD DE DF", "AD平分∠BAC; DE∥AC; DF∥AB", "AEDF is a rhombus"
    ),
    "midpoints": problem(
        "A2,6 B0,0 C10,0 D8,8 E1,3 F5,0 G9,4 H5,7",
        "AEB BFC CGD DHA EF FG GH HE",
        "E, F, G, H are the midpoints of AB, BC, CD, DA",
        "EFGH is a parallelogram",
    ),
    "crossing chords": problem(
        "O0,0 A-4.6,2 B4.9,1 C-1,4.9 D-2.5,-4.3 P-1.5,1.7", "APB CPD", "", "PA·PB=PC·PD", circles={"O": "ABCD"}
    ),
    "new tangent": problem(
        "O0,0 A-5,0 B5,0 C2.5,4.33 D-1.25,6.5",
        "AOB AC AD CD",
        "AB是⊙O的直径; AC平分∠DAB; AD⊥CD",
        "CD是⊙O的切线",
        circles={"O": "ABC"},
    ),
    "two bisectors": problem(
        "A0,5 E4,5 B10,5 C0,0 F2,0 D10,0 G5.7,2.5", "AEB CFD EF EG FG", "AB∥CD; EG平分∠BEF; FG平分∠EFD", "EG⊥FG"
    ),
    "exterior bisector": problem(
        "A3,5 B0,0 C6,0 E4.5,7.5 D8,5", "BAE BC AC AD", "AD平分∠EAC; AD∥BC", "AB=AC", angles={"1": "EAD", "2": "DAC"}
    ),
    "golden": problem("A3,9.2 B0,0 C6,0 D4.85,3.5", "AB BC ADC BD", "AB=AC; ∠A=36°; BD平分∠ABC", "AD=BC"),
    "incentre": problem("A3,7 B0,0 C10,0 O3.9,2.5", "AB BC CA BO CO", "BO平分∠ABC; CO平分∠ACB", "∠BOC=90°+∠A/2"),
    "cut": problem("A3,8 B0,0 C10,0 D1.2,3.2 E7.2,3.2 F4,0", "ADB AEC BFC DE EF", "DE∥BC; EF∥AB", "△ADE∽△EFC"),
    "two rights": problem(
        "A0,0 C10,0 B2,4 D2.9,-4.55 M5,0 N2.45,-0.27",
        "AB BC CD DA AMC BND MN",
        "∠ABC=90°; ∠ADC=90°; M是AC的中点; N是BD的中点",
        "MN⊥BD",
    ),
    "trapezium": problem("A2,4 B0,0 C10,0 D8,4", "AB BC CD DA", "AD∥BC; AB=DC", "∠B=∠C"),
    "double angle": problem("A2.5,4.33 B0,0 C10,0 D3.66,0", "AB BDC CA AD", "AD平分∠BAC; ∠B=2∠C", "AC=AB+BD"),
    "equal chords": problem("O0,0 A-4,3 B-4,-3 C2,4.6 D4.9,-0.7", "AB CD", "AB=CD", "∠AOB=∠COD", circles={"O": "ABCD"}),
}
