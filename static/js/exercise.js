// Answering: nothing typed is lost to a reload or a dropped connection.

const RETRY_MILLISECONDS = 3000;
const ANSWER_FIELDS = "[name=text], [name=lines], [name=blanks], [name=choices], [name=matches]";
const isTick = (field) => field.type === "radio" || field.type === "checkbox";
const heldBy = (field) => (isTick(field) ? field.checked : field.value);
const answerForm = (event) => event.target.closest?.("form[data-draft]");

function keepOnDevice(form) {
  sessionStorage.setItem(form.dataset.draft, JSON.stringify([...form.querySelectorAll(ANSWER_FIELDS)].map(heldBy)));
}

function restoreFromDevice(form) {
  const values = JSON.parse(sessionStorage.getItem(form.dataset.draft));
  if (!values) return;
  // An input whose number of boxes varies can make room for the kept values here.
  form.dispatchEvent(new CustomEvent("draft:restoring", { bubbles: true, detail: values }));
  const fields = [...form.querySelectorAll(ANSWER_FIELDS)];
  if (values.length !== fields.length) return;
  const differing = fields.filter((field, index) => heldBy(field) !== values[index]);
  fields.forEach((field, index) => (field[isTick(field) ? "checked" : "value"] = values[index]));
  differing.forEach((field) => field.dispatchEvent(new Event("input", { bubbles: true })));
}

function focusNextAction(exercise) {
  const form = exercise.querySelector("form[data-draft][data-current]") ?? exercise.querySelector("form[data-draft]");
  const boxes = [...(form?.querySelectorAll("input:not([type=hidden], [type=file]), textarea, select") ?? [])];
  const target = boxes.find((box) => box.checked) ?? boxes.find((box) => !box.value) ?? boxes[0];
  (target ?? exercise.querySelector("[data-next]"))?.focus({ preventScroll: !exercise.dataset.answered });
  if (target?.type === "text") target.setSelectionRange(target.value.length, target.value.length);
}

htmx.onLoad((root) => {
  const exercise = root.matches(".exercise") ? root : root.querySelector(".exercise");
  if (!exercise) return;
  exercise.querySelectorAll("form[data-draft]").forEach(restoreFromDevice);
  focusNextAction(exercise);
  const verdict = exercise.dataset.answered && [...exercise.querySelectorAll("[data-announce]")].pop();
  if (verdict) document.getElementById("announcer").textContent = verdict.innerText;
});

document.addEventListener("input", (event) => {
  if (answerForm(event)) keepOnDevice(answerForm(event));
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  // A held key must not send an answer and then skip its feedback.
  if (event.repeat && event.target.closest(".exercise") && !event.target.matches("textarea")) {
    event.preventDefault();
  } else if (isTick(event.target) && answerForm(event)) {
    event.preventDefault();
    answerForm(event).requestSubmit();
  }
});

// The server counts a try once however often it arrives, so sending again is safe.
for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, (event) => {
    const form = answerForm(event);
    if (form !== event.target) return;
    const status = event.detail.xhr.status;
    const isWorthRepeating = status === 0 || status >= 500;
    const button = event.detail.requestConfig.triggeringEvent?.submitter;
    form.querySelector(isWorthRepeating ? "[data-offline]" : "[data-refused]").hidden = false;
    if (isWorthRepeating) setTimeout(() => form.isConnected && form.requestSubmit(button), RETRY_MILLISECONDS);
  });
}
