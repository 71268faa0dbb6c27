// The live grid. Only the cells that changed are sent and redrawn, so focus, scroll and a click all survive.
import { isBusy } from "./working.js";

const [grid, live, stale, busy, gone] = ["grid", "live", "grid-stale", "grid-busy", "grid-gone"].map((id) => document.getElementById(id));
const summary = () => document.getElementById("grid-summary");

grid.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.parameters.since = summary().dataset.version;
  detail.parameters.edition = grid.dataset.edition;
});

// Other parts of the page poll too.
document.addEventListener("htmx:beforeRequest", (event) => {
  if (!live.checked || document.hidden) event.preventDefault();
});

// The sign-in page must not take the place of such a part, or it would never poll again.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target !== grid && !detail.serverResponse.includes(`id="${detail.target.id}"`)) detail.shouldSwap = false;
});

grid.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const reply = new DOMParser().parseFromString(detail.serverResponse, "text/html");
  const changes = reply.getElementById("grid-changes");
  // Someone has joined or left. htmx puts the focus back by id.
  detail.shouldSwap = Boolean(reply.getElementById("grid-summary"));
  busy.hidden = !isBusy(detail.xhr);
  gone.hidden = detail.xhr.status !== 404;
  // An error, or the sign-in page.
  stale.hidden = Boolean(changes) || detail.shouldSwap || !busy.hidden || !gone.hidden;
  if (changes) {
    for (const part of changes.children) document.getElementById(part.dataset.for).replaceChildren(...part.childNodes);
    summary().dataset.version = changes.dataset.version;
  } else if (detail.shouldSwap) {
    const { scrollLeft: left, scrollTop: top } = document.getElementById("grid-scroll") ?? {};
    const restore = () => document.getElementById("grid-scroll")?.scrollTo({ left, top });
    grid.addEventListener("htmx:afterSwap", restore, { once: true });
  }
});

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  grid.addEventListener(failure, () => {
    stale.hidden = false;
    busy.hidden = true;
  });
}
