// The question editor: pictures, folds that stay open across a refresh, and a warning before work is lost.

const SECOND_CLICK_MILLISECONDS = 5000;
let lastSavedAt = -Infinity;
let lastBoxId = null;
let hasUnsavedWork = document.querySelector("[data-unsaved]") !== null;
let openFolds = [];

async function addPicture(file) {
  const tools = document.getElementById("picture-tools");
  const problem = document.getElementById("picture-problem");
  const body = new FormData();
  body.set("picture", file);
  body.set("alt", document.getElementById("picture-alt").value);
  body.set("csrfmiddlewaretoken", document.getElementById("question-form").elements.csrfmiddlewaretoken.value);
  const reply = await fetch(tools.dataset.upload, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ problem: tools.dataset.failed }));
  problem.textContent = reply.problem ?? "";
  if (reply.problem) {
    tools.open = true;
    problem.scrollIntoView({ block: "nearest" });
    return;
  }
  const box = document.getElementById(lastBoxId) ?? document.querySelector("[data-takes-pictures]");
  box.setRangeText(`\n${reply.markdown}\n`, box.selectionEnd, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
  box.focus();
  document.getElementById("picture-file").value = document.getElementById("picture-alt").value = "";
}

document.addEventListener("focusin", (event) => {
  if (event.target.matches("[data-takes-pictures]")) lastBoxId = event.target.id;
});
document.addEventListener("change", (event) => {
  if (event.target.id === "picture-file" && event.target.files.length) addPicture(event.target.files[0]);
});
document.addEventListener("paste", (event) => {
  // Word puts a picture of copied text on the clipboard beside the text itself.
  const { files, types } = event.clipboardData;
  if (!event.target.matches("[data-takes-pictures]") || !files.length || types.includes("text/plain")) return;
  event.preventDefault();
  addPicture(files[0]);
});

document.addEventListener("htmx:beforeSwap", () => {
  openFolds = [...document.querySelectorAll("#editor details[id][open]")].map((fold) => fold.id);
});
document.addEventListener("htmx:afterSwap", () => {
  for (const id of openFolds) document.getElementById(id)?.setAttribute("open", "");
});

// The findings stay at the foot of the preview, over whatever is there.
document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (!target.matches(".tried")) return;
  target.style.scrollMarginBottom = `${document.getElementById("findings").offsetHeight + 16}px`;
  target.scrollIntoView({ block: "nearest" });
});

document.addEventListener("input", (event) => {
  if (event.target.form?.id === "question-form") hasUnsavedWork = true;
});
document.addEventListener("submit", (event) => {
  if (event.target.id !== "question-form") return;
  // A double click must not add the question twice.
  if (event.timeStamp - lastSavedAt < SECOND_CLICK_MILLISECONDS) event.preventDefault();
  else lastSavedAt = event.timeStamp;
  hasUnsavedWork = false;
});
addEventListener("beforeunload", (event) => {
  if (hasUnsavedWork) event.preventDefault();
});
