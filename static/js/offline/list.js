// The page shown with no network: lists the levels that can still be played.
import { keptBoards } from "./boards.js";

const list = document.getElementById("kept-levels");
for (const { game, title } of keptBoards().sort((a, b) => a.title.localeCompare(b.title, "en", { numeric: true }))) {
  const href = `/levels/${game.level}/`;
  window.caches?.match(href).then((copy) => {
    if (!copy) return;
    const item = document.createElement("li");
    item.append(Object.assign(document.createElement("a"), { href, textContent: title }));
    list.append(item);
    list.parentElement.hidden = false;
  });
}

const goOn = () => (location.pathname === "/offline/" ? location.replace("/") : location.reload());
document.getElementById("try-again").addEventListener("click", goOn);
addEventListener("online", goOn);
