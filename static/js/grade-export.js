// The gradebook's download links, and its own address, follow what is ticked.

const form = document.getElementById("export");

function followChoices() {
  const query = new URLSearchParams(new FormData(form));
  // "All of them" takes in one that is assigned later.
  if (!form.querySelector("[name=assignment]:not(:checked)")) for (const name of ["choose", "assignment"]) query.delete(name);
  for (const link of form.querySelectorAll("[data-file]")) link.search = query;
  for (const note of form.querySelectorAll("[data-left-out-by]")) note.hidden = note.dataset.leftOutBy !== query.get("moodle_id");
  history.replaceState(history.state, "", `?${query}`);

  const formerLink = document.querySelector("[data-former]");
  if (!formerLink) return;
  query.delete("former");
  if (formerLink.dataset.former) query.set("former", "1");
  formerLink.search = query;
}

form.addEventListener("change", followChoices);
// A student's page hands the choices back. There are thousands of links, so only the one in use is changed.
for (const use of ["pointerdown", "click"]) {
  document.querySelector("table.grid").addEventListener(use, ({ target }) => {
    const link = target.closest("a");
    if (link) link.search = location.search;
  });
}
for (const button of form.querySelectorAll("[data-tick]")) {
  button.addEventListener("click", () => {
    const ticked = button.dataset.tick === "all";
    form.querySelectorAll("[name=assignment]").forEach((box) => (box.checked = ticked));
    followChoices();
  });
}
form.querySelector("[data-needs-script]").hidden = false;
