// Marking from the keyboard. A key presses the control whose data-key names it.

const marking = document.querySelector("[data-marking]");
const content = document.getElementById("content");
const boxes = { m: marking.elements.marks, c: marking.elements.comment };
let isSent = false;

function press(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const control = boxes[key] ?? content.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (control) {
    event.preventDefault();
    if (control.matches("a, button")) control.click();
    else control.focus();
    control.select?.();
  } else if (/^\d$/.test(key) && !marking.elements.quick_marks) {
    boxes.m.value = "";
    boxes.m.focus();
  }
}

content.addEventListener("keydown", (event) => {
  // A key held down, or pressed twice, must not mark an answer that nobody has seen.
  if (isSent || event.repeat || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") content.focus({ preventScroll: true });
  else if (event.target.matches("textarea, select, input:not([type=checkbox])")) return;
  else if (event.key !== "Enter" || event.target === content) press(event);
});
addEventListener("submit", (event) => (isSent = !event.defaultPrevented));
addEventListener("pageshow", () => (isSent = false));

marking.querySelector("[data-saved-comments]")?.addEventListener("change", (event) => {
  boxes.c.value = event.target.value;
});
content.focus({ preventScroll: true });
