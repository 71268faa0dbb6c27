// Every animation that a script starts goes through here, so that none plays for someone who asked for less motion.

const still = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = () => still.matches;

export const shifted = ([x, y]) => ({ transform: `translate(${x}px, ${y}px)` });

export function animate(element, keyframes, timing) {
  return isStill() ? null : element.animate(keyframes, timing);
}
