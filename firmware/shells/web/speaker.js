// The handheld's buzzer, and its mute button.

import { element } from "./dom.js";

let audio, sounding;

const isMuted = () => element("speaker").getAttribute("aria-pressed") === "true";

/** A browser lets sound begin only in a tap or a key. */
function wake() {
  if (isMuted() || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** After a lock or a call, a phone's old context may stay silent for good. The next tap makes another. */
function sleep() {
  audio?.close().catch(() => {});
  audio = sounding = undefined;
}

/** Each note is its hertz, or 0 for a rest, and its ms. New notes cut the old ones short. */
export function sound(notes) {
  if (!notes.length || !audio || isMuted()) return;
  sounding?.stop();
  sounding = new OscillatorNode(audio, { type: "square" });
  const volume = new GainNode(audio);
  sounding.connect(volume).connect(audio.destination);
  let time = audio.currentTime;
  for (const [hertz, ms] of notes) {
    sounding.frequency.setValueAtTime(hertz, time);
    volume.gain.setValueAtTime(hertz ? 0.03 : 0, time);
    time += ms / 1000;
  }
  sounding.start();
  sounding.stop(time);
}

export function wireTheSpeaker() {
  const button = element("speaker");
  button.setAttribute("aria-pressed", localStorage.getItem("idiot-muted") ?? false);
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", !isMuted());
    localStorage.setItem("idiot-muted", isMuted());
    sleep();
  });
  for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, wake, { capture: true });
  document.addEventListener("visibilitychange", sleep);
}
