// A few sounds, which the browser makes itself.

import { keep, recall } from "./memory.js";

/** The pitches of each sound's notes, the seconds between two, and how loud they are. */
const SOUNDS = {
  call: { notes: [660, 880], gap: 0.13, volume: 0.14 },
  dice: { notes: [190, 240, 170, 220], gap: 0.05, volume: 0.07 },
  coins: { notes: [1320, 1760], gap: 0.06, volume: 0.04 },
  card: { notes: [440, 550, 660], gap: 0.06, volume: 0.06 },
  chat: { notes: [990], gap: 0.1, volume: 0.06 },
  win: { notes: [523, 659, 784, 1047], gap: 0.15, volume: 0.12 },
};

/** @type {AudioContext | undefined} */
let context;

export const isSoundOn = () => recall("sound", true);
export const toggleSound = () => keep("sound", !isSoundOn());

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!isSoundOn() || !window.AudioContext) return;
  const audio = (context ??= new AudioContext());
  // Until the page has been touched, a browser would save the notes up and play them all at once.
  if (audio.state !== "running") return;
  const { notes, gap, volume } = SOUNDS[name];
  notes.forEach((frequency, index) => {
    const [tone, gain] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    const start = audio.currentTime + index * gap;
    gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + 2.5 * gap);
    tone.connect(gain).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2.5 * gap);
  });
}

for (const touch of ["pointerup", "keydown"]) {
  addEventListener(
    touch,
    () => isSoundOn() && window.AudioContext && (context ??= new AudioContext()).resume(),
  );
}
