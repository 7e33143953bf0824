// A frame, as pixels and as sentences.

import { element } from "./dom.js";

const WIDTH = 128;
const HEIGHT = 64;
const KEPT = 12; // announcements

/** `hex` has eight bytes for each column, and the lowest bit of the first is the top pixel. Empty is dark. */
function draw(hex) {
  const image = new ImageData(WIDTH, HEIGHT);
  for (let x = 0; x < WIDTH; x++) {
    for (let y = 0; y < HEIGHT; y++) {
      const at = 2 * (8 * x + (y >> 3));
      const lit = (parseInt(hex.slice(at, at + 2), 16) >> (y & 7)) & 1;
      image.data.set(lit ? [255, 255, 255, 255] : [0, 0, 0, 255], 4 * (WIDTH * y + x));
    }
  }
  element("panel").getContext("2d").putImageData(image, 0, 0);
}

/** Each is added to a log, so that one bot's move does not cut the last one's short. */
function announce(words) {
  const log = element("announced");
  log.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (log.children.length > KEPT) log.firstChild.remove();
}

export function show({ frame, says, announces }) {
  draw(frame);
  if (element("words").textContent !== says) element("words").textContent = says;
  if (announces) announce(announces);
}

export const sayItAgain = () => announce(element("words").textContent);
