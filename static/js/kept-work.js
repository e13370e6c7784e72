// A student's work stays on the device until the server has it, and is sent from whichever page they open next.
//
// An entry is a "draft" (what is in a form), an "answer" (what was in it when Check was pressed) or a "notice"
// (why one was refused). Each is filed under its student, and a page reads only its own student's.
// grading/pages/receipts.py is the other end.

const keptWork = (() => {
  const RETRY_MILLISECONDS = 3000;
  const TIMEOUT_MILLISECONDS = 20_000;
  const PATIENCE_MILLISECONDS = 3000;
  // The page saves a draft itself while it is being typed.
  const TYPING_MILLISECONDS = 2000;
  // A page that was drawn just before a save arrived shows the draft before it.
  const SAVED_LIFE_MILLISECONDS = 60_000;
  // After this, the student may have carried on at another device.
  const FRESH_MILLISECONDS = 10 * 60_000;
  const DRAFT_LIFE_MILLISECONDS = 60 * 86_400_000;
  const MOST_KEEPALIVE_BYTES = 30_000;

  const { keptFor: owner, keptOpen, keptDismiss } = document.body.dataset;
  const prefix = `kept:${owner}:`;
  // For what a full or blocked storage would not take.
  const inMemory = new Map();
  // Being sent by the page itself, or not worth sending again from this page.
  const resting = new Set();
  let queue = Promise.resolve();
  let sendsWaiting = 0;

  const age = (entry) => Date.now() - entry.at;
  const isSame = (one, other) => JSON.stringify(one?.fields) === JSON.stringify(other?.fields);
  const keyOf = ({ kind, name }) => `${prefix}${kind}:${name}`;
  const tell = (what, detail) => document.dispatchEvent(new CustomEvent(what, { detail, cancelable: true }));

  function attempt(action) {
    try {
      return action();
    } catch {
      return null;
    }
  }

  const read = (key) => inMemory.get(key) ?? attempt(() => JSON.parse(localStorage.getItem(key)));
  const get = (kind, name) => read(keyOf({ kind, name }));
  const keys = (start) => [...new Set([...inMemory.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])])].filter((key) => key.startsWith(start));
  const all = (kind) => keys(`${prefix}${kind}:`).map(read).filter(Boolean).sort((one, other) => one.at - other.at);

  function put(entry) {
    try {
      localStorage.setItem(keyOf(entry), JSON.stringify(entry));
      inMemory.delete(keyOf(entry));
    } catch {
      remove(entry);
      inMemory.set(keyOf(entry), entry);
    }
    resting.delete(keyOf(entry));
  }

  function remove(entry) {
    inMemory.delete(keyOf(entry));
    attempt(() => localStorage.removeItem(keyOf(entry)));
  }

  function tidy({ isLeaving = false } = {}) {
    for (const key of keys("kept:")) {
      const entry = read(key);
      if (!entry || entry.kind === "answer") continue;
      const savedLife = isLeaving || !key.startsWith(prefix) ? 0 : SAVED_LIFE_MILLISECONDS;
      if (age(entry) >= (entry.isSaved ? savedLife : DRAFT_LIFE_MILLISECONDS)) attempt(() => localStorage.removeItem(key));
    }
  }

  // Only Stepmark gives a receipt. A network's sign-in page does not, whatever its status.
  const receiptFrom = (header) => attempt(() => JSON.parse(header));

  function settleDraft(sent, receipt) {
    const draft = get("draft", sent.name);
    if (!draft) return;
    if (receipt.state === "taken") put({ ...draft, stamp: receipt.stamp, isSaved: isSame(draft, sent) });
    else if (isSame(draft, sent) && receipt.state === "refused") remove(draft);
    else if (isSame(draft, sent)) resting.add(keyOf(draft));
  }

  function settleAnswer(sent, receipt) {
    if (isSame(get("answer", sent.name), sent)) remove(sent);
    const draft = get("draft", sent.name);
    // What has been typed since is the start of the next try.
    if (draft) put({ ...draft, attempt: null, at: Date.now(), isSaved: false });
    else if (receipt.state === "unstored") put({ ...sent, kind: "draft" });
  }

  function settle(sent, receipt) {
    (sent.kind === "draft" ? settleDraft : settleAnswer)(sent, receipt);
  }

  function show({ message, page, isWarning }, dismiss) {
    const element = (name, properties) => Object.assign(document.createElement(name), properties);
    const notice = element("p", { className: `notice no-print row spread ${isWarning ? "warning" : "success"}` });
    notice.setAttribute("role", isWarning ? "alert" : "status");
    notice.append(element("span", { textContent: message }));
    if (page && page !== location.pathname) notice.append(element("a", { href: page, textContent: keptOpen }));
    if (dismiss) notice.append(element("button", { className: "button quiet", textContent: keptDismiss, onclick: () => (dismiss(), notice.remove()) }));
    document.getElementById("content").prepend(notice);
    return notice;
  }

  // A refusal follows the student from page to page until they have opened its question or dismissed it.
  function showNotice(notice) {
    if (notice.page === location.pathname) remove(notice);
    show(notice, notice.page === location.pathname ? null : () => remove(notice));
  }

  const showNotices = () => all("notice").forEach(showNotice);

  function noticeOf({ kind, name }, { message, page }) {
    const notice = { kind: "notice", name: `${kind}:${name}`, message, page, isWarning: true, at: Date.now() };
    put(notice);
    return notice;
  }

  async function post(entry) {
    const body = new URLSearchParams(entry.fields);
    if (entry.pressed) body.set(...entry.pressed);
    if (entry.attempt) body.set("attempt", entry.attempt);
    if (entry.kind === "draft") body.set("draft", "1");
    if (entry.kind === "draft" && age(entry) > FRESH_MILLISECONDS) body.set("over", entry.stamp ?? "");
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), TIMEOUT_MILLISECONDS);
    try {
      const reply = await fetch(entry.kind === "draft" ? entry.draftUrl : entry.answerUrl, {
        method: "POST",
        body,
        headers: { "X-CSRFToken": csrfToken(), "X-Kept-For": owner, "HX-Request": "true" },
        keepalive: String(body).length < MOST_KEEPALIVE_BYTES,
        signal: stop.signal,
      });
      return { status: reply.status, receipt: receiptFrom(reply.headers.get("X-Receipt")), html: await reply.text() };
    } catch {
      return { status: 0 };
    } finally {
      clearTimeout(timer);
    }
  }

  const isWorthRepeating = (status) => status < 400 || status === 429 || status >= 500;
  const isWaiting = (entry) => !entry.isSaved && !resting.has(keyOf(entry));
  // A draft must not reach a deadline ahead of the answer that it follows.
  const drafts = () => all("draft").filter((draft) => isWaiting(draft) && !get("answer", draft.name));
  const answers = () => all("answer").filter(isWaiting);

  // Says whether it went with nothing that the student should read first.
  async function sendOne(entry) {
    const { status, receipt, html } = await post(entry);
    if (!receipt) {
      if (!isWorthRepeating(status)) resting.add(keyOf(entry));
      tell("kept:failed", { entry, status });
      // An entry that the server fails on must not stop the rest of the work being handed in.
      return status === 500 || !isWorthRepeating(status);
    }
    settle(entry, receipt);
    // A form that is on this page shows the result itself.
    if (!tell("kept:sent", { entry, receipt, html }) || !receipt.message) return true;
    if (receipt.state === "taken") show(receipt);
    else showNotice(noticeOf(entry, receipt));
    return receipt.state === "taken";
  }

  // The server counts a try once however often it arrives, so sending again is safe.
  function send({ sparesTyping = false } = {}) {
    sendsWaiting++;
    queue = queue.then(async () => {
      let isClear = true;
      try {
        for (const { name } of answers()) {
          const answer = get("answer", name);
          if (answer && isWaiting(answer)) isClear = (await sendOne(answer)) && isClear;
        }
        for (const { name } of drafts()) {
          const draft = get("draft", name);
          if (draft && !(sparesTyping && age(draft) < TYPING_MILLISECONDS)) isClear = (await sendOne(draft)) && isClear;
        }
      } catch (error) {
        setTimeout(() => { throw error; });
      }
      sendsWaiting--;
      return isClear;
    });
    return queue;
  }

  const hasUnsent = () => answers().length + drafts().length > 0;
  const sendBeforeLeaving = () => Promise.race([send(), new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MILLISECONDS))]);

  function start() {
    attempt(() => localStorage.setItem("signed-in", owner ?? ""));
    if (!owner) return;
    showNotices();
    send();
    setInterval(() => sendsWaiting || send({ sparesTyping: true }), RETRY_MILLISECONDS);
    addEventListener("online", () => send());
    document.addEventListener("visibilitychange", () => send());
    addEventListener("beforeunload", (event) => [...inMemory.values()].some((entry) => !entry.isSaved) && event.preventDefault());
  }

  let problem = null;
  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (event.defaultPrevented) return;
    if (form.matches("[data-after-kept-work]") && hasUnsent()) {
      event.preventDefault();
      problem?.remove();
      if (await send()) form.submit();
      else if (hasUnsent()) problem = show({ message: form.dataset.afterKeptWork, isWarning: true });
      scrollTo(0, 0);
    }
  });

  tidy();
  if (document.body.dataset.user) document.addEventListener("DOMContentLoaded", start);

  return {
    owner, get, put, remove, isSame, settle, send, sendBeforeLeaving, hasUnsent, noticeOf, receiptFrom, isWorthRepeating,
    tidy, attempt, showNotices,
    isFresh: (entry) => age(entry) <= (entry.isSaved ? SAVED_LIFE_MILLISECONDS : FRESH_MILLISECONDS),
    isOnlyInMemory: (entry) => inMemory.has(keyOf(entry)),
    rest: (entry) => resting.add(keyOf(entry)),
    wake: (entry) => resting.delete(keyOf(entry)),
  };
})();
