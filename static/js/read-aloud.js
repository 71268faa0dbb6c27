// Reads a page's text aloud, with a voice on the device if it lists one: an online voice sends the words away.

const language = document.documentElement.lang.split("-")[0];
const buttons = [...document.querySelectorAll("[data-reads]")];
const SLOWER = 0.9;

function ownVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const own = voices.filter((voice) => voice.localService && voice.lang.toLowerCase().startsWith(language));
  return own.find((voice) => voice.default) ?? own[0];
}

function wordsIn(selector) {
  const shown = [...document.querySelectorAll(selector)].filter((part) => part.getClientRects().length);
  // A hint or a result is what the child is asking about, so nothing is read before it.
  const news = shown.filter((part) => part.closest(".hint, .result"));
  const parts = news.length ? news : shown;
  const outermost = parts.filter((part) => !parts.some((other) => other !== part && other.contains(part)));
  return outermost.flatMap((part) => [part.innerText.trim(), part.querySelector(".stars")?.getAttribute("aria-label")]).filter(Boolean);
}

function read(button) {
  const wasSpeaking = speechSynthesis.speaking;
  speechSynthesis.cancel();
  if (wasSpeaking) return;
  const voice = ownVoice();
  for (const words of wordsIn(button.dataset.reads)) {
    // Spaces help a child to read kana, but a voice would pause at each.
    const speech = new SpeechSynthesisUtterance(language === "ja" ? words.replace(/ /g, "") : words);
    Object.assign(speech, { lang: voice?.lang ?? language, rate: SLOWER });
    if (voice) speech.voice = voice;
    speechSynthesis.speak(speech);
  }
}

for (const button of buttons) {
  button.hidden = !window.speechSynthesis;
  button.addEventListener("click", () => read(button));
}
// Asking makes a browser load its list of voices.
ownVoice();
addEventListener("pagehide", () => window.speechSynthesis?.cancel());
