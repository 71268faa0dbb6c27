// The errors of a form with a password. The server cannot draw them again, as no password is kept.

/** The errors are by language, and then by field. */
export function show(byLanguage) {
  const form = document.querySelector("main [type=password]")?.form;
  if (!form) return;
  for (const [name, messages] of Object.entries(byLanguage[document.documentElement.lang] ?? {})) {
    const list = Object.assign(document.createElement("ul"), { className: "errorlist" });
    list.append(...messages.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
    const field = form.elements[name];
    if (field) showAtField(field, list);
    else form.prepend(asAlert(list));
  }
}

function showAtField(field, list) {
  list.id = `${field.id}_error`;
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-describedby", `${list.id} ${field.getAttribute("aria-describedby") ?? ""}`.trim());
  field.after(list);
}

function asAlert(list) {
  const alert = document.createElement("div");
  alert.setAttribute("role", "alert");
  alert.append(list);
  return alert;
}
