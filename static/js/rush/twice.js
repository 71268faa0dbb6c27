// A button with `data-twice` acts only on a second press, and says so after the first.
const ARMED_MS = 4000;

for (const button of document.querySelectorAll("[data-twice]")) {
  const label = button.textContent;
  const show = (isArmed) => {
    button.textContent = isArmed ? button.dataset.twice : label;
    button.classList.toggle("danger", isArmed);
  };
  button.addEventListener("click", (event) => {
    if (button.classList.contains("danger")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    show(true);
    setTimeout(() => show(false), ARMED_MS);
  });
}
