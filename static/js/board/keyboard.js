// Digits go by physical key, so that they work on any layout and with an input method on.

const LETTERS = { u: "undo", z: "undo", r: "restart", h: "hint", n: "new" };

/** `shortcutsOn` says whether single keys may act: speech input can type them by accident. */
export function listenToKeyboard(board, hand, actions, shortcutsOn) {
  const pegs = [...board.querySelectorAll("[data-peg]")];
  let cursor = 0;
  pegs.forEach((peg, index) => peg.addEventListener("focus", () => (cursor = index)));

  function actionFor(event) {
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "");
    if (event.altKey) return null;
    if (event.ctrlKey || event.metaKey) return letter === "z" ? actions.undo : null;
    if (event.key === "Escape") return hand.putBack;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) return () => pegs[(cursor + step + pegs.length) % pegs.length].focus();
    const onPeg = pegs.includes(event.target);
    const nowhere = event.target === document.body;
    if ((event.key === "Enter" && (onPeg || nowhere)) || (event.key === " " && onPeg)) {
      return () => press(pegs[cursor], true, event);
    }
    if (!shortcutsOn()) return null;
    const peg = pegs[event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] - 1];
    return peg ? () => press(peg, !nowhere, event) : actions[LETTERS[letter.toLowerCase()]];
  }

  function press(peg, takeFocus, event) {
    cursor = pegs.indexOf(peg);
    if (takeFocus) peg.focus({ preventScroll: true });
    hand.press(peg.dataset.peg, event);
  }

  addEventListener("keydown", (event) => {
    if (event.target.matches("textarea, select, input:not([type=checkbox])")) return;
    const action = actionFor(event);
    // A key that is held down counts once, on a button too.
    if (action || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (action && !event.repeat) action();
  });
}
