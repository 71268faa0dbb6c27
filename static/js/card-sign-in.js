// Signs in with the token that a card's QR code puts after the #.
import { sendLastSteps } from "./offline/last-steps.js";

async function signIn() {
  const form = document.getElementById("card");
  form.elements.token.value = location.hash.slice(1);
  // The next child at this tablet must not find it by going back.
  history.replaceState(null, "", location.pathname);
  if (!form.elements.token.value) return;
  await sendLastSteps();
  form.submit();
}
addEventListener("hashchange", signIn);
signIn();
