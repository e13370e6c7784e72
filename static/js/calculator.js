// The server works the calculation out, with the reader that reads answers.

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-calculator]")) return;
  event.preventDefault();
  const sum = form.elements.sum.value;
  if (!sum.trim()) return;
  const { value, problem } = await fetch(`${form.action}?${new URLSearchParams({ sum })}`)
    .then((response) => response.json())
    .catch(() => ({ problem: form.dataset.calculator }));
  if (form.elements.sum.value !== sum) return;
  form.querySelector("output").value = problem ?? `= ${value}`;
  if (value) form.querySelector("[data-last-value]").dataset.type = /^[\d.]+$/.test(value) ? value : `(${value})`;
});

document.addEventListener("input", ({ target }) => target.closest("[data-calculator]")?.querySelector("output").replaceChildren());
