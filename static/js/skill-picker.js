// Ticking skills: the search, sample questions, and the list of those ticked.
{
  const MOST_FOUND = 15;
  const PAUSE_MS = 200;
  const picker = document.querySelector("[data-skill-picker]");
  const part = (name) => picker.querySelector(`[data-${name}]`);
  const box = picker.querySelector("[type=search]");
  const ticks = [...part("all-skills").querySelectorAll("[type=checkbox]")];
  let timer;

  const showTicked = () => {
    const names = new Map(ticks.filter((tick) => tick.checked).map((tick) => [tick.value, tick.nextElementSibling.textContent]));
    const badge = (textContent) => Object.assign(document.createElement("span"), { className: "badge", textContent });
    part("ticked-skills").replaceChildren(...[...names.values()].map(badge));
    part("ticked-skills").hidden = names.size === 0;
  };

  // A copy has no name, so that only the full list is sent with the form.
  const copyOfLine = (tick) => {
    const line = tick.closest(".skill-line").cloneNode(true);
    line.querySelector("input").removeAttribute("name");
    return line;
  };

  const search = async () => {
    const term = box.value.trim();
    const ids = term ? await fetch(`${picker.dataset.skillPicker}?${new URLSearchParams({ term })}`).then((reply) => reply.json()).then((found) => found.skills, () => null) : null;
    if (term !== box.value.trim()) return;
    const found = (ids ?? []).map((id) => ticks.find((tick) => tick.value === id)).filter(Boolean).slice(0, MOST_FOUND);
    part("found-skills").replaceChildren(...found.map(copyOfLine));
    htmx.process(part("found-skills"));
    part("all-skills").hidden = found.length > 0;
    part("none-found").hidden = !ids || found.length > 0;
    part("search-failed").hidden = !term || Boolean(ids);
  };

  picker.addEventListener("input", ({ target }) => {
    if (target === box) {
      clearTimeout(timer);
      timer = setTimeout(search, PAUSE_MS);
      return;
    }
    // A skill may be in two units.
    for (const tick of picker.querySelectorAll("[type=checkbox]")) if (tick.value === target.value) tick.checked = target.checked;
    showTicked();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) event.preventDefault();
  });
  picker.addEventListener("toggle", ({ target }) => {
    if (!target.dataset.samples || !target.open || target.lastElementChild.hasChildNodes()) return;
    htmx.ajax("get", target.dataset.samples, { source: target, target: target.lastElementChild });
  }, true);

  for (const tick of ticks) if (tick.checked) tick.closest(".skill-group").open = true;
  showTicked();
}
