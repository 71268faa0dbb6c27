// The checker's form: refuses a huge file before uploading it, and says when a check is lost.

const MAX_BYTES = 50_000_000;
const form = document.getElementById("checker");

// Safari 15 has no requestSubmit.
const check = () => htmx.trigger(form, "submit");

function say(text) {
  const notice = Object.assign(document.createElement("p"), { className: "notice error", textContent: text });
  document.getElementById("report").replaceChildren(notice);
  notice.scrollIntoView({ block: "nearest" });
}

form.addEventListener("htmx:confirm", (event) => {
  if ((form.elements.file.files[0]?.size ?? 0) <= MAX_BYTES) return;
  event.preventDefault();
  say(form.dataset.tooLarge);
});
for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  form.addEventListener(failure, () => say(form.dataset.failed));
}

// A page that comes back with its text checks it again, so the report is in the page's language.
const { reported } = form.elements;
form.addEventListener("htmx:beforeRequest", () => (reported.value = "yes"));
reported.addEventListener("change", () => {
  if (form.elements.text.value || form.elements.file.value) check();
});

// A chosen file wins over pasted text, so pasting lets go of it.
form.elements.text.addEventListener("input", () => (form.elements.file.value = ""));

addEventListener("click", (event) => {
  const { opens } = event.target.closest("[data-opens]")?.dataset ?? {};
  if (opens) document.getElementById(opens).open = true;
});

// An answer to the checker's question stays in the form, where it can be seen and taken back.
// It is about one text, so it goes when the text changes.
const answered = new Set();
for (const source of [form.elements.text, form.elements.file]) {
  source.addEventListener("input", () => {
    answered.forEach((field) => (field.value = ""));
    answered.clear();
  });
}
addEventListener("click", (event) => {
  const answer = event.target.closest("#report button[name]");
  if (!answer) return;
  event.preventDefault();
  const field = form.querySelector(`[name=${answer.name}]`);
  field.value = answer.value;
  answered.add(field);
  document.getElementById("corrections").open = true;
  check();
});
