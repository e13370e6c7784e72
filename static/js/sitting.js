// Working on an assignment: the clock, and getting the last keystrokes to the server before the page is left.

const SHOWN_FROM_SECONDS = 1800;
const LAST_MINUTE_SECONDS = 60;

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target])");
  if (!link || !keptWork.hasUnsent() || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  keptWork.sendBeforeLeaving().then(() => location.assign(link.href));
});

function reloadWhenOnline() {
  if (navigator.onLine) location.reload();
  else addEventListener("online", () => location.reload());
}

function runClock(clock) {
  // A page that was fetched ahead says when its figures were read.
  const loadedAt = Number(clock.dataset.readAt ?? Date.now());
  const secondsTo = (name) => Math.ceil(Number(clock.dataset[name]) - (Date.now() - loadedAt) / 1000);
  const ticking = setInterval(tick, 500);

  function tick() {
    if (!clock.isConnected) return clearInterval(ticking);
    const left = Math.max(secondsTo("left"), 0);
    clock.hidden = left > SHOWN_FROM_SECONDS && !("timed" in clock.dataset);
    clock.lastElementChild.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left <= LAST_MINUTE_SECONDS && !clock.matches(".warning")) {
      clock.classList.add("warning");
      document.getElementById("announcer").textContent = clock.dataset.warning;
    }
    if (secondsTo("toDeadline") > 0) return;
    clearInterval(ticking);
    if (left === 0) {
      clock.textContent = clock.dataset.over;
      document.body.classList.add("time-is-up");
    }
    keptWork.send();
    // The server decides what happens next: the teacher may have given more time.
    setTimeout(reloadWhenOnline, (Number(clock.dataset.grace) + 1) * 1000);
  }
  tick();
}

const runClocks = (root) => root.querySelectorAll("[data-clock]").forEach(runClock);
runClocks(document);
document.addEventListener("question:shown", ({ target }) => runClocks(target));
