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
