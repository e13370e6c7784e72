// Answering: the focus goes to the next thing to do, and Enter sends.

const isTick = (field) => field.type === "radio" || field.type === "checkbox";
const answerForm = (event) => event.target.closest?.("form[data-draft]");

function focusNextAction(exercise) {
  const form = exercise.querySelector("form[data-draft][data-current]") ?? exercise.querySelector("form[data-draft]");
  const boxes = [...(form?.querySelectorAll("input:not([type=hidden], [type=file]), textarea, select") ?? [])];
  const target = boxes.find((box) => box.checked) ?? form?.querySelector(".answer-box [name=text]") ?? boxes.find((box) => !box.value) ?? boxes[0];
  (target ?? exercise.querySelector("[data-next]"))?.focus({ preventScroll: !exercise.dataset.answered });
  if (target?.type === "text") target.setSelectionRange(target.value.length, target.value.length);
}

htmx.onLoad((root) => {
  const exercise = root.matches(".exercise") ? root : root.querySelector(".exercise");
  if (!exercise) return;
  // On a slow network the student may have begun before this script arrived.
  if (root !== document.body || !exercise.contains(document.activeElement)) focusNextAction(exercise);
  const verdict = exercise.dataset.answered && [...exercise.querySelectorAll("[data-announce]")].pop();
  if (verdict) document.getElementById("announcer").textContent = verdict.innerText;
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
