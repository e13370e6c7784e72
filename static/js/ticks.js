// Where the work allows it, each line is ticked or crossed once the student has moved on to another.

{
  const TICK_PATIENCE_MILLISECONDS = 8000;
  const latestAsked = new WeakMap();
  const filledBoxes = (form) => workingBoxes(form).filter((box) => box.value.trim());
  const linesIn = (form) => new URLSearchParams(filledBoxes(form).map((box) => ["lines", box.value]));
  let boxBefore = null;

  function showTick(box, { status, message } = {}) {
    const { right, wrong } = box.closest("[data-ticks]").dataset;
    const words = status === "right" ? right : status === "wrong" ? `${wrong} ${message}` : "";
    const said = box.parentElement.querySelector("[data-tick]");
    const isNew = words && said.textContent !== words;
    said.textContent = words;
    said.dataset.tick = words && status;
    said.id = `tick-${box.form.dataset.draft}-${workingBoxes(box.form).indexOf(box)}`;
    box.setAttribute("aria-describedby", `${said.id} ${box.getAttribute("aria-describedby").split(" ").at(-1)}`);
    if (status === "wrong") box.setAttribute("aria-invalid", "true");
    // A cross from marking stays until its line is changed.
    else if (box.value !== box.defaultValue) box.removeAttribute("aria-invalid");
    return isNew ? `${box.getAttribute("aria-label")}: ${words}` : "";
  }

  async function askForTicks(form) {
    const [list, lines] = [form.querySelector("[data-ticks]"), linesIn(form)];
    const asked = lines.toString();
    if (!list || !asked || latestAsked.get(form) === asked) return;
    latestAsked.set(form, asked);
    const [boxes, sent] = [filledBoxes(form), lines.getAll("lines")];
    lines.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
    const waiting = new AbortController();
    setTimeout(() => waiting.abort(), TICK_PATIENCE_MILLISECONDS);
    const reply = await fetch(list.dataset.ticks, { method: "POST", body: lines, signal: waiting.signal })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (latestAsked.get(form) !== asked || !form.isConnected) return;
    form.querySelector("[data-ticks-failed]").hidden = Boolean(reply);
    if (!reply) return void latestAsked.delete(form);
    // The student may have gone on typing. Only the lines above any change still stand.
    const now = filledBoxes(form);
    const changed = boxes.findIndex((box, place) => now[place] !== box || box.value !== sent[place]);
    if (changed >= 0) latestAsked.delete(form);
    const news = boxes.slice(0, changed < 0 ? undefined : changed).map((box, place) => showTick(box, reply.lines[place]));
    if (news.some(Boolean)) document.getElementById("announcer").textContent = news.filter(Boolean).join(" ");
  }

  // Not on leaving for Check: a cross that was never seen must not count as help.
  document.addEventListener("focusin", ({ target }) => {
    if (!target.matches("[data-maths]")) return;
    if (boxBefore && boxBefore !== target && boxBefore.name === "lines" && target.form) askForTicks(target.form);
    boxBefore = target;
  });

  document.addEventListener("working:changed", ({ target: box }) => {
    if (!box.closest("[data-ticks]")) return;
    const boxes = workingBoxes(box.form);
    const stale = boxes.slice(boxes.indexOf(box)).filter((each) => each.parentElement.querySelector("[data-tick]").textContent);
    stale.forEach((each) => showTick(each));
    if (stale.length) latestAsked.delete(box.form);
  });

  addEventListener("online", () => {
    for (const notice of document.querySelectorAll("[data-ticks-failed]:not([hidden])")) {
      const form = notice.closest("form");
      if (!filledBoxes(form).includes(document.activeElement)) askForTicks(form);
    }
  });
}
