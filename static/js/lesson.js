// A lesson: a slider picks the picture, and a worked example comes one step at a time.

function announceInLesson(element) {
  document.getElementById("announcer").textContent = element.innerText;
}

function showChosenPicture(slider) {
  const pictures = [...slider.closest("[data-pictures]").querySelectorAll("figure")];
  pictures.forEach((picture, place) => picture.classList.toggle("unseen", place !== slider.value - 1));
  slider.setAttribute("aria-valuetext", pictures[slider.value - 1].querySelector("[role=img]").getAttribute("aria-label"));
}

// Each turn shows one step. What follows a part's last step, its answer and the next part, comes with that step.
function turnsOf(example) {
  const parts = [...example.querySelectorAll(".part")];
  return parts.flatMap((part, place) => {
    const turns = [...part.querySelectorAll(".solution ol > li")].map((step) => [step]);
    const after = [...part.querySelectorAll(".solution > [lang] ~ *, [data-answer]"), ...parts.slice(place + 1, place + 2)];
    turns.at(-1)?.push(...after);
    return turns;
  });
}

function revealStepByStep(example) {
  const turns = turnsOf(example);
  if (!turns.length) return;
  const [more, onward] = [example.querySelector("[data-more]"), example.querySelector("[data-onward]")];
  turns.at(-1).push(onward);
  for (const element of turns.flat()) element.hidden = true;
  more.hidden = false;
  more.querySelector("button").addEventListener("click", () => {
    const turn = turns.shift();
    for (const element of turn) element.hidden = false;
    announceInLesson(turn[0]);
    letKeyboardScroll(example);
    more.hidden = !turns.length;
    if (more.hidden) onward.querySelector("a").focus({ preventScroll: true });
    (more.hidden ? turn[0] : more).scrollIntoView({ block: "nearest" });
  });
}

document.querySelectorAll("[data-step-by-step]").forEach(revealStepByStep);
for (const slider of document.querySelectorAll(".lesson-slider input")) {
  showChosenPicture(slider);
  slider.addEventListener("input", () => showChosenPicture(slider));
}

htmx.onLoad((root) => {
  if (!root.matches("#together[data-reply]")) return;
  const boxes = [...root.querySelectorAll("form input:not([type=hidden])")];
  (boxes.find((box) => box.checked) ?? boxes.at(-1) ?? root.querySelector("[data-onward] a, form .primary"))?.focus();
  announceInLesson(root.querySelector("[data-announce]") ?? [...root.querySelectorAll(".solution li")].pop() ?? root);
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, ({ target }) => target.querySelector("[data-unsent]")?.removeAttribute("hidden"));
}
