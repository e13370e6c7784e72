// Working is typed one line to a box. The server's reading of each line is shown under it.

const MOST_LINES_OF_WORKING = 60;
const workingBoxes = (working) => [...working.querySelectorAll("[name=lines]")];
// Where working is optional, the answer has a box of its own.
const answerBox = (form) => form.querySelector(".answer-box [name=text]");

function numberWorkingLines(working) {
  workingBoxes(working).forEach((box, index) => box.setAttribute("aria-label", working.dataset.lineName.replace("{number}", index + 1)));
}

function addWorkingLine(above, text = "") {
  const working = above.closest("[data-working]");
  if (workingBoxes(working).length >= MOST_LINES_OF_WORKING) return above;
  const row = above.closest("li").cloneNode(true);
  const box = row.querySelector("input");
  box.value = text;
  box.removeAttribute("aria-invalid");
  row.removeAttribute("data-was-wrong");
  row.querySelector("[data-line-reading]").replaceChildren();
  for (const tick of row.querySelectorAll("[data-tick]")) [tick.id, tick.textContent, tick.dataset.tick] = ["", "", ""];
  box.setAttribute("aria-describedby", box.getAttribute("aria-describedby").split(" ").at(-1));
  above.closest("li").after(row);
  numberWorkingLines(working);
  return box;
}

function focusWorkingLine(box) {
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
  keepKeypadInReach(box);
}

// After mending a crossed line, the student wants the one below and not a new one.
function goToNextLine(box) {
  const below = box.closest("li").nextElementSibling?.querySelector("input");
  const isMending = below && box.parentElement.matches("[data-was-wrong]");
  box.parentElement.removeAttribute("data-was-wrong");
  if (below && (isMending || !below.value.trim())) focusWorkingLine(below);
  else workingChanged(addWorkingLine(box));
}

function workingChanged(box) {
  box.dispatchEvent(new Event("input", { bubbles: true }));
  focusWorkingLine(box);
}

function showReadingsByLine(form) {
  const list = form.querySelector(".reading:not([data-line-reading])");
  const boxes = workingBoxes(form);
  const filled = boxes.filter((box) => box.value.trim());
  const readings = [...(list?.children ?? [])];
  // The list stays where it is if it does not match the boxes, as when it is one message about them all.
  if (readings.length !== filled.length + Boolean(answerBox(form)?.value.trim())) return;
  for (const box of boxes) {
    const reading = readings[filled.indexOf(box)];
    box.nextElementSibling.replaceChildren(...(reading ? [reading] : []));
  }
}

function pointOutWrongLines(form) {
  const boxes = workingBoxes(form);
  const findings = [...form.closest(".part").querySelectorAll(".findings .finding")];
  const wrong = boxes.filter((box, index) => findings[index]?.matches(".wrong") && box.value === box.defaultValue);
  wrong.forEach((box) => box.setAttribute("aria-invalid", "true"));
  if (form.closest("[data-answered]") && form.matches("[data-current]")) focusWorkingLine(wrong[0] ?? answerBox(form) ?? boxes.at(-1));
}

htmx.onLoad((root) => {
  for (const guard of root.querySelectorAll("[data-until-scripts]")) guard.remove();
  for (const working of root.querySelectorAll("[data-working]")) {
    showReadingsByLine(working.closest("form"));
    pointOutWrongLines(working.closest("form"));
  }
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.matches(".reading") && target.closest("form")?.querySelector("[data-working]")) showReadingsByLine(target.closest("form"));
});

document.addEventListener("draft:restoring", ({ target: form, detail: fields }) => {
  if (!form.querySelector("[data-working]")) return;
  const values = fields.getAll("lines");
  const boxes = workingBoxes(form);
  boxes.slice(values.length || 1).forEach((box) => box.closest("li").remove());
  for (let count = boxes.length, last = boxes.at(-1); count < values.length; count++) last = addWorkingLine(last);
});

document.addEventListener("input", ({ target }) => {
  if (!target.closest("[data-working]")) return;
  if (target.hasAttribute("aria-invalid")) target.parentElement.dataset.wasWrong = "";
  target.removeAttribute("aria-invalid");
  target.dispatchEvent(new Event("working:changed", { bubbles: true }));
});

document.addEventListener("click", ({ target }) => {
  const working = target.closest("[data-add-line]")?.closest("[data-working]");
  if (!working) return;
  const last = workingBoxes(working).at(-1);
  workingChanged(last.value.trim() ? addWorkingLine(last) : last);
});

document.addEventListener("paste", (event) => {
  const [first, ...rest] = event.clipboardData.getData("text").split(/[\r\n]+/).filter((line) => line.trim());
  if (!event.target.matches?.("[data-working] input") || !rest.length) return;
  event.preventDefault();
  event.target.setRangeText(first, event.target.selectionStart, event.target.selectionEnd, "end");
  workingChanged(rest.reduce(addWorkingLine, event.target));
});

document.addEventListener("keydown", (event) => {
  const box = event.target;
  // Enter also confirms the text of a Chinese input method.
  if (!box.matches("[data-working] input") || event.isComposing || event.keyCode === 229) return;
  const working = box.closest("[data-working]");
  const boxes = workingBoxes(working);
  const [above, below] = [boxes[boxes.indexOf(box) - 1], boxes[boxes.indexOf(box) + 1]];
  if (event.key === "Enter" && box.value.trim() && !event.ctrlKey && !event.metaKey) {
    if (!event.repeat) goToNextLine(box);
  } else if (event.key === "Enter" && !event.ctrlKey && !event.metaKey && answerBox(box.form)) {
    focusWorkingLine(answerBox(box.form));
  } else if (event.key === "Enter" && !event.repeat) {
    box.form.requestSubmit();
  } else if (event.key === "Backspace" && !box.value && (above || below)) {
    box.closest("li").remove();
    numberWorkingLines(working);
    workingChanged(above ?? below);
  } else if ((event.key === "ArrowUp" && above) || (event.key === "ArrowDown" && below)) {
    focusWorkingLine(event.key === "ArrowUp" ? above : below);
  } else {
    return;
  }
  event.preventDefault();
});
