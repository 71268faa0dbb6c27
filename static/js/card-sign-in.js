// Signs in with the token that a card's QR code puts after the #.
import { sendLastSteps } from "./offline/last-steps.js";
import { leave, leaver } from "./offline/leaving.js";
import { formSent } from "./working.js";

/** A tap on a link meanwhile must not open a page of theirs. */
function endLastChildsTurn() {
  leave();
  document.querySelector(".site-tools")?.remove();
}

async function signIn() {
  const form = document.getElementById("card");
  form.elements.token.value = location.hash.slice(1);
  // The next child at this tablet must not find it by going back.
  history.replaceState(null, "", location.pathname);
  if (!form.elements.token.value) return;
  formSent(form);
  await sendLastSteps(endLastChildsTurn);
  form.submit();
}
if (leaver()) endLastChildsTurn();
addEventListener("hashchange", signIn);
signIn();
