// Runs in every page of every browser test, once the page's own scripts have seen what was loaded or swapped in.

addEventListener("htmx:load", ({ target: root }) => {
  const report = (fault) => console.error(`Page fault at ${location.pathname}: ${fault}`);
  // Nothing reads these from a form, and only htmx calls remove(), on what it swaps.
  const harmless = (form) => ["name", "title", ...(form.closest("[hx-post], [hx-get], [hx-target]") ? [] : ["remove"])];

  for (const field of root.querySelectorAll("input, select, textarea, button, fieldset")) {
    for (const name of field.form ? [field.name, field.id] : []) {
      if (name in HTMLFormElement.prototype && !harmless(field.form).includes(name)) report(`a field hides form.${name}`);
    }
  }
  for (const maths of root.querySelectorAll(".maths")) {
    if (!maths.querySelector(".katex")) report(`not typeset: ${maths.textContent}`);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    const isSource = parentElement.closest(".maths, textarea, code, pre, script");
    if (!isSource && /\\(?:[dt]?frac|sqrt|times|div|cdot|angle|circ|text|pi|le|ge)\b|\^\{|\$[a-z][\^_=+-]\S*\$/.test(data)) report(`raw LaTeX: ${data.trim()}`);
  }
});
