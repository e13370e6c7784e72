"""Draws on a <drawing-board> as a student does."""

from questions.geometry.steps import POINTS_TAKEN, read_steps

PLACE = """(board, [x, y]) => {
  const svg = board.querySelector('.drawing-surface > svg'), {step} = JSON.parse(board.dataset.board);
  svg.scrollIntoView({block: 'center', behavior: 'instant'});
  const place = new DOMPoint(x * step, -y * step).matrixTransform(svg.getScreenCTM());
  return [place.x, place.y];
}"""


def use(within, tool, *points, by_touch=False):
    board = within.locator("drawing-board[data-ready]")
    board.wait_for()
    button = board.locator(f"[data-tool={tool}]")
    if button.get_attribute("aria-pressed") == "false":
        button.click()
    for point in points:
        place = board.evaluate(PLACE, [point.real, point.imag])
        board.page.touchscreen.tap(*place) if by_touch else board.page.mouse.click(*place)


def draw_steps(within, text):
    for tool, points in read_steps(text, POINTS_TAKEN):
        use(within, tool, *points)
