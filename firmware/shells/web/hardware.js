// The panel, the six buttons and the speaker. None of this knows anything of cards.

const WIDTH = 128;
const HEIGHT = 64;
const KEYS = {
  arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
  enter: "a", " ": "a", z: "a", backspace: "b", escape: "b", x: "b",
};

const panel = document.getElementById("panel");
const speaker = document.getElementById("speaker");

/** `hex` has eight bytes for each column, and the lowest bit of the first is the top pixel. Empty is dark. */
export function draw(hex) {
  const image = new ImageData(WIDTH, HEIGHT);
  for (let x = 0; x < WIDTH; x++) {
    for (let y = 0; y < HEIGHT; y++) {
      const at = 2 * (8 * x + (y >> 3));
      const lit = (parseInt(hex.slice(at, at + 2), 16) >> (y & 7)) & 1;
      image.data.set(lit ? [255, 255, 255, 255] : [0, 0, 0, 255], 4 * (WIDTH * y + x));
    }
  }
  panel.getContext("2d").putImageData(image, 0, 0);
}

// Each of our pixels is a whole number of the display's own.
new ResizeObserver(([{ contentRect }]) => {
  const scale = Math.max(Math.floor(((contentRect.width - 8) * devicePixelRatio) / WIDTH), 1);
  panel.style.width = `${(scale * WIDTH) / devicePixelRatio}px`;
}).observe(panel.parentElement);

/** Calls `moved(key, "press" or "release")` for the keyboard, the mouse and touch alike. */
export function listen(moved) {
  const buttons = [...document.querySelectorAll("[data-key]")];

  function move(key, down) {
    const button = buttons.find((each) => each.dataset.key === key);
    if (button.classList.contains("held") === down) return;
    button.classList.toggle("held", down);
    moved(key, down ? "press" : "release");
  }

  function typed(event) {
    const key = KEYS[event.key.toLowerCase()];
    const down = event.type === "keydown";
    const forAButton = (event.key === "Enter" || event.key === " ") && event.target.closest("button");
    if (!key || (down && (forAButton || event.ctrlKey || event.metaKey || event.altKey))) return;
    if (!forAButton) event.preventDefault();
    move(key, down);
  }

  addEventListener("keydown", typed);
  addEventListener("keyup", typed);
  addEventListener("blur", () => buttons.forEach((button) => move(button.dataset.key, false)));
  for (const button of buttons) {
    const { key } = button.dataset;
    button.onpointerdown = (event) => {
      event.preventDefault(); // or it would take the focus, and Enter with it
      button.setPointerCapture(event.pointerId);
      move(key, true);
    };
    button.onpointerup = button.onpointercancel = () => move(key, false);
    button.oncontextmenu = (event) => event.preventDefault();
    button.onclick = (event) => {
      if (event.detail || event.pointerType) return; // only a screen reader or the keyboard gets past this
      move(key, true);
      move(key, false);
    };
  }
}

let audio, sounding;

/** Each note is its hertz, or 0 for a rest, and its ms. New notes cut the old ones short. */
export function sound(notes) {
  if (!notes.length || speaker.ariaPressed === "true" || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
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

/** The mute button, which is remembered. */
export function wireTheSpeaker() {
  speaker.ariaPressed = localStorage.getItem("idiot-muted") ?? "false";
  speaker.onclick = (event) => {
    speaker.ariaPressed = String(speaker.ariaPressed !== "true");
    sounding?.stop();
    if (event.detail) speaker.blur();
    localStorage.setItem("idiot-muted", speaker.ariaPressed);
  };
}
