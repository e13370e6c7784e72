// Cropping and rotating before an upload. The file is sent untouched, with the framing for the server to apply.

const PREVIEW_PIXELS = 900;
const SMALLEST_SHARE = 0.05;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const form = document.querySelector("form[data-upload]");
const pages = [];

class FramedPage {
  turns = 0;
  edges = { left: 0, top: 0, right: 1, bottom: 1 };

  constructor(file) {
    this.file = file;
    this.item = document.getElementById("framed-page").content.firstElementChild.cloneNode(true);
    this.canvas = this.item.querySelector("canvas");
    this.item.querySelector(".file-name").textContent = file.name;
    this.item.querySelector("[data-turn]").addEventListener("click", () => this.turn());
    this.item.querySelector("[data-remove]").addEventListener("click", () => this.remove());
    this.item.querySelectorAll("[data-corner]").forEach((handle) => this.listenTo(handle));
    form.querySelector("[data-pages]").append(this.item);
    // A PDF, and in most browsers a HEIC photo, has no preview and is sent whole.
    this.image = new Image();
    this.image.onload = () => this.show();
    this.image.src = URL.createObjectURL(file);
  }

  show() {
    const scale = Math.min(1, PREVIEW_PIXELS / Math.max(this.image.width, this.image.height));
    const [width, height] = [this.image.width * scale, this.image.height * scale];
    [this.canvas.width, this.canvas.height] = this.turns % 2 ? [height, width] : [width, height];
    const pen = this.canvas.getContext("2d");
    pen.translate(this.canvas.width / 2, this.canvas.height / 2);
    pen.rotate((this.turns * Math.PI) / 2);
    pen.drawImage(this.image, -width / 2, -height / 2, width, height);
    this.item.querySelectorAll("[hidden]").forEach((element) => (element.hidden = false));
    this.showFrame();
  }

  showFrame() {
    const { left, top, right, bottom } = this.edges;
    this.item.querySelector(".frame").style.inset = [top, 1 - right, 1 - bottom, left].map((share) => `${share * 100}%`).join(" ");
  }

  turn() {
    const { left, top, right, bottom } = this.edges;
    this.edges = { left: 1 - bottom, top: left, right: 1 - top, bottom: right };
    this.turns = (this.turns + 1) % 4;
    this.show();
  }

  moveEdge(edge, share) {
    const { left, top, right, bottom } = this.edges;
    const [least, most] = {
      left: [0, right - SMALLEST_SHARE],
      top: [0, bottom - SMALLEST_SHARE],
      right: [left + SMALLEST_SHARE, 1],
      bottom: [top + SMALLEST_SHARE, 1],
    }[edge];
    this.edges[edge] = Math.min(most, Math.max(least, share));
    this.showFrame();
  }

  listenTo(handle) {
    const [side, end] = handle.dataset.corner.split(" ");
    handle.addEventListener("pointerdown", (event) => handle.setPointerCapture(event.pointerId));
    handle.addEventListener("pointermove", (event) => {
      if (!handle.hasPointerCapture(event.pointerId)) return;
      const box = this.canvas.getBoundingClientRect();
      this.moveEdge(side, (event.clientX - box.left) / box.width);
      this.moveEdge(end, (event.clientY - box.top) / box.height);
    });
    handle.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      this.moveEdge(side, this.edges[side] + 0.02 * ARROWS[event.key][0]);
      this.moveEdge(end, this.edges[end] + 0.02 * ARROWS[event.key][1]);
    });
  }

  remove() {
    URL.revokeObjectURL(this.image.src);
    pages.splice(pages.indexOf(this), 1);
    this.item.remove();
    form.querySelector("[type=file]").focus();
  }

  get framing() {
    const { left, top, right, bottom } = this.edges;
    return [this.turns, left, top, right, bottom].join(" ");
  }
}

form.addEventListener("change", ({ target }) => {
  pages.push(...[...target.files].map((file) => new FramedPage(file)));
  target.value = "";
});

form.addEventListener("formdata", ({ formData }) => {
  formData.delete("pages");
  for (const page of pages) {
    formData.append("pages", page.file);
    formData.append("framing", page.framing);
  }
});
