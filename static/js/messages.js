// Puts the server's translated words in front of the player.

/** Put values into a translated text, which marks their places as %(name)s. */
export function fillIn(text, values = {}) {
  return text.replace(/%\((\w+)\)s/g, (_match, name) => values[name]);
}

/** A notice stays on the page, and may end with a link. */
export function showNotice(place, { text, label, url }) {
  const notice = Object.assign(document.createElement("p"), { className: "notice kept", textContent: text });
  notice.setAttribute("role", "status");
  if (label) notice.append(" ", Object.assign(document.createElement("a"), { href: url, textContent: label }));
  place.append(notice);
}

/** Tell a screen reader. A new node each time, so that the same words twice are read twice. */
export function announce(text) {
  document.getElementById("announcer").replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
}
