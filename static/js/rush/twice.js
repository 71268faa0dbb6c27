// A button with `data-twice` acts only on a second press, and says so after the first.
const ARMED_MS = 4000;

for (const button of document.querySelectorAll("[data-twice]")) {
  const label = button.textContent;
  const show = (isArmed) => {
    button.textContent = isArmed ? button.dataset.twice : label;
    button.classList.toggle("danger", isArmed);
  };
  button.addEventListener("click", (event) => {
    const isDoubleClick = event.detail === 2 && event.pointerType !== "touch";
    if (button.classList.contains("danger") && !isDoubleClick) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    show(true);
    setTimeout(() => show(false), ARMED_MS);
  });
}
