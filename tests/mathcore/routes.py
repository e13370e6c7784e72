"""Routes that students take, model-labelled: the form wanted, then each line with the move that follows it."""
# ruff: noqa: E501

_WRITTEN = """
| 3(x+2)=18 > expand | 3x+6=18 > subtract | 3x=12 > divide | x=12/3 > divide-out | x=4 > check
| 3(x+2)=18 > expand | x+2=6 > subtract | x=6-2 > calculate | x=4 > check
| 5x-2=2x+7 > gather | -2=7-3x > subtract | -9=-3x > divide | 3=x > check
| 5x-2=2x+7 > gather | 5x-2x=7+2 > calculate | 5x-2x=9 > collect | 3x=9 > divide | x=3 > check
| x/3+1=4 > subtract | x/3=3 > multiply | x=9 > check
| (x+1)/2=(x-1)/3 > clear-fractions | 3(x+1)=2(x-1) > expand | 3x+3=2x-2 > gather | x+3=-2 > subtract | x=-5 > check
| 7-(x-2)=4 > expand-negative | 7-x+2=4 > collect | 9-x=4 > subtract | -x=-5 > change-signs | x=5 > check
| 4-2x<10 > subtract | -2x<6 > divide-by-negative | x>-3 > check
| 4-2x<10 > subtract | 4<10+2x > subtract | -6<2x > divide | -3<x > check
| 1<2x+1<7 > all-parts | 0<2x<6 > all-parts | 0<x<3 > check
| x+y=5, x-y=1 > subtract-equations | 2x=6 > divide | x=3 > substitute-back | 3+y=5 > subtract | y=2 > check
| 2x+3y=7, 4x-y=7 > match-coefficients | 12x-3y=21 > add-equations | 14x=28 > divide | x=2 > substitute-back | y=1 > check
| 2x+3y=7, 4x-y=7 > match-coefficients | y=4x-7 > substitute | 2x+3(4x-7)=7 > expand | x=2 > substitute-back | y=1 > check
| x^2=5x-6 > make-zero | x^2-5x+6=0 > find-pair | (x-2)(x-3)=0 > zero-product | x=2 or x=3 > check
| x^2+4x-1=0 > formula | (x+2)^2-5=0 > add | (x+2)^2=5 > square-root | x+2=±√5 > subtract | x=-2±√5 > check
| 2x^2=50 > divide | x^2=25 > square-root | x=±5 > check
| c^2=6^2+8^2 > power | c^2=36+64 > calculate | c^2=100 > square-root | c=±10 > check
| a^2+5^2=13^2 > power | a^2+25=169 > subtract | a^2=144 > square-root | a=±12 > check
| sin(30°)=x/10 > multiply | x=10 sin(30°) > function-value | x=5 > check
| cos(60°)=8/x > clear-denominator | x×cos(60°)=8 > divide | x=16 > check
| 2+3×4^2 > power | 2+3×16 > multiply-first | 2+48 > calculate | 50 > finished
| (7-3)×5 > brackets-first | 4×5 > calculate | 20 > finished
| 1/2+1/6 > common-denominator | 6/12+2/12 > combine-numerators | 8/12 > cancel | 2/3 > finished
mixed_number | 2 1/2÷3/4 > improper-fraction | 5/2÷(3/4) > reciprocal | 5/2×(4/3) > multiply-fractions | 10/3 > change-form | 3 1/3 > finished
| √50+√8 > simplify-root | 5√2+2√2 > collect-roots | 7√2 > finished
| √80 > simplify-root | √(16×5) > split-root | 4√5 > finished
scientific | (4×10^5)×(4×10^2) > group-powers-of-ten | 16×10^7 > change-form | 1.6×10^8 > finished
factored | 60 > split-factors | 6×10 > split-factors | 2×2×3×5 > finished
| 6/√3 > rationalise | 6√3/3 > cancel | 2√3 > finished
| (x^3)^2×x^4 > power-of-power | x^6×x^4 > add-indices | x^10 > finished
expanded | (x+3)^2 > expand-power | (x+3)(x+3) > expand-pair | x^2+3x+3x+9 > collect | x^2+6x+9 > finished
factored | 2x^2-18 > common-factor | 2(x^2-9) > difference-of-squares | 2(x-3)(x+3) > finished
factored | 2x^2+7x+3 > split-middle | 2x^2+6x+x+3 > group | 2x(x+3)+(x+3) > common-bracket | (2x+1)(x+3) > finished
| (x^2-1)/(x+1) > factorise-to-cancel | (x-1)(x+1)/(x+1) > cancel | x-1 > finished
"""

ROUTES: list[tuple[str | None, list[tuple[str, str]]]] = [
    (form.strip() or None, [(line, name) for line, _, name in (step.strip().rpartition(" > ") for step in steps)])
    for form, *steps in (route.split("|") for route in _WRITTEN.strip().splitlines())
]
