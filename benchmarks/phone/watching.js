// Notes when a question can first be answered, and when it is also typeset with the scripts running.

{
  const isShown = (element) => element.getClientRects().length > 0;
  const afterPaint = (action) => requestAnimationFrame(() => setTimeout(action));
  const until = (condition) => new Promise(function look(found) {
    if (condition()) afterPaint(() => found(performance.now()));
    else requestAnimationFrame(() => look(found));
  });

  function question(other) {
    const button = document.querySelector("form[data-draft] .primary");
    const isThere = button && isShown(button) && button.form.dataset.draft !== other;
    return isThere && button.form.closest(".exercise");
  }

  const isTypeset = (exercise) => !exercise.querySelector(".maths:not([data-typeset])");
  // Raw LaTeX is not a question that a child can read, and a board does nothing without its script.
  const isUsable = (exercise) =>
    ![...exercise.querySelectorAll(".maths:not([data-typeset])")].some((maths) => /[\\{]/.test(maths.textContent)) && !exercise.querySelector(":not(:defined)");

  const whenAnswerable = (other) => until(() => question(other) && isUsable(question(other)));
  window.answerableAt = whenAnswerable();
  // Next may show the question in this page, or open another.
  window.timeNext = async () => {
    const { at, answered } = JSON.parse(sessionStorage.pressed);
    delete sessionStorage.waited;
    await whenAnswerable(answered);
    sessionStorage.waited = Date.now() - at;
  };
  if (location.protocol === "http:" && sessionStorage.pressed) timeNext();
  window.completeAt = new Promise((loaded) => addEventListener("load", loaded))
    .then(() => document.fonts.ready)
    .then(() => until(() => question() && isTypeset(question())));
}
