// <grid-answer>: places points, a line or an interval on a copy of the question's figure.
// Positions are counted in steps of the grid. The figure has step 0 at pixel 0, and y upwards.
// The placing is kept as text, in the notation that questions/grids.py reads.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const NUMBER = /-?\d+(?:\.\d+)?(?:\/\d+)?/g;
const RAY_OVERHANG = 18;

const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const divisor = (a, b) => (b ? divisor(b, a % b) : Math.abs(a));

function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

function nearestFigure(element) {
  return element && (element.querySelector(".question-figure") ?? nearestFigure(element.parentElement));
}

class GridAnswer extends HTMLElement {
  points = [];
  // Which way an interval with one end goes on: -1, 1, or 0 until it is chosen.
  direction = 0;
  cursor = { x: 0, y: 0 };

  connectedCallback() {
    const figure = nearestFigure(this);
    if (this.svg || !figure) return;
    this.board = JSON.parse(this.dataset.board);
    this.isFlat = ["numbers", "interval"].includes(this.board.shape);
    this.cursor = this.onBoard(this.cursor);
    this.surface = this.querySelector(".grid-board");
    this.svg = this.surface.appendChild(figure.querySelector("svg").cloneNode(true));
    this.surface.setAttribute("aria-label", figure.getAttribute("aria-label"));
    this.svg.setAttribute("aria-hidden", "true");
    this.ink = this.svg.appendChild(svgElement("g", { class: "grid-ink" }));
    figure.hidden = true;
    this.field = this.querySelector("input");
    this.read(this.field?.value ?? this.dataset.handedIn);
    if (this.field) this.listen();
  }

