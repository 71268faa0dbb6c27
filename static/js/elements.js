export function element(name, className, ...children) {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** What is between backticks is set as code. */
export function withCode(text) {
  return text.split("`").map((piece, index) => (index % 2 ? element("code", "", piece) : piece));
}
