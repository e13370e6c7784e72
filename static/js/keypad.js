// The maths keyboard types plain text into the last box used, so it is read exactly as typing is.

const KEYPAD_CLEARANCE = 32;
let lastMathsBox = null;
const prefersKeypad = () => (localStorage.getItem("keypad") ?? String(matchMedia("(pointer: coarse)").matches)) === "true";

function showKeypads(root) {
  const isShown = prefersKeypad();
  root.querySelectorAll(".keypad:not(.calculator *)").forEach((keypad) => (keypad.hidden = !isShown));
  root.querySelectorAll("[data-keypad-toggle]").forEach((toggle) => toggle.setAttribute("aria-pressed", isShown));
  // With ours open, the phone's own keyboard stays down.
  root.querySelectorAll("[data-maths]").forEach((box) => (box.inputMode = isShown ? "none" : "text"));
}

// The keypad follows the last box of a form. For one higher up, it is held at the foot of the screen.
function keepKeypadInReach(box) {
  const keypad = box.form?.querySelector(".keypad:not([hidden])");
  if (!keypad) return;
  keypad.classList.add("held");
  const covered = (box.closest("li") ?? box).getBoundingClientRect().bottom + keypad.offsetHeight + KEYPAD_CLEARANCE - innerHeight;
  if (covered > 0) scrollBy({ top: Math.min(covered, box.getBoundingClientRect().top), behavior: "instant" });
}

function press(key, box) {
  const { selectionStart: start, selectionEnd: end } = box;
  if (key.type === "submit") return;
  if (key.dataset.clear) {
    box.value = "";
  } else if (key.dataset.move) {
    const position = Math.max(start + Number(key.dataset.move), 0);
    box.setSelectionRange(position, position);
  } else if (key.dataset.erase) {
    box.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end, "end");
  } else {
    const text = key.matches("[data-next-line]") ? "\n" : (key.dataset.type ?? key.textContent);
    box.setRangeText(text, start, end, "end");
    if (text.endsWith("()")) box.setSelectionRange(box.selectionEnd - 1, box.selectionEnd - 1);
  }
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

htmx.onLoad(() => showKeypads(document));
document.addEventListener("focusin", (event) => {
  if (event.target.matches("[data-maths]")) lastMathsBox = event.target;
});
document.addEventListener("mousedown", (event) => {
  if (event.target.closest(".keypad")) event.preventDefault();
});
document.addEventListener("click", (event) => {
  if (event.target.matches("[data-maths]")) keepKeypadInReach(event.target);
  const control = event.target.closest(".keypad button, [data-keypad-toggle]");
  if (!control) return;
  const box = control.form.contains(lastMathsBox) ? lastMathsBox : control.form.querySelector(".answer-box [data-maths]") ?? control.form.querySelector("[data-maths]");
  if (control.matches("[data-next-line]") && !box.matches("textarea")) {
    if (box.name === "lines") box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    else box.form.requestSubmit();
    return;
  } else if (control.closest(".keypad")) {
    press(control, box);
    // Someone tabbing through the keys keeps their place.
    if (event.detail === 0) return;
  } else {
    localStorage.setItem("keypad", String(!prefersKeypad()));
    showKeypads(document);
    box.blur();
  }
  box.focus();
  if (!control.closest(".keypad")) keepKeypadInReach(box);
});
