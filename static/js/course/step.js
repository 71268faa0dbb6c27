// A step that is answered with a form. The server judges it.
import { mountOrdering } from "./ordering.js";
import { mountPlay } from "./play.js";

const form = document.getElementById("answer");
if (form.dataset.goal) mountPlay(form);
if (form.querySelector("#slots")) mountOrdering(form);
// So that it is read aloud, and is in view on a phone.
form.querySelector(".feedback")?.focus();
