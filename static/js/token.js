import { cookie } from "./offline/boards.js";

/** Signing in changes the token, also in another tab. Only for a form that is safe whoever sends it. */
export function renewToken(form) {
  const token = cookie("csrftoken");
  if (token) form.elements.csrfmiddlewaretoken.value = token;
}
