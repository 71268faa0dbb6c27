// Holds back an action that would leave another form's edits behind.

const notice = document.getElementById("save-first");
const edited = document.getElementById(notice.dataset.edits);
const hasEdits = () => [...edited.elements].some((field) => field.type === "text" && field.value !== field.defaultValue);

notice.closest("form").addEventListener("submit", (event) => {
  notice.hidden = !hasEdits();
  if (!notice.hidden) event.preventDefault();
});
edited.addEventListener("input", () => (notice.hidden = true));
