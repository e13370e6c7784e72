// <drawing-board>: draws with JSXGraph over a copy of the question's figure, which has 0 at pixel 0 and y upwards.
// Every tool works by picking points, so that a finger, a mouse and the keyboard all do the same thing.
// The steps are kept as text, in the notation that questions/geometry/steps.py reads. The server replays them.
// JSXGraph is given numbers only: it would run a string as JessieCode.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const PICKS = { corner: 1, mark: 1, again: 1, line: 2, circle: 2, copy: 3, ruler: 2, protractor: 2 };
// In centimetres: how near a pick must be to snap to a point, and to a line or a scale.
const POINT_REACH = 0.4;
const LINE_REACH = 0.25;
// Under half of the ruler's smallest division.
const SAME_READING = 0.04;
// How much nearer a crossing that came about by chance must be, to win over one that a construction would use.
const CHANCE_HANDICAP = 0.15;
const RETRY_MILLISECONDS = 3000;
const PENCIL = "#4a47d1";
const INK = "#25244a";

const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const isSame = (one, other) => apart(one, other) < 0.01;
const isExactly = (one, other) => apart(one, other) < 1e-4;
const remoteness = ({ at, isByChance }, point) => apart(at, point) + (isByChance && !isExactly(at, point) ? CHANCE_HANDICAP : 0);
const nearestTo = (point, places) => places.reduce((best, each) => (!best || remoteness(each, point) < remoteness(best, point) ? each : best), null);
const written = (steps) => steps.map(({ tool, points }) => [tool, ...points.map(([x, y]) => `(${x}, ${y})`)].join(" ")).join("; ");

