// Working on an assignment: the clock, and getting the last keystrokes to the server before the page is left.

const SHOWN_FROM_SECONDS = 1800;
const LAST_MINUTE_SECONDS = 60;
const LONGEST_WAIT_MILLISECONDS = 3000;
const RESEND_MILLISECONDS = 5000;
const unsent = new Set();

function sendDraft(form) {
  unsent.delete(form);
  if (!form.isConnected) return null;
  const fields = [...new FormData(form)].filter(([, value]) => typeof value === "string");
  const url = form.querySelector(".reading").getAttribute("hx-post");
  const again = () => unsent.add(form);
  return fetch(url, { method: "POST", body: new URLSearchParams(fields), keepalive: true }).then((reply) => reply.status >= 500 && again(), again);
}

function sendDrafts() {
  const patience = new Promise((giveUp) => setTimeout(giveUp, LONGEST_WAIT_MILLISECONDS));
  return Promise.race([Promise.all([...unsent].map(sendDraft)), patience]);
}

document.addEventListener("input", (event) => {
  const form = event.target.closest("form[data-draft]");
  if (form) unsent.add(form);
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target])");
  if (!link || !unsent.size || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  sendDrafts().then(() => location.assign(link.href));
});
document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-sign-out]")) return;
  // A save that arrived after signing out would send the next person to this student's page.
  document.addEventListener("htmx:beforeRequest", (request) => request.preventDefault());
  event.preventDefault();
  sendDrafts().then(() => event.target.submit());
});
document.addEventListener("visibilitychange", sendDrafts);
setInterval(sendDrafts, RESEND_MILLISECONDS);

function runClock(clock) {
  const loadedAt = Date.now();
  const secondsTo = (name) => Math.ceil(Number(clock.dataset[name]) - (Date.now() - loadedAt) / 1000);
  const ticking = setInterval(tick, 500);

  function tick() {
    const left = Math.max(secondsTo("left"), 0);
    clock.hidden = left > SHOWN_FROM_SECONDS && !("timed" in clock.dataset);
    clock.lastElementChild.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left <= LAST_MINUTE_SECONDS && !clock.matches(".warning")) {
      clock.classList.add("warning");
      document.getElementById("announcer").textContent = clock.dataset.warning;
    }
    if (secondsTo("toDeadline") > 0) return;
    clearInterval(ticking);
    if (left === 0) clock.textContent = clock.dataset.over;
    sendDrafts();
    // The server decides what happens next: the teacher may have given more time.
    setTimeout(() => location.reload(), (Number(clock.dataset.grace) + 1) * 1000);
  }
  tick();
}

document.querySelectorAll("[data-clock]").forEach(runClock);
