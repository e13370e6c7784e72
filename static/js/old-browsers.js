// What our scripts use and Safari on iOS 15 lacks. Schools' tablets are often that old.

HTMLFormElement.prototype.requestSubmit ??= function (submitter) {
  if (submitter) return submitter.click();
  const button = this.appendChild(Object.assign(document.createElement("button"), { hidden: true }));
  button.click();
  button.remove();
};

if (!Array.prototype.at) {
  function at(index) {
    return this[index < 0 ? this.length + index : index];
  }
  Object.defineProperty(Array.prototype, "at", { value: at, writable: true, configurable: true });
}

{
  // Enter in a box clicks the form's first button too.
  let clicked = null;
  addEventListener("click", ({ target }) => (clicked = target.closest?.("button, input[type=submit]")), true);
  addEventListener(
    "submit",
    (event) => {
      if (!event.submitter && clicked?.form === event.target && clicked.type === "submit") {
        Object.defineProperty(event, "submitter", { value: clicked });
      }
      clicked = null;
    },
    true,
  );
}
