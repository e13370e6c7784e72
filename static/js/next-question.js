// The next question is fetched while the student reads their mark, and Next shows it with no request.
// Anything doubtful leaves the link to be followed as usual. grading/pages/ahead.py is the other end.

{
  const LIFE_MILLISECONDS = 5 * 60_000;
  // Time for the server to mark the answer that went just before.
  const FOLLOWING_MILLISECONDS = 400;
  const TIMEOUT_MILLISECONDS = 10_000;
  const RETRY_MILLISECONDS = 3000;
  const content = document.getElementById("content");
  const exercise = () => content.querySelector(".exercise[data-ahead]");
  const isWorthFetching = () => exercise() && (exercise().querySelector("[data-next]") || exercise().matches("[data-saves]"));
  let ahead = null;
  let following;
  let isLeaving = false;
  let hasAnswered = false;

  async function ask(address, options) {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), TIMEOUT_MILLISECONDS);
    return fetch(address, { ...options, redirect: "error", signal: stop.signal });
  }

  function fetchAhead(tries) {
    const address = `${exercise().dataset.ahead}&tries=${tries}`;
    const page = ask(address)
      .then(async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html"))
      .then((fetched) => {
        if (!fetched.body.dataset.shownUrl) return null;
        fetched.querySelector("[data-clock]")?.setAttribute("data-read-at", Date.now());
        fetched.querySelectorAll(".question-text").forEach(typeset);
        return fetched;
      })
      .catch(() => null);
    ahead = { address, page, at: Date.now() };
  }

  // A busy server gives some quick replies. A slow network gives none.
  // Replies are timed to their end, since a network may be slow in carrying them as well as in starting to.
  function isNetworkSlow() {
    const made = performance.getEntries().filter(({ initiatorType, responseStart }) => responseStart && ["navigation", "xmlhttprequest", "fetch"].includes(initiatorType));
    return made.every(({ requestStart, responseEnd }) => responseEnd - requestStart > FOLLOWING_MILLISECONDS);
  }

  async function sayShown(address, shownAt) {
    const body = new URLSearchParams({ seconds: Math.round((Date.now() - shownAt) / 1000) });
    const reply = await ask(address, { method: "POST", body, headers: { "X-CSRFToken": csrfToken() } }).catch(() => null);
    // Since it was fetched, someone else has signed in, or the question has been withdrawn, closed or tried.
    // The reply to an answer from this page brings the question up to date by itself.
    const isStale = reply?.status === 404 || (reply?.status === 409 && !hasAnswered);
    if (isStale && document.body.dataset.shownUrl === address) location.reload();
    else if (!reply || reply.status >= 500) setTimeout(sayShown, RETRY_MILLISECONDS, address, shownAt);
  }

  function show(page) {
    const { ownAddress, shownUrl } = page.body.dataset;
    Object.assign(document.body.dataset, { ownAddress, shownUrl });
    history.pushState(null, "", ownAddress);
    hasAnswered = false;
    document.title = page.title;
    document.querySelector(".masthead [name=next]").value = ownAddress;
    content.replaceChildren(...page.getElementById("content").childNodes);
    scrollTo(0, 0);
    htmx.process(content);
    htmx.trigger(content, "htmx:load", { elt: content });
    // Each focus lays the page out, so this one is only for a question with no box to take it.
    if (!content.contains(document.activeElement)) content.focus({ preventScroll: true });
    htmx.trigger(content, "question:shown");
    keptWork.showNotices();
    document.getElementById("announcer").textContent = [content.querySelector("h1"), content.querySelector(".question-text")].map((each) => each?.innerText).join(" ");
    sayShown(shownUrl, Date.now());
  }

  document.addEventListener("htmx:beforeSend", ({ detail: { elt } }) => {
    if (!elt.matches(".exercise[data-ahead] form[data-draft]")) return;
    hasAnswered = true;
    if (!isNetworkSlow()) return;
    // Asking only once the mark is back would take as long again as the mark did.
    const tries = Number(exercise().dataset.tries) + 1;
    following = setTimeout(() => exercise() && fetchAhead(tries), FOLLOWING_MILLISECONDS);
  });

  htmx.onLoad(async (root) => {
    if (!root.matches(".exercise")) return;
    clearTimeout(following);
    const early = ahead;
    if (!isWorthFetching()) return void (ahead = null);
    const isInHand = early?.address.endsWith(`&tries=${root.dataset.tries}`) && (await early.page);
    if (!isInHand && root.isConnected && ahead === early && !isLeaving) fetchAhead(root.dataset.tries);
  });

  // The fetched page's row of squares knows nothing of this draft.
  document.addEventListener("input", ({ target }) => target.closest("form[data-draft]") && (ahead = null));

  addEventListener("click", async (event) => {
    const link = event.target.closest?.("a[data-next], a.skip-ahead");
    const isFresh = ahead && Date.now() - ahead.at < LIFE_MILLISECONDS;
    if (!link || !isFresh || keptWork.hasUnsent() || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (isLeaving) return;
    isLeaving = true;
    link.setAttribute("aria-busy", "true");
    const page = await ahead.page;
    [ahead, isLeaving] = [null, false];
    const leadsThere = page && (link.matches("[data-next]") || link.pathname === page.body.dataset.ownAddress);
    if (leadsThere && page.documentElement.lang === document.documentElement.lang) show(page);
    else location.assign(link.href);
  });

  addEventListener("pageshow", () => content.querySelector("a[aria-busy]")?.removeAttribute("aria-busy"));
}
