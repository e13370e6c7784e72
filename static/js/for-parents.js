// The link's secret follows the #, so it is in no request's address. It stays there, for a bookmark to keep.

async function showWeek() {
  const secret = location.hash.slice(1);
  if (!secret) return;
  const week = document.getElementById("week");
  for (const link of document.querySelectorAll("[data-keeps-secret]")) link.hash = secret;
  week.textContent = week.dataset.loading;
  let html = null;
  try {
    const reply = await fetch(location.pathname + location.search, { method: "POST", body: new URLSearchParams({ secret }) });
    if (reply.ok || reply.status === 404) html = await reply.text();
  } catch {
    // Said below.
  }
  // A parent of two may have opened the other child's link meanwhile.
  if (secret !== location.hash.slice(1)) return;
  if (html === null) week.textContent = week.dataset.failed;
  else week.innerHTML = html;
}

showWeek();
addEventListener("hashchange", showWeek);
