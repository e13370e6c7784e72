// Shows a model's wording as it arrives. Unless it arrives whole, it is taken away and the template's words stand.

const TRIES_WHILE_BUSY = 8;

async function* eventsFrom(place) {
  let response;
  for (let tries = 0; tries < TRIES_WHILE_BUSY && place.isConnected; tries++) {
    response = await fetch(place.dataset.reworded, { method: "POST", headers: { "X-CSRFToken": place.dataset.token } });
    if (response.status !== 429) break;
    await new Promise((resume) => setTimeout(resume, 1000 * response.headers.get("Retry-After") * (0.5 + Math.random())));
  }
  if (!response?.ok) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unread + piece.value).split("\n");
    unread = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

async function showRewording(place) {
  let said = "";
  try {
    for await (const event of eventsFrom(place)) {
      if (event.done) return;
      place.textContent = said += event.text;
    }
  } catch {
    // A dropped connection is one more way of not arriving whole.
  }
  place.textContent = place.dataset.failed;
  place.hidden = !place.dataset.failed;
}

htmx.onLoad((root) => root.querySelectorAll("[data-reworded]").forEach(showRewording));
