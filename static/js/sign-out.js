// Signing out needs no connection to begin. A cookie records the wish, and config/middleware.py ends the session at
// the next request that carries it, from this page or from a browser that has been closed and opened again.

if (document.body.dataset.user) {
  const RETRY_MILLISECONDS = 3000;
  const TIMEOUT_MILLISECONDS = 10_000;
  // Longer than any session.
  const COOKIE_SECONDS = 7 * 86_400;
  const form = document.querySelector("[data-sign-out]");
  const notice = document.getElementById("signing-out");
  const home = document.querySelector(".brand").href;
  // Only Stepmark takes the cookie away. A network's sign-in page does not.
  const isUnfinished = () => /(^|; )signing-out=/.test(document.cookie);

  async function tellTheServer() {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), TIMEOUT_MILLISECONDS);
    await fetch(home, { method: "HEAD", redirect: "manual", signal: stop.signal }).catch(() => {});
  }

  async function leave() {
    if (!notice.hidden) return;
    for (const own of document.querySelectorAll("#content, .masthead nav, .masthead-tools")) own.hidden = true;
    notice.hidden = false;
    // A save that arrived after signing out would send the next person to this student's page.
    document.addEventListener("htmx:beforeRequest", (request) => request.preventDefault());
    while (isUnfinished()) {
      if (keptWork.hasUnsent()) await keptWork.sendBeforeLeaving();
      keptWork.tidy({ isLeaving: true });
      await tellTheServer();
      if (!isUnfinished()) break;
      notice.firstElementChild.textContent = notice.dataset.waiting;
      await new Promise((retry) => {
        setTimeout(retry, RETRY_MILLISECONDS);
        addEventListener("online", retry, { once: true });
      });
    }
    location.replace(home);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // The browser's own warning would come only once the session had ended.
    const wouldLoseWork = !dispatchEvent(new Event("beforeunload", { cancelable: true }));
    if (wouldLoseWork && !confirm(form.dataset.signOut)) return;
    addEventListener("beforeunload", (warning) => warning.stopImmediatePropagation(), true);
    document.cookie = `signing-out=1; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
    leave();
    keptWork.attempt(() => localStorage.setItem("signing-out", Date.now()));
  });

  // A student's other tabs follow. A teacher's may hold writing that is kept nowhere else.
  addEventListener("storage", ({ key }) => key === "signing-out" && keptWork.owner && leave());
  addEventListener("pageshow", () => isUnfinished() && leave());
}
