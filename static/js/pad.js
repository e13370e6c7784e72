// Writing with a finger or stylus. The strokes live in a form field, which kept-work.js keeps and sends as a draft.

const PAUSE_MILLISECONDS = 800;
// The waits lengthen because a whole class may be asking at once.
const FIRST_WAIT_MILLISECONDS = 500;
const LONGEST_WAIT_MILLISECONDS = 5000;
// A reading must have been on show this long before a tap can confirm it.
const GLANCE_MILLISECONDS = 500;
// In the pad's own units.
const LEAST_HEIGHT = 700;
const ROOM_BELOW = 350;

const form = document.querySelector("form.pad");
const field = form.elements.strokes;
const handIn = form.elements.seen;
const canvas = form.querySelector("canvas");
const [reading, undo, clear, full, unread] = [".pad-reading", "[data-undo]", "[data-clear]", "[data-full]", "[data-unread]"].map((name) => form.querySelector(name));
const [width, mostHeight, mostStrokes, mostPoints] = ["width", "height", "mostStrokes", "mostPoints"].map((name) => Number(canvas.dataset[name]));
const pen = { penColor: getComputedStyle(canvas).color, minWidth: 1.3, maxWidth: 1.7, dotSize: 2, velocityFilterWeight: 0.7, compositeOperation: "source-over" };
const pad = new SignaturePad(canvas, { ...pen, minDistance: 1.5, throttle: 0 });

let height = LEAST_HEIGHT;
let drawnWidth = 0;
// What was cleared, so that Undo can bring it back.
const cleared = [];
let hasStylus = false;
let isWriting = false;
let timer;
// The strokes that the server is known to have, and its stamp for them.
let saved = { strokes: field.dataset.saved, stamp: form.dataset.stamp };

const strokes = () => (field.value ? field.value.split(";").map((stroke) => stroke.split(" ").map(Number)) : []);
const heightNeeded = () => strokes().flat().reduce((most, value, at) => (at % 2 ? Math.max(most, value + ROOM_BELOW) : most), height);

function redraw() {
  height = Math.min(mostHeight, heightNeeded());
  drawnWidth = canvas.offsetWidth;
  const [scale, sharpness] = [drawnWidth / width, Math.min(devicePixelRatio || 1, 2)];
  canvas.style.height = `${height * scale}px`;
  [canvas.width, canvas.height] = [width, height].map((side) => side * scale * sharpness);
  canvas.getContext("2d").scale(sharpness, sharpness);
  const pointsOf = (stroke) => stroke.flatMap((x, at) => (at % 2 ? [] : [{ x: x * scale, y: stroke[at + 1] * scale, time: 8 * at, pressure: 0.5 }]));
  pad.fromData(strokes().map((stroke) => ({ ...pen, points: pointsOf(stroke) })));
}

function showState() {
  const shown = reading.firstElementChild.dataset;
  const isCurrent = !isWriting && field.value === saved.strokes && shown.readingOf === saved.stamp && "isRead" in shown;
  reading.setAttribute("aria-busy", !isCurrent);
  undo.disabled = !field.value && !cleared.length;
  clear.disabled = handIn.disabled = form.elements.change.disabled = !field.value;
  if (!isCurrent) offerToConfirm("");
  return isCurrent;
}

function offerToConfirm(stamp) {
  handIn.value = stamp;
  handIn.textContent = stamp ? handIn.dataset.read : handIn.dataset.waiting;
}

function after(milliseconds, action) {
  clearTimeout(timer);
  timer = setTimeout(action, milliseconds);
}

function follow(wait = FIRST_WAIT_MILLISECONDS) {
  if (showState()) return after(GLANCE_MILLISECONDS, () => showState() && reading.querySelector("[data-line]") && offerToConfirm(saved.stamp));
  if (isWriting || field.value !== saved.strokes) return;
  after(wait, async () => {
    const html = await fetch(form.dataset.readingUrl).then((reply) => reply.text()).catch(() => "");
    // Anything else is an error, or a network's sign-in page.
    if (html.startsWith("<div data-reading-of")) {
      htmx.swap(reading, html, { swapStyle: "innerHTML", swapDelay: 0, settleDelay: 0 });
      reading.scrollTop = reading.scrollHeight;
    }
    follow(Math.min(1.4 * wait, LONGEST_WAIT_MILLISECONDS));
  });
}

function change(text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

field.addEventListener("input", () => {
  full.hidden = true;
  redraw();
  showState();
  after(PAUSE_MILLISECONDS, () => keptWork.send());
});

pad.addEventListener("beginStroke", (event) => {
  const { pointerType, changedTouches } = event.detail.event;
  const isStylus = pointerType === "pen" || changedTouches?.[0].touchType === "stylus";
  hasStylus ||= isStylus;
  // Beside a stylus, a touch is the palm.
  if (hasStylus && !isStylus && (pointerType === "touch" || changedTouches)) return event.preventDefault();
  isWriting = true;
  clearTimeout(timer);
  showState();
});

pad.addEventListener("endStroke", () => {
  isWriting = false;
  const within = (value, most) => Math.min(most, Math.max(0, Math.round((value * width) / drawnWidth)));
  const all = [...strokes(), pad.toData().at(-1).points.flatMap(({ x, y }) => [within(x, width), within(y, height)])];
  const fits = all.length <= mostStrokes && all.flat().length <= 2 * mostPoints;
  change(fits ? all.map((stroke) => stroke.join(" ")).join(";") : field.value);
  full.hidden = fits;
});

undo.addEventListener("click", () => change(field.value ? field.value.split(";").slice(0, -1).join(";") : cleared.pop()));
clear.addEventListener("click", () => {
  cleared.push(field.value);
  change("");
});

document.addEventListener("kept:sent", ({ detail: { entry, receipt } }) => {
  if (entry.name !== form.dataset.draft || !receipt.stamp) return;
  saved = { strokes: new URLSearchParams(entry.fields).get("strokes"), stamp: receipt.stamp };
  unread.hidden = true;
  follow();
});
document.addEventListener("kept:failed", ({ detail: { entry } }) => {
  if (entry.name === form.dataset.draft) unread.hidden = entry.kind !== "draft";
});

new ResizeObserver(() => isWriting || canvas.offsetWidth === drawnWidth || redraw()).observe(canvas);
redraw();
follow();
// On a phone, a question's figure can push the pad behind the bar at the foot of the screen.
scrollBy(0, Math.max(canvas.getBoundingClientRect().top - innerHeight / 2, 0));
