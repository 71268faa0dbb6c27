// Cards are put in order by choosing them, with a finger or a key. Nothing needs dragging.

export function mountOrdering(form) {
  const slots = [...form.querySelectorAll("#slots li")].map((slot) => ({ list: slot.firstElementChild, button: slot.lastElementChild }));
  const cards = [...form.querySelectorAll("#cards button")];
  const unfinished = form.querySelector("#unfinished");
  const firstVacant = () => slots.find(({ list }) => !list.value);

  function draw() {
    unfinished.hidden = true;
    for (const { list, button } of slots) {
      button.textContent = list.selectedOptions[0].textContent;
      button.disabled = !list.value || "fixed" in button.dataset;
      button.classList.toggle("vacant", !list.value);
    }
    for (const card of cards) card.hidden = slots.some(({ list }) => list.value === card.value);
  }

  function put(list, value) {
    list.value = value;
    list.dispatchEvent(new Event("change", { bubbles: true }));
  }

  for (const card of cards) {
    card.addEventListener("click", () => {
      // With every slot full, it takes the place of the last card.
      put((firstVacant() ?? slots[slots.length - 1]).list, card.value);
      const next = firstVacant() ? cards.find((one) => !one.hidden) : form.querySelector("[type=submit]");
      next.focus({ preventScroll: true });
    });
  }
  for (const { list, button } of slots) {
    button.addEventListener("click", () => {
      const card = cards.find((one) => one.value === list.value);
      put(list, "");
      card.focus({ preventScroll: true });
    });
  }
  // The server keeps no half of an answer, and its reply would empty the slots.
  form.addEventListener("submit", (event) => {
    if (!firstVacant()) return;
    event.preventDefault();
    unfinished.hidden = false;
  });
  form.addEventListener("change", draw);
  draw();
}
