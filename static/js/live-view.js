// The live view refreshes itself while it is being looked at, and keeps its place.

const REFRESH_MILLISECONDS = 5000;
const room = document.querySelector("[data-room]");
let scrolled = 0;

setInterval(() => document.hidden || htmx.trigger(room, "refresh-room"), REFRESH_MILLISECONDS);
room.addEventListener("htmx:beforeSwap", () => (scrolled = room.querySelector("#desks")?.scrollLeft ?? 0));
room.addEventListener("htmx:afterSwap", () => room.querySelector("#desks")?.scrollTo({ left: scrolled }));
