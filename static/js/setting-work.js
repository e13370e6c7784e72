// The form that sets an assignment: finding questions, and listing those on paper.

function noteTick(box) {
  const order = document.querySelector("[name=tick_order]");
  const others = order.value.split(" ").filter((id) => id && id !== box.value);
  order.value = [...others, ...(box.checked ? [box.value] : [])].join(" ");
}

// 7 is followed by 8, and 3a by 3b.
function labelAfter(label) {
  if (/\d\W*$/.test(label)) return label.replace(/\d+(?=\W*$)/, (number) => Number(number) + 1);
  return label.replace(/[a-y](?=\W*$)/i, (letter) => String.fromCharCode(letter.charCodeAt(0) + 1));
}

function addPaperRow() {
  const last = document.querySelector(".paper-row:last-child");
  const row = last.cloneNode(true);
  const field = (name) => row.querySelector(`[name=${name}]`);
  row.querySelectorAll(".errorlist").forEach((error) => error.remove());
  field("label").value = labelAfter(field("label").value);
  field("skill").value = last.querySelector("[name=skill]").value;
  field("key").value = "";
  last.after(row);
  field("label").select();
}

// Enter in a search box searches. It must not set the assignment.
for (const field of document.querySelectorAll("[name=words], .field-pair:has([name=words]) select")) {
  field.setAttribute("form", "question-search");
  field.toggleAttribute("data-submit-on-change", field.matches("select"));
}

document.addEventListener("input", (event) => {
  if (event.target.name === "items") noteTick(event.target);
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(".paper-row input")) return;
  event.preventDefault();
  if (event.target.closest(".paper-row:last-child")) addPaperRow();
});
document.addEventListener("click", (event) => {
  if (event.target.closest("[data-add-row]")) addPaperRow();
  event.target.closest("[data-remove-row]")?.closest(".paper-row").remove();
});
// A double click must not set it twice.
document.addEventListener("submit", (event) => {
  if (event.target.matches("[data-send-once]")) event.target.querySelector(".primary").disabled = true;
});
addEventListener("pageshow", () => (document.querySelector("[data-send-once] .primary").disabled = false));
