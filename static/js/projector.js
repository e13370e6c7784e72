// The solution comes a step at a time, from the button, the arrow keys or a presenter's clicker.

const stepButton = document.querySelector("[data-next-step]");
const hiddenStep = () => document.querySelector("[data-step][hidden]");

function showStep(step, isShown) {
  if (step) step.hidden = !isShown;
  stepButton.disabled = !hiddenStep();
  step?.scrollIntoView({ block: "nearest" });
}

function turnPage(by) {
  const page = Number(new URLSearchParams(location.search).get("page") ?? 1) + by;
  document.querySelector(`a[href="?page=${page}"]`)?.click();
}

if (stepButton) {
  showStep(null);
  stepButton.addEventListener("click", () => showStep(hiddenStep(), true));
  document.addEventListener("keydown", (event) => {
    const by = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    const step = by > 0 ? hiddenStep() : [...document.querySelectorAll("[data-step]:not([hidden])")].pop();
    if (step) showStep(step, by > 0);
    else turnPage(by);
  });
}
