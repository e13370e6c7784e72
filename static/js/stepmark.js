// What every page needs: typesetting, and a few behaviours switched on by data attributes.

function typeset(root) {
  for (const element of root.querySelectorAll(".maths:not([data-typeset])")) {
    const displayMode = element.classList.contains("maths-display");
    // On a first page, config/first_page.py has put something readable in its place.
    element.dataset.typeset = element.dataset.latex ?? element.textContent;
    // Fractions at full size are easier for a child to read.
    const latex = "\\displaystyle " + element.dataset.typeset;
    try {
      katex.render(latex, element, { displayMode, strict: false, maxSize: 10, maxExpand: 200 });
      if (!displayMode) keepWithNeighbours(element);
    } catch {
      element.textContent = element.dataset.typeset;
    }
  }
}

// A browser may break a line on either side of a formula, even before a full stop or in "x-axis".
function keepWithNeighbours(formula) {
  const textOf = (node) => (node?.nodeType === Node.TEXT_NODE ? node.data : "");
  const [before, after] = [formula.previousSibling, formula.nextSibling];
  const opening = textOf(before).match(/[(“‘（《「【]+$/)?.[0] ?? "";
  const closing = textOf(after).match(/^(?:-?[a-z]{1,12})?[.,;:?!)%°”’，。、；：？！）》」】．]*/i)[0];
  if (!opening && !closing) return;
  if (opening) before.data = before.data.slice(0, -opening.length);
  if (closing) after.data = after.data.slice(closing.length);
  const span = (className) => Object.assign(document.createElement("span"), { className });
  const whole = span("unbroken");
  formula.replaceWith(whole);
  whole.append(opening, formula, closing);
  // A long formula still breaks where KaTeX allows it.
  for (const piece of formula.querySelectorAll(".katex-html > * + *")) piece.before(span("may-break"));
}

// A region that scrolls sideways must be reachable from the keyboard.
function letKeyboardScroll(root) {
  for (const element of root.querySelectorAll(".scroll, .question-text, .step-maths, .maths-display, .finding > div")) {
    if (element.scrollWidth > element.clientWidth) element.tabIndex = 0;
  }
}

// A long list of skills gets the search that knows their other names.
function offerSkillSearch(select) {
  const { findSkills, findLabel, noneFound } = select.dataset;
  const make = (name, properties) => Object.assign(document.createElement(name), properties);
  const box = make("input", { type: "search", placeholder: findLabel, maxLength: 200 });
  box.setAttribute("aria-label", findLabel);
  const [search, found] = [make("div", { className: "skill-search" }), make("div", { className: "row", role: "status" })];
  const choose = (option) => {
    select.value = option.value;
    box.value = "";
    found.replaceChildren();
    select.focus();
    for (const kind of ["input", "change"]) select.dispatchEvent(new Event(kind, { bubbles: true }));
  };
  const look = async () => {
    const term = box.value.trim();
    const reply = term && (await fetch(`${findSkills}?${new URLSearchParams({ term })}`).then((each) => each.json()).catch(() => null));
    if (term !== box.value.trim()) return;
    const options = (reply?.skills ?? []).flatMap((id) => [...select.options].find(({ value }) => value === id) ?? []).slice(0, 6);
    const buttons = options.map((option) => make("button", { type: "button", className: "button small", textContent: option.text, onclick: () => choose(option) }));
    found.replaceChildren(...(reply && !buttons.length ? [noneFound] : buttons));
  };
  let timer;
  // The form round it must neither hear of this typing nor be sent by it.
  box.addEventListener("input", (event) => (event.stopPropagation(), clearTimeout(timer), (timer = setTimeout(look, 200))));
  box.addEventListener("change", (event) => event.stopPropagation());
  box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && (event.preventDefault(), found.querySelector("button")?.click()));
  search.append(box, found);
  select.after(search);
}

// The token changes at each sign-in, perhaps in another tab, so it is read afresh for every request.
function csrfToken() {
  return document.cookie.match(/(?:^|; )(?:__Host-)?csrftoken=([^;]+)/)?.[1];
}

function chooseLocalTimeZone() {
  const select = document.querySelector("select[data-local-zone]");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (select?.value === "UTC" && [...select.options].some((option) => option.value === zone)) select.value = zone;
}

// Reloading must show this question again, though it came from the address of "the next one".
function showOwnAddress() {
  const address = document.body.dataset.ownAddress;
  if (address && address !== location.pathname) history.replaceState(null, "", address);
}

showOwnAddress();
// Questions that Next swapped in share one document, even once it is reloaded. Between them, Back and Forward load nothing.
const loadedPath = location.pathname;
addEventListener("popstate", () => location.pathname !== (document.body.dataset.ownAddress ?? loadedPath) && location.reload());
chooseLocalTimeZone();
htmx.onLoad((root) => {
  typeset(root.parentElement ?? root);
  letKeyboardScroll(root);
  for (const select of document.querySelectorAll("select[data-find-skills]")) {
    if (!select.nextElementSibling?.matches(".skill-search")) offerSkillSearch(select);
  }
});
document.fonts.addEventListener("loadingdone", () => letKeyboardScroll(document));

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) print();
  if (!event.target.closest(".account")) document.querySelector(".account")?.removeAttribute("open");
});
document.addEventListener("change", (event) => {
  if (event.target.matches("[data-submit-on-change]")) event.target.form.requestSubmit();
});
document.addEventListener("htmx:configRequest", (event) => {
  const token = csrfToken();
  if (!token || event.detail.verb === "get") return;
  event.detail.headers["X-CSRFToken"] = token;
  delete event.detail.parameters.csrfmiddlewaretoken;
});
