// <chart-answer>: draws bars, points or a box plot on the axes that questions/figures/chart_paper.py made.
// A place is [steps across, steps up]. Where each cell has its own column, the first is not used.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const BOX_REACH = 20;

const within = (step, list) => Math.max(0, Math.min(step, list.length - 1));
const nearest = (list, pixel) => list.reduce((best, each, at) => (Math.abs(each - pixel) < Math.abs(list[best] - pixel) ? at : best), 0);

class ChartAnswer extends HTMLElement {
  cursor = [0, 0];

  connectedCallback() {
    if (this.board) return;
    this.board = JSON.parse(this.dataset.board);
    this.hasColumns = !["scatter", "box"].includes(this.board.kind);
    this.gaps = this.board.cells.filter((cell) => cell.isGap);
    this.fields = [...this.querySelectorAll("input")];
    this.surface = this.querySelector(".chart-board");
    this.svg = this.surface.querySelector("svg");
    this.svg.setAttribute("aria-hidden", "true");
    this.ink = this.svg.appendChild(document.createElementNS(this.svg.namespaceURI, "g"));
    this.ink.classList.add("chart-ink");
    if (this.hasColumns) this.goToGap();
    this.draw();
    if (this.fields.length) this.listen();
  }

  listen() {
    this.surface.addEventListener("click", (event) => {
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
      const { xs, ys, edges } = this.board;
      this.cursor = [this.hasColumns ? within(edges.filter((edge) => edge <= x).length - 1, xs) : nearest(xs, x), nearest(ys, -y)];
      this.classList.remove("is-steered");
      this.place();
    });
    this.surface.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || !(ARROWS[event.key] || [" ", "Enter"].includes(event.key))) return;
      event.preventDefault();
      if (ARROWS[event.key] || !event.repeat) this.press(event.key);
    });
    this.surface.addEventListener("focus", () => this.announce());
    for (const button of this.querySelectorAll("[data-key]")) button.addEventListener("click", () => this.press(button.dataset.key));
    this.querySelector("[data-clear]").addEventListener("click", () => {
      for (const gap of this.gaps) gap.place = null;
      this.write();
    });
    // A kept draft is put back.
    this.addEventListener("input", (event) => event.detail || this.read());
  }

  press(key) {
    const [across, up] = ARROWS[key] ?? [];
    this.classList.add("is-steered");
    if (!ARROWS[key]) return this.place();
    if (this.hasColumns && up) this.goToGap();
    this.cursor = [within(this.cursor[0] + across, this.board.xs), within(this.cursor[1] + up, this.board.ys)];
    if (this.hasColumns && up) return this.place();
    if (this.hasColumns) this.cursor[1] = this.board.cells[this.cursor[0]].place?.[1] ?? 0;
    this.draw();
    this.announce();
  }

  // A bar that is given cannot move, so the arrows take the next one that can, from where it stands.
  goToGap() {
    const { cells } = this.board;
    const gap = cells.slice(this.cursor[0]).find(({ isGap }) => isGap) ?? this.gaps[this.gaps.length - 1];
    if (gap) this.cursor = [cells.indexOf(gap), gap.place?.[1] ?? 0];
  }

  get atCursor() {
    return this.hasColumns ? this.board.cells[this.cursor[0]] : this.board.cells.find(({ place }) => String(place) === String(this.cursor));
  }

  place() {
    const cell = this.atCursor ?? this.gaps.find((gap) => !gap.place);
    if (cell?.isGap) cell.place = cell.place && !this.hasColumns ? null : [...this.cursor];
    if (this.board.kind === "box") {
      const places = this.gaps.map((gap) => gap.place).filter(Boolean).sort((one, other) => one[0] - other[0]);
      this.gaps.forEach((gap, at) => (gap.place = places[at] ?? null));
    }
    this.write();
    this.announce(cell ? "" : this.dataset.full);
  }

  textOf([x, y]) {
    const { kind, across, up } = this.board;
    return this.hasColumns ? up[y] : kind === "box" ? across[x] : `(${across[x]}, ${up[y]})`;
  }

  read() {
    const places = this.board.xs.flatMap((_, x) => this.board.ys.map((_, y) => [x, y]));
    this.gaps.forEach((gap, at) => (gap.place = places.find((place) => this.textOf(place) === this.fields[at].value) ?? null));
    this.draw();
  }

  write() {
    this.gaps.forEach((gap, at) => (this.fields[at].value = gap.place ? this.textOf(gap.place) : ""));
    this.fields[0].dispatchEvent(new CustomEvent("input", { bubbles: true, detail: "own" }));
    this.draw();
  }

  announce(warning = "") {
    const { placed, empty } = this.dataset;
    const place = this.atCursor?.place;
    const status = this.querySelector("[role=status]");
    const here = this.hasColumns ? `${this.board.across[this.cursor[0]]}: ${place ? this.textOf(place) : empty}` : `${this.textOf(this.cursor)}, ${place ? placed : empty}`;
    status.textContent = warning || here;
    status.classList.toggle("visually-hidden", !warning);
  }

  add(name, attributes) {
    const element = this.ink.appendChild(document.createElementNS(this.svg.namespaceURI, name));
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  }

  draw() {
    const { kind, xs, ys, edges, cells } = this.board;
    const marks = cells.flatMap(({ place, isGap }, column) =>
      place ? [{ column, x: xs[this.hasColumns ? column : place[0]], y: -ys[place[1]], style: isGap ? "" : "given" }] : [],
    );
    this.ink.replaceChildren();
    for (const { column, x, y, style } of marks) {
      const half = (edges[column + 1] - edges[column]) * (kind === "bars" ? 0.3 : 0.5);
      if (kind === "bars" || kind === "histogram") this.add("path", { class: `bar ${style}`, d: `M${x - half} 0V${y}H${x + half}V0` });
      else if (kind === "box") this.add("path", { d: `M${x} ${y - BOX_REACH / 2}v${BOX_REACH}` });
      else this.add("circle", { class: style, cx: x, cy: y, r: 3.5 });
    }
    if (kind === "line") this.add("polyline", { points: marks.map(({ x, y }) => `${x},${y}`).join(" ") });
    if (kind === "box" && marks.length === 5) {
      const [least, lower, median, upper, greatest] = marks.map(({ x }) => x);
      const [middle, top, bottom] = [0, -BOX_REACH, BOX_REACH].map((reach) => marks[0].y + reach);
      this.add("path", { class: "bar", d: `M${lower} ${top}H${upper}V${bottom}H${lower}Z` });
      this.add("path", { d: `M${least} ${middle}H${lower}M${upper} ${middle}H${greatest}M${median} ${top}V${bottom}` });
    }
    if (this.fields.length && xs[this.cursor[0]] !== undefined) this.add("circle", { class: "cursor", cx: xs[this.cursor[0]], cy: -ys[this.cursor[1]], r: 9 });
  }
}

customElements.define("chart-answer", ChartAnswer);