function stepsIn(text) {
  const steps = text.split(";").map((piece) => ({
    tool: piece.trim().split(/[\s(]/)[0],
    points: [...piece.matchAll(/\((-?\d+(?:\.\d+)?),\s*(-?\d+(?:\.\d+)?)\)/g)].map(([, x, y]) => [Number(x), Number(y)]),
  }));
  return steps.filter(({ tool, points }) => PICKS[tool] === points.length);
}

function nearestFigure(element) {
  return element && (element.querySelector(".question-figure") ?? nearestFigure(element.parentElement));
}

let library;
function loadLibrary(src) {
  library ??= new Promise((onload, fail) => {
    const onerror = () => ((library = null), fail());
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
  return library;
}

let boards = 0;

class DrawingBoard extends HTMLElement {
  picks = [];
  history = [];
  drawn = [];
  sketched = [];
  // The ruler or protractor that is on the sheet.
  lying = null;

  async connectedCallback() {
    const figure = nearestFigure(this);
    if (this.board || !figure || !this.isConnected) return;
    const warning = this.querySelector("[data-not-loaded]");
    try {
      await loadLibrary(this.dataset.library);
      this.instruments = await import(this.dataset.instruments + (this.tries ? `#${this.tries}` : ""));
    } catch {
      this.tries = (this.tries ?? 0) + 1;
      if (warning) warning.hidden = false;
      setTimeout(() => this.connectedCallback(), RETRY_MILLISECONDS);
      return;
    }
    if (warning) warning.hidden = true;
    if (!this.board && this.isConnected) this.start(figure);
  }

  disconnectedCallback() {
    if (this.board) queueMicrotask(() => this.isConnected || JXG.JSXGraph.freeBoard(this.board));
  }

  start(figure) {
    this.sheet = { points: {}, segments: [], tips: [], ...JSON.parse(this.dataset.board) };
    this.surface = this.querySelector(".drawing-surface");
    this.surface.setAttribute("aria-label", figure.getAttribute("aria-label"));
    this.svg = this.surface.appendChild(figure.querySelector("svg").cloneNode(true));
    this.svg.setAttribute("aria-hidden", "true");
    figure.hidden = true;
    this.board = this.newBoard();
    this.field = this.querySelector("input");
    this.steps = stepsIn(this.field?.value ?? this.dataset.steps);
    this.buttons = [...this.querySelectorAll("[data-tool]")];
    this.redraw();
    if (!this.buttons.length) return;
    const [left, bottom, right, top] = this.sheet.box;
    this.moveTo([(left + right) / 2, (bottom + top) / 2], { isShown: false });
    this.choose(this.buttons[0].dataset.tool);
    this.listen();
    this.dataset.ready = "";
  }

  // It is drawn at the figure's own size and scaled with it, so that it fits any screen, and paper.
  newBoard() {
    const { x, y, width, height } = this.svg.viewBox.baseVal;
    const ink = Object.assign(document.createElement("div"), { id: `drawing-ink-${++boards}`, className: "drawing-ink" });
    Object.assign(ink.style, { width: `${Math.round(width)}px`, height: `${Math.round(height)}px` });
    // Where the board belongs may be folded away, and have no size yet.
    document.body.append(ink);
    const board = JXG.JSXGraph.initBoard(ink.id, {
      boundingBox: [x, -y, x + width, -y - height].map((pixels) => pixels / this.sheet.step),
      renderer: "svg",
      registerEvents: false,
      resize: { enabled: false },
      keyboard: { enabled: false },
      showCopyright: false,
      showNavigation: false,
      showInfobox: false,
    });
    board.renderer.svgRoot.setAttribute("viewBox", `0 0 ${board.canvasWidth} ${board.canvasHeight}`);
    board.renderer.svgRoot.setAttribute("preserveAspectRatio", "none");
    this.surface.append(ink);
    ink.removeAttribute("tabindex");
    ink.removeAttribute("style");
    ink.setAttribute("aria-hidden", "true");
    return board;
  }

  listen() {
    const aim = (event) => {
      const pixel = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
      this.moveTo([pixel.x / this.sheet.step, -pixel.y / this.sheet.step]);
    };
    this.surface.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button) return;
      this.isPressed = true;
      this.surface.setPointerCapture(event.pointerId);
      aim(event);
    });
    this.surface.addEventListener("pointermove", (event) => event.isPrimary && aim(event));
    this.surface.addEventListener("pointerup", (event) => {
      if (!event.isPrimary || !this.isPressed) return;
      this.isPressed = false;
      aim(event);
      this.pick();
    });
    this.surface.addEventListener("keydown", (event) => this.onKey(event));
    const onClick = (selector, action) => this.querySelector(selector)?.addEventListener("click", action);
    for (const button of this.buttons) button.addEventListener("click", () => this.choose(button.dataset.tool));
    onClick("[data-undo]", () => this.undo());
    onClick("[data-clear]", () => this.change([]));
    onClick("[data-flip]", () => this.lay({ ...this.lying, side: -this.lying.side }));
    onClick("[data-put-away]", () => (this.lay(null), this.surface.focus()));
    // A draft that was kept on this device arrives as a change to the field.
    this.field?.addEventListener("input", () => this.field.value === written(this.steps) || this.show(stepsIn(this.field.value)));
  }

  onKey(event) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
    if (ARROWS[key]) {
      const stride = this.sheet.isGrid ? 1 : event.shiftKey ? 0.05 : 0.25;
      this.moveTo(this.aim.map((value, axis) => value + stride * ARROWS[key][axis]), { isByKey: true });
    } else if (key === "n" && this.known.length) {
      const here = this.known.findIndex(({ at }) => isExactly(at, this.cursor.at));
      const next = event.shiftKey ? (here < 1 ? this.known.length : here) - 1 : (here + 1) % this.known.length;
      this.moveTo(this.known[next].at, { isByKey: true });
    } else if (key === " " || key === "Enter") {
      if (!event.repeat) this.pick();
    } else if (key === "z" || key === "Escape") {
      if (key === "z" || this.picks.length) this.undo();
    } else {
      return;
    }
    event.preventDefault();
  }

  choose(tool) {
    this.tool = tool;
    this.picks = [];
    delete this.cursor.step;
    for (const button of this.buttons) button.setAttribute("aria-pressed", button.dataset.tool === tool);
    this.sketch();
  }

  moveTo(point, { isShown = true, isByKey = false } = {}) {
    const { box } = this.sheet;
    this.aim = point.map((value, axis) => Math.min(Math.max(value, box[axis]), box[axis + 2]));
    this.cursor = { ...this.snapped(this.aim), isShown, isByKey };
    if (this.tool) this.sketch();
  }

  isOnSheet([x, y]) {
    const [left, bottom, right, top] = this.sheet.box;
    return x >= left && x <= right && y >= bottom && y <= top;
  }

  snapped(point) {
    if (this.sheet.isGrid) return { at: point.map(Math.round) };
    const within = (reach, places) => nearestTo(point, places.filter(({ at }) => apart(at, point) < reach && this.isOnSheet(at)));
    const known = within(POINT_REACH, this.known);
    // Only a drawing is read off for the student. In a measurement, the reading is the answer.
    const mark = this.field && this.lying && within(POINT_REACH, [this.instruments[this.lying.tool].mark(this.lying, point)]);
    const isKnown = known && !(mark && apart(mark.at, point) + 0.12 < apart(known.at, point));
    if (isKnown && known.name) return known;
    if (mark && !isKnown) return { ...this.atSameRadius(mark.at, SAME_READING), ...mark };
    const onCurve = () => within(LINE_REACH, this.curves.map((curve) => ({ at: this.nearestOn(curve, point) })));
    return this.atSameRadius(point, mark ? SAME_READING : POINT_REACH) || known || onCurve() || { at: point };
  }

  // Real compasses keep their opening, so one that is matched by hand is taken as the same. `step` draws it exactly.
  atSameRadius(point, reach) {
    const [centre] = this.picks;
    if (this.tool !== "circle" || !centre || isSame(centre, point)) return null;
    const reached = apart(centre, point);
    const isMatched = (radius) => Math.abs(radius - reached) < reach;
    const circles = this.steps.filter(({ tool }) => ["circle", "again", "copy"].includes(tool)).reverse();
    const isRedrawn = ({ tool, points }) => isSame(points[tool === "copy" ? 2 : 0], centre);
    const ends = circles.find((step) => step.tool !== "again" && !isRedrawn(step) && isMatched(apart(...step.points)))?.points.slice(0, 2);
    const isLast = circles.length > 0 && !isRedrawn(circles[0]) && isMatched(this.radius);
    if (!isLast && !ends) return null;
    const radius = isLast ? this.radius : apart(...ends);
    return {
      at: centre.map((value, axis) => value + ((point[axis] - value) * radius) / reached),
      reading: this.querySelector("[data-tool=again]").textContent,
      step: isLast ? { tool: "again", points: [centre] } : { tool: "copy", points: [...ends, centre] },
    };
  }

  nearestOn(curve, point) {
    const { projectPointToLine, projectPointToCircle } = JXG.Math.Geometry;
    const project = curve.elementClass === JXG.OBJECT_CLASS_LINE ? projectPointToLine : projectPointToCircle;
    return project.call(JXG.Math.Geometry, new JXG.Coords(JXG.COORDS_BY_USER, point, this.board), curve, this.board).usrCoords.slice(1);
  }

  pick() {
    const point = this.cursor.at.map((value) => Number(value.toFixed(6)) + 0);
    if (this.picks.length === 1 && isSame(this.picks[0], point)) return;
    const points = [...this.picks, point];
    const { step } = this.cursor;
    delete this.cursor.step;
    this.picks = points.length < PICKS[this.tool] ? points : [];
    if (this.picks.length) return this.sketch();
    if (this.instruments[this.tool]) return this.lay(this.lyingAlong(...points));
    const isReplaced = ({ tool, points: [first] }) => tool === this.tool && (tool === "mark" || (tool === "corner" && isSame(first, point)));
    const kept = this.steps.filter((step) => !isReplaced(step));
    if (this.tool === "corner" && kept.length < this.steps.length) {
      // Going back to the first corner closes a shape, as it would with a pencil.
      const closes = this.steps.length > 2 && isSame(this.steps[0].points[0], point) && !this.isClosed;
      if (!closes) this.change(kept);
      this.isClosed = closes;
    } else if (kept.length < this.sheet.mostSteps) {
      this.change([...kept, step ?? { tool: this.tool, points }]);
    } else {
      return this.sketch(this.dataset.full);
    }
    this.sketch(this.cursor.isByKey ? this.dataset.done : "");
  }

  lyingAlong(at, towards) {
    const angle = Math.atan2(towards[1] - at[1], towards[0] - at[0]);
    const isWhole = this.tool === "protractor" && this.sheet.tips.length > 0;
    const leftness = ([x, y]) => (y - at[1]) * Math.cos(angle) - (x - at[0]) * Math.sin(angle);
    const drawing = Object.values(this.sheet.points).reduce((sum, point) => sum + leftness(point), 0);
    const room = leftness(this.sheet.box.slice(2).map((size) => size / 2));
    const side = Math.sign(Math.abs(drawing) > 0.01 ? this.instruments[this.tool].faces * drawing : room) || 1;
    // Bearings go clockwise.
    return { tool: this.tool, at, angle, isWhole, side: isWhole ? -1 : side };
  }

  lay(lying) {
    this.lying = lying;
    this.querySelector("[data-put-away]").hidden = !lying;
    this.querySelector("[data-flip]").hidden = !lying || lying.isWhole;
    this.show(this.steps);
  }

  undo() {
    if (this.picks.length) return this.choose(this.tool);
    if (!this.field) return;
    // After a reload there is no history, but there are still the steps.
    this.save(this.history.pop() ?? this.steps.slice(0, -1));
  }

  change(steps) {
    this.history.push(this.steps);
    this.save(steps);
  }

  save(steps) {
    this.show(steps);
    this.field.value = written(steps);
    this.field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  show(steps) {
    this.steps = steps;
    this.isClosed = false;
    this.redraw();
    this.choose(this.tool === "again" && !this.radius ? "circle" : this.tool);
  }

  // Makes a JSXGraph element, and lists it so that it can be rubbed out.
  make(list, type, parents, attributes = {}) {
    const usual = { fixed: true, highlight: false, withLabel: false, name: "", tabindex: null, strokeColor: PENCIL };
    return list[list.push(this.board.create(type, parents, { ...usual, ...attributes })) - 1];
  }

  rubOut(list) {
    for (const element of list.splice(0).reverse()) {
      const ends = [element.point1, element.point2, element.center].filter(Boolean);
      this.board.removeObject([element, ...ends]);
    }
  }

  dot(list, at, size, attributes = {}) {
    return this.make(list, "point", at, { size, fillColor: PENCIL, strokeWidth: 0, ...attributes });
  }

  path(list, points, attributes) {
    return this.make(list, "curve", [0, 1].map((axis) => points.map((point) => point[axis])), attributes);
  }

  curveOf(list, { tool, points }, attributes = {}) {
    if (tool === "line") {
      this.path(list, points, { strokeWidth: 2, ...attributes });
      return this.make(list, "line", points, { strokeWidth: this.sheet.isGrid ? 2 : 0.7, ...attributes });
    }
    const radius = tool === "again" ? this.radius : apart(points[0], points[1]);
    return radius ? this.make(list, "circle", [points[tool === "copy" ? 2 : 0], radius], { strokeWidth: 1, ...attributes }) : null;
  }

  redraw() {
    this.board.suspendUpdate();
    this.rubOut(this.drawn);
    this.radius = 0;
    this.curves = this.sheet.segments.map((ends) => this.make(this.drawn, "line", ends, { visible: false }));
    for (const step of this.steps) {
      const curve = ["corner", "mark"].includes(step.tool) ? null : this.curveOf(this.drawn, step);
      if (curve) this.curves.push(curve);
      if (curve && step.tool !== "line") this.radius = curve.Radius();
      if (!curve) this.dot(this.drawn, step.points[0], 4, step.tool === "mark" ? { fillColor: "#b0342a", size: 5 } : {});
    }
    const corners = this.steps.filter(({ tool }) => tool === "corner").map(({ points }) => points[0]);
    if (corners.length) this.path(this.drawn, [...corners, corners[0]], { strokeWidth: 2.5, fillColor: PENCIL, fillOpacity: 0.14 });
    if (this.lying) this.drawInstrument();
    this.board.unsuspendUpdate();
    this.known = this.sheet.isGrid ? this.steps.flatMap(({ points }) => points.map((at) => ({ at }))) : this.knownPoints();
    this.dataset.stepCount = this.steps.length;
    const again = this.querySelector("[data-tool=again]");
    if (again) again.disabled = !this.radius;
  }

  drawInstrument() {
    const { outline, ticks, numbers } = this.instruments[this.lying.tool].parts(this.lying);
    this.path(this.drawn, [...outline, outline[0]], { strokeColor: INK, strokeWidth: 0.6, fillColor: "#ffd166", fillOpacity: 0.25 });
    this.path(this.drawn, ticks.flatMap((ends) => [...ends, [NaN, NaN]]), { strokeColor: INK, strokeWidth: 0.6 });
    for (const { text, at, size } of numbers) {
      const lettering = { fontSize: size * this.sheet.step, anchorX: "middle", anchorY: "middle", strokeColor: INK };
      this.make(this.drawn, "text", [...at, () => String(text)], { display: "internal", parse: false, ...lettering });
    }
  }

  knownPoints() {
    const given = this.sheet.segments.length;
    const radiusOf = (curve) => (curve.elementClass === JXG.OBJECT_CLASS_LINE ? 0 : curve.Radius());
    // Meant are two lines, two circles that are equal or drawn in turn, and a circle with a given line or one through its centre.
    const isMeant = (curve, other, index, earlier) => {
      const [small, large] = [curve, other].sort((one, next) => radiusOf(one) - radiusOf(next));
      if (earlier < given || radiusOf(large) - radiusOf(small) < 1e-4) return true;
      if (radiusOf(small)) return index === earlier + 1;
      const centre = large.center.coords.usrCoords.slice(1);
      return isExactly(this.nearestOn(small, centre), centre);
    };
    const crossings = this.curves.flatMap((curve, index) =>
      this.curves.slice(0, index).flatMap((other, earlier) =>
        [0, 1].map((which) => ({
          usrCoords: JXG.Math.Geometry.meet(curve.stdform, other.stdform, which, this.board).usrCoords,
          isByChance: !isMeant(curve, other, index, earlier),
        })),
      ),
    );
    const places = [
      ...Object.entries(this.sheet.points).map(([name, at]) => ({ at, name })),
      ...this.sheet.tips.map((at) => ({ at, name: "↑" })),
      ...crossings.filter(({ usrCoords }) => usrCoords[0]).map(({ usrCoords, isByChance }) => ({ at: usrCoords.slice(1), name: this.dataset.crossing, isByChance })),
      ...this.steps.flatMap(({ points }) => points.map((at) => ({ at }))),
    ].filter(({ at }) => this.isOnSheet(at));
    places.sort((one, other) => Boolean(one.isByChance) - Boolean(other.isByChance));
    return places.filter(({ at }, index) => places.findIndex((other) => isExactly(other.at, at)) === index);
  }

  // The cursor, and what the next pick would draw.
  sketch(news = "") {
    const { at, name, reading, isShown, isByKey } = this.cursor;
    this.board.suspendUpdate();
    this.rubOut(this.sketched);
    for (const point of this.picks) this.dot(this.sketched, point, 3);
    const points = [...this.picks, at];
    const isReady = points.length === PICKS[this.tool] && !(points.length > 1 && isSame(points[0], points[1]));
    if (isShown && isReady && !["corner", "mark"].includes(this.tool)) {
      this.curveOf(this.sketched, { tool: this.instruments[this.tool] ? "line" : this.tool, points }, { dash: 2, strokeWidth: 1 });
    }
    if (isShown) this.dot(this.sketched, at, name ? 9 : 6, { fillOpacity: 0, strokeWidth: 1.5, strokeColor: INK });
    this.board.unsuspendUpdate();
    const prompts = JSON.parse(this.buttons.find((button) => button.dataset.tool === this.tool).dataset.prompts);
    const place = isByKey ? `${name ?? ""} (${at.map((value) => Number(value.toFixed(1))).join(", ")})` : "";
    const say = (selector, text) => this.querySelector(selector).textContent === text || (this.querySelector(selector).textContent = text);
    say("[data-prompt]", `${news} ${prompts[this.picks.length]}`.trim());
    say("[data-reading]", reading ?? place.trim());
  }
}

customElements.define("drawing-board", DrawingBoard);
