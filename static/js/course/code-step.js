// A step with code is done when its exercise passes in the lab.
document.getElementById("bench").addEventListener("ran", ({ detail: { passed } }) => {
  document.getElementById("learnt").hidden = !passed;
});
