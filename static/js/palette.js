// A proof's symbols are typed into the line last used. The device's own keyboard stays up, for the reasons.

let lastProofLine = null;

document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".proof input")) return;
  lastProofLine = target;
  // The browser takes a line under the sticky palette to be in view.
  target.scrollIntoView({ block: "nearest" });
});
document.addEventListener("mousedown", (event) => {
  if (event.target.closest(".palette")) event.preventDefault();
});
document.addEventListener("click", (event) => {
  const key = event.target.closest(".palette button");
  if (!key) return;
  const proof = key.closest(".proof");
  const box = proof.contains(lastProofLine) ? lastProofLine : [...proof.querySelectorAll("input")].at(-1);
  box.setRangeText(key.textContent, box.selectionStart, box.selectionEnd, "end");
  if (key.textContent === "()") box.setSelectionRange(box.selectionEnd - 1, box.selectionEnd - 1);
  box.dispatchEvent(new Event("input", { bubbles: true }));
  // Someone tabbing through the keys keeps their place.
  if (event.detail) box.focus();
});
