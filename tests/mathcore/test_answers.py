"""Each table row is `key ¦ response`, with several responses between ‖ signs."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mathcore import answer_signature, check_answer, has_form, parse, read_answer, same_answer


def rows(table):
    lines = [[cell.strip() for cell in line.split("¦")] for line in table.strip().splitlines()]
    return [(*line[:-1], response.strip()) for line in lines for response in line[-1].split("‖")]


@pytest.mark.parametrize(
    ("key", "response"),
    rows(r"""
    24 ¦ twenty-four ‖ 二十四 ‖ 24. ‖ +24 ‖ 024 ‖ 4×6=24 ‖ n = 48/2 = 24 ‖ Ans: 24 ‖ 答案：24 ‖ 24 (apples) ‖ 24（个）
    24 ¦ I think it's 24 ‖ There are 24 children in the class. ‖ 他今年24岁
    24 ¦ 至少需要24辆车 ‖ \boxed{24} ‖ $24 ‖ 24 people
    24 ¦ Tom has 24 more sweets than Sam ‖ x的值为24 ‖ ∴x=24 ‖ 解得x=24 ‖ AB=24 ‖ ∠ABC=24° ‖ S△ABC=24 ‖ S阴影=24 ‖ 4x6
    150 ¦ one hundred and fifty ‖ 一百五十 ‖ 一百五 ‖ 答：一共有一百五十人。 ‖ \text{答：}150\text{人}
    3/4 ¦ three quarters ‖ 四分之三 ‖ 百分之七十五 ‖ ¾ ‖ 3 out of 4 ‖ P(red)=3/4 ‖ tan B = 3/4 ‖ .75 ‖ 75 percent ‖ 3÷4
    5/2 ¦ two and a half ‖ 二点五 ‖ 2又1/2 ‖ 2\tfrac{1}{2} ‖ 2 ½ ‖ 2{,}5 ‖ 2 and a half
    -6 ¦ minus 6 ‖ negative six ‖ 负6 ‖ 零下6 ‖ —6 ‖ (-6) ‖ - 6 ‖ the answer is -6 ‖ 结果是-6
    2/11 ¦ 0.181818... ‖ 0.(18) ‖ 0.\dot1\dot8 ‖ 0.1̇8̇ ‖ 0.\overline{18}
    x=2 or x=5 ¦ 5, 2 ‖ x=2,5 ‖ x=2 and x=5 ‖ x1=5,x2=2 ‖ {2,5}
    x=2 or x=5 ¦ x∈{2,5} ‖ 2和5 ‖ 2、5 ‖ x=2；x=5 ‖ The roots are 2 and 5
    x=2 or x=5 ¦ x=2\text{ or }x=5 ‖ x=2\lor x=5 ‖ x=(7±3)/2 ‖ (x-2)(x-5)=0 ‖ 2个或5个 ‖ x=2 OR 5 ‖ either 2 or 5
    x=3 ¦ x₁=3，x₂=-8（舍去） ‖ x = -8 (rejected) or x = 3 ‖ x=3（舍去负值） ‖ £3
    x=3 ¦ x₁=x₂=3 ‖ 3=x ‖ {3} ‖ x is 3 ‖ x等于3 ‖ 方程的解为x=3
    x=1, y=4 ¦ (1,4) ‖ (x,y)=(1,4) ‖ y=4 and x=1 ‖ \begin{cases}x=1\\y=4\end{cases} ‖ {x=1, y=4 ‖ x=1 y=4
    (1,4), (4,1) ¦ (4,1) or (1,4) ‖ x=1,y=4 or x=4,y=1 ‖ x₁=4,y₁=1,x₂=1,y₂=4 ‖ (1,4)和(4,1)
    (2,4) ¦ A(2,4) ‖ 点A（2，4） ‖ x=2, y=4 ‖ (2;4) ‖ \begin{pmatrix}2\\4\end{pmatrix} ‖ The point is (2, 4)
    2<x<=7 ¦ (2,7] ‖ x∈(2,7] ‖ 7≥x>2 ‖ x>2且x≤7 ‖ x>2, x<=7 ‖ {x|2<x≤7} ‖ \{x\in\mathbb{R}:2<x\le7\} ‖ x大于2且x不大于7
    x<1 or x>4 ¦ (-∞,1)∪(4,+∞) ‖ (-inf,1)U(4,inf) ‖ x<1, x>4 ‖ x∉[1,4] ‖ (x-1)(x-4)>0
    x>3 ¦ x is greater than 3 ‖ (3,∞) ‖ 不等式的解集为x＞3
    x!=2 ¦ x≠2 ‖ x<>2 ‖ R-{2} ‖ \mathbb{R}\setminus\{2\}
    no solution ¦ ∅ ‖ {} ‖ No real roots. ‖ none ‖ 此方程无实数根 ‖ There are no solutions ‖ x∈∅ ‖ \text{no solution}
    all real numbers ¦ allrealnumbers ‖ R ‖ x∈R ‖ (-∞,∞) ‖ 全体实数
    no solution ¦ x无解 ‖ no real solutions for x
    1/3 ¦ 0.3...
    x=2 or x=5 ¦ x=2 & x=5
    8 R 3 ¦ 8···3
    3:5 ¦ 6:10 ‖ 3 to 5 ‖ 3比5 ‖ 3∶5 ‖ 1.5:2.5 ‖ a:b=3:5
    8 R 3 ¦ 8r3 ‖ 8 rem 3 ‖ 8 remainder 3 ‖ 8余3 ‖ 8……3 ‖ 43÷5=8……3 ‖ 8个余3个 ‖ 商8余3 ‖ 8\text{ R }3
    60° ¦ 60 ‖ 60度 ‖ 60 degrees ‖ π/3 ‖ 60^\circ ‖ 59°60′
    y=3x-1 ¦ f(x)=3x-1 ‖ y+1=3x ‖ x=(y+1)/3
    sqrt(2) ¦ 根号2 ‖ root 2 ‖ √2≈1.41 ‖ x=2^(1/2)≈1.414 ‖ 2cos45°
    x^2+2x+1 ¦ (x+1)²=x²+2x+1 ‖ x squared + 2x + 1 ‖ 原式=x^2+2x+1 ‖ xx+2x+1
    1/4<1/3<1/2 ¦ 1/2>1/3>0.25
    2, 2, 3 ¦ 3, 2, 2
    y=f(x-3)+1 ¦ y=1+f(-3+x) ‖ y-1=f(x-3)
    f(a+b) ¦ fa+fb
    t(i+a) ¦ it+at
    \begin{pmatrix}1&2\\3&4\end{pmatrix} ¦ \left[\begin{array}{cc}1&2\\3&4\end{array}\right]
    abc+xyz ¦ zyx+cab
    2pi r h ¦ 2πrh ‖ 2hrpi ‖ 2\pi rh
    """),
)
def test_a_right_answer_is_accepted_as_children_write_it(key, response):
    judgement = check_answer(key, response)
    assert judgement.verdict == "correct", (judgement.message, judgement.reading)


@pytest.mark.parametrize(
    ("key", "response"),
    rows(r"""
    5 ¦ 5 or 6 ‖ ±5 ‖ 2+2=5 ‖ 5=5 ‖ x>5 ‖ x≠5 ‖ 5x ‖ 5 cm ‖ 5% ‖ 5 million ‖ 5万 ‖ 5 squared ‖ minus five ‖ 负五 ‖ (5,5)
    5 ¦ not 5 ‖ 不是5 ‖ more than 5 ‖ 小于5 ‖ 5 tenths ‖ 5的倒数
    5 ¦ 5个半 ‖ 5以上 ‖ 5 and a half ‖ twice 5 ‖ 5 below zero ‖ 5折
    5 ¦ 5xy ‖ 5 abc ‖ 5 pi ‖ 5 sinx ‖ 5 twentieths ‖ x+1=5
    5 ¦ 5 thousands ‖ 5千 ‖ five hundred ‖ 5 ninety ‖ 5 plus one ‖ 5加一
    5 ¦ 5 abcd ‖ 5 bac ‖ 5 theta ‖ 5 r 1 ‖ 5:1 ‖ 5!
    5 ¦ 五十 ‖ 十五 ‖ 5的一半 ‖ 比5大 ‖ bigger than 5 ‖ 5 or more ‖ 5 at most
    x=2 or x=5 ¦ 2 ‖ 2, 5, 7 ‖ (2,5) ‖ y=2 or y=5 ‖ 2<x<5 ‖ x=2, y=5
    x=1, y=4 ¦ (4,1) ‖ x=4, y=1 ‖ x=1 ‖ x=1 or y=4 ‖ 4, 1 ‖ a=1, b=4
    x=2 or x=5 ¦ x=5或x=2（舍）
    a_1=2, a_2=5 ¦ a_1=5, a_2=2
    x=3 ¦ X=3 ‖ 3=3 ‖ x=x ‖ x^2=9 ‖ x=3x
    x>3 ¦ 3 ‖ x>=3 ‖ 4>3 ‖ [3,∞)
    no solution ¦ 0 ‖ 1=2 ‖ {0} ‖ R ‖ 不是无解
    3:5 ¦ 5:3 ‖ 0:0 ‖ 3:5:1 ‖ 3/5
    3:05 ¦ 6:10
    8 R 3 ¦ 8.3 ‖ 8 ‖ 3 R 8 ‖ 44÷5=8……3
    1/4<1/3<1/2 ¦ 1<2<3 ‖ 1/3<1/4<1/2
    2, 2, 3 ¦ 2, 3
    y=3x-1 ¦ 3x-1 ‖ x=3y-1
    25% ¦ 25
    5 ¦ 5点几 ‖ 5点半
    1/3 ¦ 0.3333333333333333333333333333333 ‖ ≈0.33
    0 ¦ 0/0 ‖ 10^-400 ‖ no solution
    40米 ¦ 40厘米
    30 ¦ π/6
    y=f(2x) ¦ y=2f(x) ‖ y/2=f(x)
    f(x+3) ¦ f(x)+f(3) ‖ g(x+3)
    {1,2} ¦ {{1,2}} ‖ [1,2]
    """),
)
def test_a_wrong_answer_is_never_accepted(key, response):
    judgement = check_answer(key, response)
    assert judgement.verdict in ("incorrect", "invalid", "wrong_form"), judgement.reading


UNIT_CASES = r"""
    correct ¦ 230 ¦ cm ¦ 2 m 30 cm ‖ 2米30厘米 ‖ 2米3分米 ‖ 2.3m ‖ 230
    correct ¦ 230 ¦ cm ¦ 230CM ‖ 2.3 metres ‖ 230\,\mathrm{cm} ‖ 230㎝ ‖ 230(cm)
    correct ¦ 230 ¦ cm ¦ x=2.3 m ‖ The rope is 230 cm long. ‖ 答：绳子长2.3米。
    correct ¦ 230 ¦ cm ¦ 200+30=230（厘米） ‖ 2.3 m = 230 cm ‖ 两米三十厘米
    correct ¦ 63 ¦ in ¦ 5 ft 3 in ‖ 5'3" ‖ 160.02 cm ‖ 63 inches
    correct ¦ 12 ¦ cm^2 ¦ 12 cm2 ‖ 12 sq cm ‖ 12平方厘米
    correct ¦ 12 ¦ cm^2 ¦ 1200 mm² ‖ 12 square centimetres ‖ 3cm×4cm=12cm² ‖ 12 cm squared
    correct ¦ 1.5 ¦ L ¦ 1500 ml ‖ 1500立方厘米 ‖ 1升500毫升 ‖ 1 1/2 litres ‖ 1.5 dm^3
    correct ¦ 90 ¦ min ¦ 1 h 30 min ‖ 1h30m ‖ 1 hour and 30 minutes ‖ 1.5小时
    correct ¦ 90 ¦ min ¦ 1时30分 ‖ 90分钟 ‖ 1½ hrs ‖ 1个半小时 ‖ 1小时半
    correct ¦ 72 ¦ km/h ¦ 20 m/s ‖ 72 kph ‖ 72千米/时 ‖ 20米每秒
    correct ¦ 72 ¦ km/h ¦ 72 km per hour ‖ 20 m s^-1 ‖ 每小时72千米 ‖ 72 km an hour ‖ 20ms^-1
    correct ¦ 3.5 ¦ 元 ¦ 3元5角 ‖ ￥3.50 ‖ 35角 ‖ 3块5毛 ‖ 3.5元/个 ‖ 每个3.5元
    correct ¦ 3.5 ¦ £ ¦ £3.50 ‖ 350p ‖ 3 pounds 50 pence ‖ £3.50p ‖ It costs £3.50 each.
    correct ¦ 1200 ¦ $ ¦ $1,200 ‖ \$1200 ‖ 1200 dollars ‖ $1200$ ‖ 1200$
    correct ¦ 4 ¦ $/kg ¦ $4 per kg ‖ $4/kg ‖ 0.4 cents per gram ‖ $4 ‖ 400 cents
    invalid ¦ 4 ¦ $/kg ¦ $4 per day
    incorrect ¦ 4 ¦ $/kg ¦ $4 per gram ‖ 4 kg ‖ 4 cents
    correct ¦ 15 ¦ 元/米 ¦ 15元 ‖ 每米15元
    correct ¦ 6 ¦ laps per hour ¦ 6 laps ‖ 6 laps an hour
    correct ¦ 6 ¦ laps ¦ 6 laps per hour
    incorrect ¦ 6 ¦ m/s ¦ 6 m
    correct ¦ 3 ¦ 万元 ¦ 3万元 ‖ 30000元 ‖ 3万 ‖ 3
    correct ¦ -10 ¦ °C ¦ -10℃ ‖ 14°F ‖ 零下10摄氏度 ‖ -10度 ‖ 263.15 K ‖ -10° ‖ -10^{\circ}C
    correct ¦ 45 ¦ ° ¦ 45° ‖ π/4 rad ‖ 45度 ‖ 45 degrees
    correct ¦ 2 ¦ kg ¦ 2000 g ‖ 4斤 ‖ 2公斤 ‖ 2千克 ‖ 0.002吨
    correct ¦ 72 ¦ km/h ¦ \frac{72km}{h} ‖ 20\frac{\mathrm{m}}{\mathrm{s}}
    correct ¦ 60 ¦ 度 ¦ 60° ‖ 60度
    correct ¦ 2 ¦ kWh ¦ 7.2 MJ ‖ 2度
    correct ¦ 20 ¦ % ¦ 20% ‖ 20
    correct ¦ 150 ¦ 人 ¦ 150人 ‖ 150名学生
    correct ¦ 3h ¦ cm ¦ 3h cm ‖ 3h
    correct ¦ 2+sqrt(3) ¦ m ¦ 2+√3 m ‖ (2+√3)米
    correct ¦ 3 or 5 ¦ m ¦ 300 cm or 5 m ‖ 3米或5米
    incorrect ¦ 5 ¦ cm ¦ 5 mm ‖ 5 cm² ‖ 5 kg ‖ 5米 ‖ 5° ‖ 5 in ‖ 5 cm/s ‖ 5分米
    incorrect ¦ 5 ¦ min ¦ 5 m ‖ 5秒
    incorrect ¦ 5 ¦ $ ¦ £5 ‖ 5元 ‖ 5c
    incorrect ¦ 5 ¦ °C ¦ 5°F ‖ 5 K
    invalid ¦ 5 ¦ km ¦ 5 parsecs ‖ 5光年 ‖ 1 km 5
"""


@pytest.mark.parametrize(("verdict", "key", "unit", "response"), rows(UNIT_CASES))
def test_units_are_converted_and_must_be_of_the_right_kind(verdict, key, unit, response):
    judgement = check_answer(key, response, unit=unit)
    assert judgement.verdict == verdict, (judgement.message, judgement.reading)


FORM_CASES = r"""
    correct ¦ lowest_terms ¦ -3/4 ¦ -3/4 ‖ \frac{-3}{4} ‖ x=-3/4 ‖ -6/8=-3/4
    wrong_form ¦ lowest_terms ¦ 3/4 ¦ 6/8 ‖ 0.75 ‖ -3/-4 ‖ 1.5/2 ‖ 1/2+1/4 ‖ 75% ‖ 3÷4 ‖ (1/2)/(2/3) ‖ 3*(1/4)
    wrong_form ¦ lowest_terms ¦ 3 ¦ 3/1 ‖ 6/2
    correct ¦ mixed_number ¦ 7/3 ¦ 2 1/3 ‖ 2⅓
    wrong_form ¦ mixed_number ¦ 7/3 ¦ 7/3 ‖ 1 4/3 ‖ 2 2/6 ‖ 2+1/3
    wrong_form ¦ decimal ¦ 0.25 ¦ 1/4 ‖ 25% ‖ 0.5^2 ‖ 2.5e-1
    correct ¦ scientific ¦ -0.00045 ¦ -4.5×10^-4 ‖ -4.5x10^(-4) ‖ -4.5\cdot10^{-4}
    wrong_form ¦ scientific ¦ 45000 ¦ 45000 ‖ 0.45×10^5 ‖ 4.5×10000 ‖ 4.5×100^2
    wrong_form ¦ simplified ¦ \sqrt{3}/2 ¦ \sin60^\circ ‖ \cos30^\circ
    correct ¦ simplified ¦ 5\sin40^\circ ¦ 5\sin40^\circ
    correct ¦ simplified ¦ 6x^2y ¦ 6yx^2 ‖ 6*x^2*y
    wrong_form ¦ simplified ¦ 6x^2y ¦ 2*3x^2y ‖ 6xxy ‖ 6x^2y+0 ‖ 6x^3y/x ‖ 12x^2y/2 ‖ 6x^2y^1 ‖ 4x^2y+2yx^2
    correct ¦ simplified ¦ (x+1)/2 ¦ x/2+1/2 ‖ 0.5x+0.5 ‖ \frac12(x+1)
    correct ¦ simplified ¦ 1+sqrt(2) or 1-sqrt(2) ¦ x=1±√2
    wrong_form ¦ simplified ¦ 1+sqrt(2) or 1-sqrt(2) ¦ x=(2±√8)/2 ‖ x=(2±2√2)/2
    wrong_form ¦ simplified ¦ sqrt(6)/2 ¦ 3/√6 ‖ √(3/2) ‖ √2√3/2 ‖ √24/4
    wrong_form ¦ simplified ¦ x+3 ¦ (x^2-9)/(x-3) ‖ 2(x+1)-x+1 ‖ 1x+3 ‖ x+1+2 ‖ x-(-3)
    wrong_form ¦ simplified ¦ 1 ¦ sin^2x+cos^2x ‖ x^0 ‖ sin 90°
    correct ¦ simplified ¦ 2^7 ¦ 2^7 ‖ 128
    correct ¦ simplified ¦ 2:3 ¦ 2:3
    wrong_form ¦ simplified ¦ 2:3 ¦ 4:6 ‖ 1:1.5 ‖ 1/3:1/2
    correct ¦ factored ¦ 2x^2-8 ¦ 2(x-2)(x+2) ‖ -2(2-x)(x+2)
    wrong_form ¦ factored ¦ 2x^2-8 ¦ 2(x^2-4) ‖ (2x-4)(x+2) ‖ 2(x-2)(x+1+1) ‖ 2x(x-2)+4(x-2)
    correct ¦ factored ¦ 60 ¦ 2^2×3×5 ‖ 2x2x3x5 ‖ 60=2×2×3×5
    wrong_form ¦ factored ¦ 60 ¦ 60 ‖ 4×15 ‖ 1×2×2×3×5
    correct ¦ expanded ¦ (x+2)(x-3) ¦ x^2-x-6 ‖ -6-x+x²
    wrong_form ¦ expanded ¦ (x+2)(x-3) ¦ x(x-1)-6 ‖ x^2-(x+6) ‖ x^2+2x-3x-6
    correct ¦ single_fraction ¦ 1/x+1/y ¦ (x+y)/(xy) ‖ \frac{y+x}{yx}
    wrong_form ¦ single_fraction ¦ 1/x+1/y ¦ 1/y+1/x ‖ (1+x/y)/x
    correct ¦ completed_square ¦ 2x^2+4x+5 ¦ 2(x+1)^2+3 ‖ y=3+2(1+x)²
    wrong_form ¦ completed_square ¦ 2x^2+4x+5 ¦ 2(x+1)^2-2+5 ‖ 2(x+1)(x+1)+3 ‖ (x+2)^2+x^2+1
    correct ¦ solved ¦ x>-2 ¦ -2<x ‖ (-2,∞)
    wrong_form ¦ solved ¦ x>-2 ¦ -x<2 ‖ x+2>0 ‖ x<2x+2
    correct ¦ solved ¦ r=C/(2pi) ¦ r=0.5C/π ‖ C/(2π)
    wrong_form ¦ solved ¦ r=C/(2pi) ¦ C=2πr ‖ 2r=C/π
"""


@pytest.mark.parametrize(("verdict", "form", "key", "response"), rows(FORM_CASES))
def test_form_is_judged_on_the_answer_as_typed(verdict, form, key, response):
    judgement = check_answer(key, response, form=form)
    assert judgement.verdict == verdict, judgement.message


PRECISION_CASES = r"""
    correct ¦ decimal_places=2 ¦ 2.675 ¦ 2.68 ‖ x≈2.68 ‖ 2.675≈2.68
    wrong_form ¦ decimal_places=2 ¦ 2.675 ¦ 2.7 ‖ 2.675 ‖ 2.680 ‖ 107/40 ‖ 3
    incorrect ¦ decimal_places=2 ¦ 2.675 ¦ 2.67 ‖ 2.70 ‖ 2.681
    wrong_form ¦ decimal_places=2 ¦ 0.65 ¦ 0.6458 ‖ (-8+sqrt(112))/4
    incorrect ¦ decimal_places=2 ¦ 0.65 ¦ 0.644 ‖ 0.66
    correct ¦ decimal_places=0 ¦ -2.5 ¦ -3
    correct ¦ decimal_places=1 ¦ (100/3)% ¦ 33.3%
    correct ¦ decimal_places=1 ¦ x=1±sqrt(2) ¦ -0.4 or 2.4
    correct ¦ significant_figures=2 ¦ 9960 ¦ 10000 ‖ 1.0×10^4
    wrong_form ¦ significant_figures=2 ¦ 9960 ¦ 1×10^4 ‖ 9960 ‖ 10000.0
    correct ¦ significant_figures=3 ¦ 0.0012049 ¦ 0.00120
    correct ¦ absolute=0.1 ¦ 0.3 ¦ 0.4 ‖ 0.2 ‖ 1/3
    incorrect ¦ absolute=0.1 ¦ 0.3 ¦ 0.4000001
    correct ¦ relative=0.01 ¦ x>pi ¦ x>3.14 ‖ 3.15<x
"""


@pytest.mark.parametrize(("verdict", "setting", "key", "response"), rows(PRECISION_CASES))
def test_precision_is_judged_after_value(verdict, setting, key, response):
    kind, amount = setting.split("=")
    assert check_answer(key, response, tolerance={kind: float(amount)}).verdict == verdict


@pytest.mark.parametrize(
    ("verdict", "given", "key", "response"),
    rows("""
    wrong_form ¦ 17×3 ¦ 51 ¦ 17*3 ‖ 3×17 ‖ 50+1 ‖ 102/2
    correct ¦ 17×3 ¦ 51 ¦ 51 ‖ 17×3=51
    correct ¦ 3÷4 ¦ 0.75 ¦ 3/4
    wrong_form ¦ 2x+1=9 ¦ x=4 ¦ 2x+1=9 ‖ 2x=8 ‖ x=(9-1)/2
    wrong_form ¦ 2(x+3) ¦ 2x+6 ¦ (3+x)2 ‖ 2(x+3)+0
    correct ¦ 5/7 ¦ 5/7 ¦ 5/7
    """),
)
def test_copying_the_question_is_not_an_answer(verdict, given, key, response):
    assert check_answer(key, response, given=given).verdict == verdict


def test_any_one_of_several_keys_will_do():
    assert [check_answer(["2", "3"], typed).verdict for typed in "234"] == ["correct", "correct", "incorrect"]


def test_a_bare_number_lacks_its_unit_only_where_one_is_asked_for():
    verdicts = [check_answer("7", typed, unit="pages", form="with_unit").verdict for typed in ("7", "7 pages")]
    assert verdicts == ["wrong_form", "correct"]


@pytest.mark.parametrize(
    ("key", "response", "advice"),
    [
        ("2.5", "2,5", "use a point"),
        ("x^2+1", "x2+1", "for a power"),
        ("30 or 150", "30,150", "put a space"),
        ("50", "3 buses carry 50 each", "only the"),
    ],
)
def test_a_misunderstanding_about_notation_costs_no_attempt(key, response, advice):
    judgement = check_answer(key, response)
    assert judgement.verdict == "invalid"
    assert advice in judgement.message


@pytest.mark.parametrize("settings", [{"keys": "2+"}, {"keys": "1/0"}, {"keys": []}, {"keys": "2", "form": "neat"}])
def test_a_faulty_question_goes_to_the_teacher(settings):
    assert check_answer(response="2", **settings).verdict == "undecided"


def test_messages_come_in_the_students_language():
    assert check_answer("1/2", "2/4", form="lowest_terms", language="zh-hans").message == "数值正确，请约分到最简。"


def test_the_preview_shows_the_reading_that_is_marked():
    assert read_answer("1/2x").latex == check_answer("x/2", "1/2x").reading == r"\frac{1}{2}x"
    assert read_answer("5 cm2", unit="m^2").latex == r"5\,\text{cm}^{2}"
    assert read_answer("4+(").position == check_answer("4", "4+(").position == 3


def test_trees_can_be_compared_and_their_form_tested():
    assert same_answer(parse("x=±2"), parse("{2, -2}")) is True
    assert same_answer(parse("x>2"), parse("x>=2")) is False
    assert [has_form(parse(text), "factored") for text in ("x(x+1)", "x^2+x")] == [True, False]


def test_equal_answers_share_a_signature_and_others_do_not():
    groups = [
        ("1/2", "0.5", "x=50%"),
        ("2(x+1)", "2x+2"),
        ("2y+2",),
        ("x>1", "2<2x", "(1,∞)"),
        ("2或3", "x=3, x=2"),
        ("?",),
    ]
    signatures = [set(map(answer_signature, group)) for group in groups]
    assert [len(each) for each in signatures] == [1] * len(groups)
    assert len(set().union(*signatures)) == len(groups)


def test_threads_get_the_same_verdicts():
    pairs = [(f"sqrt({n})*sin(x)^2", f"sqrt({n + n % 2})*(1-cos(x)^2)") for n in range(2, 42)]
    with ThreadPoolExecutor(8) as pool:
        verdicts = list(pool.map(lambda pair: check_answer(*pair).verdict, pairs))
    assert verdicts == ["correct", "incorrect"] * 20


def test_marking_does_not_load_sympy():
    program = "import sys, mathcore; mathcore.check_answer('x^2=4', 'x=±2'); sys.exit('sympy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1/2(x+1)", "(x+1)/2"),
        ("3/(x+1)(x-1)^2", "3/((x+1)(x-1)^2)"),
        ("1/x(x+1)", "1/(x^2+x)"),
        ("3/(x+1)×(x-1)", "3(x-1)/(x+1)"),
        (r"\frac{3}{x+1}(x-1)", "3(x-1)/(x+1)"),
    ],
)
def test_brackets_side_by_side_after_a_slash_stay_below_the_bar(typed, meant):
    assert check_answer(meant, typed).verdict == "correct"
