/** Soft sounds, made on the spot, and silent until asked for. */

import { soundPreference } from "../storage/preferences";

const TUNES = {
  seed: [740],
  piece: [330],
  mill: [523, 659, 784],
  capture: [494, 392],
  refusal: [196],
  win: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.11;

let audio: AudioContext | undefined;

export function sound(tune: keyof typeof TUNES): void {
  if (soundPreference.value === "off") return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0.12, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}
