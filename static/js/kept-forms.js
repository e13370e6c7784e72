// The forms whose contents kept-work.js looks after: an answer, and the corrections to a photo's reading.

{
  const NOT_THE_WORK = ["csrfmiddlewaretoken", "attempt"];
  const ASKS_FOR_HELP = ["hint", "give_up"];
  const sentByHtmx = new WeakMap();
  const keptForm = (element) => element.closest?.("form[data-draft]");
  const formOf = ({ name }) => document.querySelector(`form[data-draft="${name}"]`);
  const waitingAnswer = (form) => keptWork.get("answer", form.dataset.draft);
  const canBeTicked = (field) => field.type === "radio" || field.type === "checkbox";

  function entryOf(form, kind) {
    const fields = [...new FormData(form)].filter(([name, value]) => typeof value === "string" && !NOT_THE_WORK.includes(name));
    return {
      kind,
      name: form.dataset.draft,
      fields: fields.map(([name, value]) => [name, value.replaceAll("\r\n", "\n")]),
      attempt: form.elements.attempt?.value ?? null,
      stamp: form.dataset.stamp,
      answerUrl: form.getAttribute("action"),
      draftUrl: form.dataset.draftUrl,
      at: Date.now(),
    };
  }

  function say(form, state) {
    for (const notice of form.querySelectorAll("[data-sending]")) notice.hidden = notice.dataset.sending !== state;
  }

  // Without a status, the cause that was last given stands.
  function sayItWaits(form, status) {
    const answer = waitingAnswer(form);
    if (!answer) return;
    say(form, keptWork.isOnlyInMemory(answer) ? "not-kept" : keptWork.isWorthRepeating(status ?? 0) ? "offline" : "refused");
    if (status !== undefined) {
      form.querySelector("[data-network-fault]").hidden = status >= 500;
      form.querySelector("[data-server-fault]").hidden = status < 500;
    }
    form.querySelector("[data-edited]").hidden = keptWork.isSame(answer, entryOf(form, "draft"));
  }

  function keepDraft(form) {
    const draft = entryOf(form, "draft");
    if (keptWork.isSame(waitingAnswer(form), draft)) keptWork.remove(draft);
    else keptWork.put(draft);
    if (form.querySelector("[data-sending=offline]:not([hidden])")) sayItWaits(form);
  }

  function keepAnswer(answer) {
    keptWork.put(answer);
    keptWork.remove({ ...answer, kind: "draft" });
    return answer;
  }

  function fill(form, entry) {
    if (keptWork.isSame(entry, entryOf(form, "draft"))) return;
    const values = new URLSearchParams(entry.fields);
    // An input whose number of boxes varies can make room for the kept values here.
    form.dispatchEvent(new CustomEvent("draft:restoring", { bubbles: true, detail: values }));
    const fields = [...form.querySelectorAll("input[name], textarea[name]")].filter((field) => !NOT_THE_WORK.includes(field.name));
    const changed = fields.filter((field) => {
      const kept = values.getAll(field.name);
      const place = fields.filter((other) => other.name === field.name).indexOf(field);
      const [property, value] = canBeTicked(field) ? ["checked", kept.includes(field.value)] : ["value", kept[place] ?? ""];
      const differs = field[property] !== value;
      field[property] = value;
      return differs;
    });
    for (const field of changed) field.closest("details")?.setAttribute("open", "");
    for (const field of changed.length ? changed : fields.slice(0, 1)) field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // Work that was done elsewhere since is never replaced without asking.
  function restore(form, { wasBegun }) {
    const [shown, draft, answer] = [entryOf(form, "draft"), keptWork.get("draft", form.dataset.draft), waitingAnswer(form)];
    const isThisTry = draft && (!draft.attempt || draft.attempt === shown.attempt);
    const isLatest = draft && (keptWork.isFresh(draft) || (!draft.isSaved && (!shown.stamp || draft.stamp === shown.stamp)));
    if (wasBegun) form.dispatchEvent(new Event("input", { bubbles: true }));
    if (isThisTry && isLatest && !wasBegun) {
      fill(form, draft);
    } else if (answer && !wasBegun) {
      fill(form, answer);
    } else if (draft && !draft.isSaved && !keptWork.isSame(draft, shown)) {
      const offer = form.querySelector("[data-other-draft]");
      offer.hidden = false;
      offer.querySelector("button").onclick = () => {
        fill(form, draft);
        offer.hidden = true;
      };
    }
  }

  // On a slow network the student may have begun before this script arrived.
  const isChanged = (field) => (canBeTicked(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue);
  const begun = new Set([...document.querySelectorAll("form[data-draft] :is(input, textarea)")].filter(isChanged).map(keptForm));
  htmx.onLoad((root) => root.querySelectorAll("form[data-draft]").forEach((form) => restore(form, { wasBegun: begun.delete(form) })));

  document.addEventListener("input", ({ target }) => {
    const form = keptForm(target);
    if (!form) return;
    keepDraft(form);
    form.querySelector("[data-unsaved-edit]")?.removeAttribute("hidden");
  });

  document.addEventListener("htmx:beforeRequest", (event) => {
    const { elt, xhr, requestConfig } = event.detail;
    const form = keptForm(elt);
    if (!form || (elt !== form && elt.getAttribute("hx-post") !== form.dataset.draftUrl)) return;
    const isAnswer = elt === form && !ASKS_FOR_HELP.some((name) => requestConfig.formData.has(name));
    if (isAnswer) {
      // It is kept before it goes, since the tab may be closed before the reply.
      sentByHtmx.set(xhr, keepAnswer(entryOf(form, "answer")));
      keptWork.rest(sentByHtmx.get(xhr));
    } else if (waitingAnswer(form)) {
      event.preventDefault();
    } else if (elt !== form) {
      sentByHtmx.set(xhr, entryOf(form, "draft"));
    }
  });

  document.addEventListener("htmx:beforeOnLoad", (event) => {
    const { xhr } = event.detail;
    const [sent, receipt] = [sentByHtmx.get(xhr), keptWork.receiptFrom(xhr.getResponseHeader("X-Receipt"))];
    if (sent && receipt) {
      keptWork.settle(sent, receipt);
      noteStamp(sent, receipt);
    } else if (sent && xhr.status < 400) {
      event.preventDefault();
    }
  });

  // The request's own event, since htmx's do not reach the document from a form that has been replaced.
  document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
    const sent = sentByHtmx.get(xhr);
    xhr.addEventListener("loadend", () => {
      if (sent?.kind === "answer") {
        keptWork.wake(sent);
        if (formOf(sent)) sayItWaits(formOf(sent), xhr.status);
      } else if (elt === keptForm(elt) && elt.isConnected) {
        say(elt, "failed");
      }
    });
  });

  function noteStamp(entry, { stamp }) {
    if (stamp !== undefined && formOf(entry)) formOf(entry).dataset.stamp = stamp;
  }

  // A form that htmx does not send leads to another page.
  document.addEventListener("submit", (event) => {
    const form = keptForm(event.target);
    if (!form || form.hasAttribute("hx-post")) return;
    event.preventDefault();
    const answer = entryOf(form, "answer");
    if (event.submitter?.name) answer.pressed = [event.submitter.name, event.submitter.value];
    keepAnswer(answer);
    keptWork.send();
  });

  document.addEventListener("kept:failed", ({ detail: { entry, status } }) => {
    if (entry.kind === "answer" && formOf(entry)) sayItWaits(formOf(entry), status);
  });

  document.addEventListener("kept:sent", (event) => {
    const { entry, receipt, html } = event.detail;
    const form = formOf(entry);
    noteStamp(entry, receipt);
    if (!form || entry.kind !== "answer") return;
    if (form.hasAttribute("hx-post") && html) {
      event.preventDefault();
      htmx.swap(form.closest(".exercise"), html, { swapStyle: "outerHTML", swapDelay: 0, settleDelay: 0 });
    } else if (receipt.page) {
      event.preventDefault();
      if (receipt.state !== "taken") keptWork.noticeOf(entry, receipt);
      location.assign(receipt.page);
    } else {
      say(form, "");
    }
  });

  // Another child has signed in at this device, in another tab.
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== "signed-in" || newValue === keptWork.owner || !document.querySelector("form[data-draft]")) return;
    document.getElementById("content").hidden = true;
    location.replace(document.querySelector(".brand").href);
  });
}
