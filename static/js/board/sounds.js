// Soft sounds, made on the spot, each with its vibration.

// A pentatonic scale, so that any run of moves is a tune. Disk 1 has the highest note.
const NOTES_HZ = [784, 659, 587, 523, 440, 392, 330, 294, 262, 220, 196, 165];
const VOLUME = 0.12;
const STAR_EVERY_S = 0.28;

// Each tone is its pitch, and its start and length in seconds.
const TONES = {
  lift: (disk) => [[NOTES_HZ[disk - 1] * 1.5, 0, 0.05]],
  drop: (disk) => [[NOTES_HZ[disk - 1], 0.12, 0.22]],
  refuse: () => [[196, 0, 0.1], [165, 0.1, 0.16]],
  win: () => [392, 523, 659, 784].map((hz, index) => [hz, 0.25 + index * 0.09, 0.4]),
  stars: (count) => [1047, 1175, 1568].slice(0, count).map((hz, index) => [hz, 0.6 + index * STAR_EVERY_S, 0.35]),
};
const VIBRATIONS_MS = { drop: 8, refuse: [25, 40, 25], win: [20, 60, 20, 60, 70] };

let audio = null;

export function playSound(name, detail) {
  if (VIBRATIONS_MS[name]) navigator.vibrate?.(VIBRATIONS_MS[name]);
  // Opening the speaker can take longer than a frame, and the move must show first.
  requestAnimationFrame(() => setTimeout(() => playTones(TONES[name](detail))));
}

// Safari lets a page start its sound only while it handles a touch or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => audio?.state !== "running" && audio?.resume().catch(() => {}));
}

function playTones(tones) {
  if (!audio) audio = new AudioContext();
  // Tones that waited for the speaker would all sound at once.
  else if (audio.state !== "running") return;
  for (const [hz, start, length] of tones) {
    const begins = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hz });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, begins);
    loudness.gain.linearRampToValueAtTime(VOLUME, begins + 0.01);
    loudness.gain.exponentialRampToValueAtTime(0.001, begins + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(begins);
    tone.stop(begins + length);
  }
}
