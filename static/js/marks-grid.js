// The marks grid: each box is saved as it is left, in the order that they were typed.

const grid = document.querySelector("[data-marks-grid]");
const problem = document.querySelector("[data-grid-problem]");
const rows = [...(grid?.tBodies[0].rows ?? [])].map((row) => [...row.querySelectorAll("input")]);
const boxes = rows.flat().filter((box) => !box.disabled);
const isUnsaved = (box) => box.value !== box.defaultValue;
let saving = Promise.resolve();

async function send(box) {
  if (!isUnsaved(box)) return showProblem(box, "");
  const typed = box.value;
  try {
    const response = await fetch(box.dataset.url, {
      method: "POST",
      headers: { "X-CSRFToken": document.cookie.match(/(?:^|; )(?:__Host-)?csrftoken=([^;]+)/)?.[1] },
      body: new URLSearchParams({ marks: typed, seen: box.defaultValue }),
    });
    const reply = await response.json();
    box.defaultValue = reply.marks;
    if (response.ok) {
      if (box.value === typed) box.value = reply.marks;
      box.placeholder = reply.is_awaiting ? "?" : "";
      box.closest("tr").querySelector("[data-total]").textContent = reply.total;
      box.closest("tr").querySelector("[data-incomplete]").hidden = !reply.is_incomplete;
    }
    box.classList.toggle("is-saved", response.ok && reply.marks !== "");
    showProblem(box, reply.problem ?? "");
  } catch {
    showProblem(box, grid.dataset.offline);
  }
}

function showProblem(box, message) {
  box.title = message;
  box.ariaInvalid = String(Boolean(message));
  const refused = boxes.filter((each) => each.title);
  problem.hidden = refused.length === 0;
  problem.textContent = refused.map((each) => `${each.getAttribute("aria-label")}: ${each.title}`).join("\n");
}

const save = (box) => (saving = saving.then(() => send(box)));

function placeOf(box) {
  const row = rows.findIndex((each) => each.includes(box));
  return [row, rows[row].indexOf(box)];
}

grid?.addEventListener("focusin", (event) => event.target.select?.());
grid?.addEventListener("focusout", (event) => boxes.includes(event.target) && save(event.target));
grid?.addEventListener("keydown", (event) => {
  const box = event.target;
  if (!boxes.includes(box) || event.isComposing) return;
  const [row, column] = placeOf(box);
  const along = (by) => boxes[boxes.indexOf(box) + by];
  const moves = {
    Enter: along(event.shiftKey ? -1 : 1),
    ArrowRight: along(1),
    ArrowLeft: along(-1),
    ArrowDown: rows[row + 1]?.[column],
    ArrowUp: rows[row - 1]?.[column],
  };
  if (event.key === "Escape") box.value = box.defaultValue;
  if (!(event.key in moves)) return;
  event.preventDefault();
  if (moves[event.key]) moves[event.key].focus();
  else save(box);
});
grid?.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (!/[\t\n]/.test(text)) return;
  event.preventDefault();
  const [row, column] = placeOf(event.target);
  text.split(/\r?\n/).forEach((line, down) =>
    line.split("\t").forEach((marks, across) => {
      const box = rows[row + down]?.[column + across];
      if (!boxes.includes(box) || !marks.trim()) return;
      box.value = marks.trim();
      save(box);
    }),
  );
});
grid?.addEventListener("click", (event) => {
  const row = event.target.closest("[data-zero-rest]")?.closest("tr");
  // A box with a question mark holds an answer that is still to be marked.
  for (const box of boxes.filter((each) => row?.contains(each) && !each.value && !each.placeholder)) {
    box.value = "0";
    save(box);
  }
});
addEventListener("beforeunload", (event) => boxes.some(isUnsaved) && event.preventDefault());
