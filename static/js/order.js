// <order-answer>: each item that is chosen goes to the first empty place. The field holds the items' numbers in order.

class OrderAnswer extends HTMLElement {
  connectedCallback() {
    if (this.field) return;
    this.field = this.querySelector("input");
    this.waiting = this.querySelector(".order-waiting");
    this.items = [...this.waiting.children];
    this.places = [...this.querySelectorAll(".order-places li")];
    this.read();
    this.field.addEventListener("input", (event) => event.detail || this.read());
    this.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (this.items.includes(button)) this.toggle(button);
      else if (button) this.clear();
    });
  }

  read() {
    this.waiting.append(...this.items);
    const chosen = this.field.value.split(" ").map((number) => this.items.find((item) => item.value === number));
    chosen.filter(Boolean).forEach((item, place) => this.places[place]?.append(item));
  }

  toggle(item) {
    const isWaiting = item.parentElement === this.waiting;
    const place = this.places.findIndex((each) => !each.firstChild);
    if (isWaiting) this.places[place].append(item);
    else this.waiting.append(...this.items.filter((each) => each === item || each.parentElement === this.waiting));
    ((isWaiting && this.waiting.firstElementChild) || item).focus({ preventScroll: true });
    const letter = item.querySelector(".option-letter").textContent;
    this.querySelector("[role=status]").textContent = `${letter}: ${isWaiting ? place + 1 : this.dataset.removed}`;
    this.write();
  }

  clear() {
    this.waiting.append(...this.items);
    this.write();
  }

  write() {
    this.field.value = this.places.flatMap((place) => place.firstChild?.value ?? []).join(" ");
    this.field.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: "own" }));
  }
}

customElements.define("order-answer", OrderAnswer);