  listen() {
    this.surface.addEventListener("click", (event) => {
      const pixel = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
      this.cursor = this.onBoard({ x: pixel.x / this.board.step, y: -pixel.y / this.board.step });
      this.toggleAtCursor();
    });
    this.surface.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey || !(arrow || [" ", "Enter"].includes(event.key))) return;
      event.preventDefault();
      if (arrow) {
        this.cursor = this.onBoard({ x: this.cursor.x + arrow[0], y: this.cursor.y + arrow[1] });
        this.draw();
        this.announce();
      } else if (!event.repeat) {
        this.toggleAtCursor();
      }
    });
    for (const button of this.querySelectorAll("[data-direction]")) {
      button.addEventListener("click", () => {
        this.direction = Number(button.dataset.direction);
        this.save();
      });
    }
    this.querySelector("[data-clear]").addEventListener("click", () => {
      this.read("");
      this.save();
    });
    // A draft that was kept on this device arrives as a change to the field.
    this.field.addEventListener("input", () => this.field.value === this.written() || this.read(this.field.value));
  }

  onBoard({ x, y }) {
    const { low, high, parts } = this.board;
    const within = (steps) => Math.min(Math.max(Math.round(steps), low * parts), high * parts);
    return { x: within(x), y: this.isFlat ? 0 : within(y) };
  }

  get pointAtCursor() {
    return this.points.find((point) => apart(point, this.cursor) === 0);
  }

  toggleAtCursor() {
    const here = this.pointAtCursor;
    if (here && this.board.shape === "interval" && !here.isOpen) {
      here.isOpen = true;
    } else if (here) {
      this.points = this.points.filter((point) => point !== here);
    } else if (this.points.length < this.board.count) {
      this.points.push({ ...this.cursor });
      if (this.points.length > 1) this.direction = 0;
    } else {
      // With every point placed, a tap is a correction, so the nearest point moves.
      const [nearest] = [...this.points].sort((one, other) => apart(one, this.cursor) - apart(other, this.cursor));
      Object.assign(nearest, this.cursor);
    }
    this.save();
    this.announce();
  }

  save() {
    this.draw();
    this.field.value = this.written();
    this.field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  announce() {
    const here = this.pointAtCursor;
    const circle = here?.isOpen ? "open" : "filled";
    const state = here ? (this.board.shape === "interval" ? circle : "placed") : "empty";
    this.querySelector("[role=status]").textContent = `${this.nameOf(this.cursor)}: ${this.dataset[state]}`;
  }

  nameOf({ x, y }) {
    if (!this.isFlat) return `(${x}, ${y})`;
    const common = divisor(x, this.board.parts);
    return common === this.board.parts ? `${x / common}` : `${x / common}/${this.board.parts / common}`;
  }

  written() {
    if (this.board.shape !== "interval" || !this.points.length) return this.points.map((p) => this.nameOf(p)).join(", ");
    const [low, high] = [...this.points].sort((one, other) => one.x - other.x);
    const from = (end) => (end.isOpen ? "(" : "[") + this.nameOf(end);
    const to = (end) => this.nameOf(end) + (end.isOpen ? ")" : "]");
    if (high) return `${from(low)}, ${to(high)}`;
    return { "-1": `(-inf, ${to(low)}`, 0: from(low), 1: `${from(low)}, inf)` }[this.direction];
  }

  read(text) {
    const steps = (text.match(NUMBER) ?? []).map((number) => {
      const [top, bottom = 1] = number.split("/");
      return Math.round((top / bottom) * this.board.parts);
    });
    const pairs = steps.flatMap((x, index) => (index % 2 || index + 1 === steps.length ? [] : { x, y: steps[index + 1] }));
    this.points = this.isFlat ? steps.map((x) => ({ x, y: 0 })) : pairs;
    this.direction = text.includes("-inf") ? -1 : Number(text.includes("inf"));
    if (this.board.shape === "interval") {
      this.points.forEach((end, index) => (end.isOpen = index || this.direction < 0 ? text.endsWith(")") : text[0] === "("));
    }
    this.draw();
  }

  draw() {
    const circle = (point, r, kind) => {
      const [cx, cy] = this.pixelOf(point);
      return svgElement("circle", { cx, cy, r, class: kind });
    };
    const dots = this.points.map((point) => circle(point, this.isFlat ? 5.5 : 4, point.isOpen ? "open" : "filled"));
    this.ink.replaceChildren(...this.joiningLines(), ...dots, circle(this.cursor, 10, "cursor"));
    for (const button of this.querySelectorAll("[data-direction]")) {
      button.setAttribute("aria-pressed", Number(button.dataset.direction) === this.direction);
      button.disabled = this.points.length > 1;
    }
  }

  pixelOf({ x, y }) {
    return [x * this.board.step, -y * this.board.step];
  }

  joiningLines() {
    const { shape, is_polygon: isPolygon, low, high, parts, step } = this.board;
    const [first, second] = this.points;
    const through = (points, kind = "", name = "polyline") =>
      svgElement(name, { points: points.map((point) => this.pixelOf(point)).join(" "), class: kind });
    if (isPolygon) return [through(this.points, "", "polygon")];
    if (shape === "line" && second) return [through(this.edgesOfLine(first, second))];
    if (shape !== "interval" || !first) return [];
    if (second) return [through(this.points, "ray")];
    if (!this.direction) return [];
    const tip = { x: (this.direction > 0 ? high : low) * parts + (this.direction * RAY_OVERHANG) / step, y: 0 };
    const barb = (y) => ({ x: tip.x - (this.direction * 8) / step, y: y / step });
    return [through([first, tip], "ray"), through([barb(6), tip, barb(-6)], "ray")];
  }

  // Where the line through two points leaves the grid.
  edgesOfLine(first, second) {
    const limits = ["x", "y"]
      .filter((axis) => first[axis] !== second[axis])
      .map((axis) => [this.board.low, this.board.high].map((edge) => (edge - first[axis]) / (second[axis] - first[axis])));
    const reach = [Math.max(...limits.map((pair) => Math.min(...pair))), Math.min(...limits.map((pair) => Math.max(...pair)))];
    return reach.map((t) => ({ x: first.x + t * (second.x - first.x), y: first.y + t * (second.y - first.y) }));
  }
}

customElements.define("grid-answer", GridAnswer);
