// Loads Python and the game, and then passes keys in and frames out. firmware/shells/browser.py is the other half.

import { draw, listen, sound, wireTheSpeaker } from "./hardware.js";
import { claim, keep, load } from "./storage.js";

const BUSY = 8; // ms of work, after which the page gets a turn
const TIME_TO_READ = 10_000; // ms
const BACKUP = "/backup.json"; // in Python's own file system
const FULL = "Not saved: this browser's storage is full. Download a backup, and then make room.";

const element = (id) => document.getElementById(id);
const now = () => Math.round(performance.now());
const say = (words) => (element("trouble").textContent = words);

/** Fetches the large files with a bar, so that Pyodide then finds them in the browser's cache. */
async function download() {
  const { sizes } = await (await fetch("files.json")).json();
  const progress = element("progress");
  const large = Object.keys(sizes).filter((name) => /[.](wasm|zip)$/.test(name));
  progress.max = 1.1 * large.reduce((total, name) => total + sizes[name], 0); // the rest is for starting
  for (const name of large) {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`${name} is missing`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) progress.value += part.value.length;
  }
}

async function startPython() {
  await download();
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  const python = await loadPyodide();
  python.unpackArchive(await (await fetch("game.zip")).arrayBuffer(), "zip");
  return python;
}

function play(python, stored) {
  const { Browser } = python.pyimport("firmware.shells.browser");
  const device = Browser("/saves", JSON.stringify(stored), location.search, now());
  let timer;

  function store() {
    const fitted = keep(JSON.parse(device.changes()));
    if (fitted) device.kept();
    if (!fitted || element("trouble").textContent === FULL) say(fitted ? "" : FULL);
  }

  function step(key = "", kind = "") {
    const until = now() + BUSY;
    let reply;
    do {
      reply = JSON.parse(device.step(key, kind, now()));
      key = kind = "";
      if ("frame" in reply) {
        draw(reply.frame);
        element("words").textContent = reply.text.join(". ");
        document.body.dataset.screen = reply.screen;
      }
      sound(reply.notes);
      if (reply.saved) store();
    } while (reply.due !== null && reply.due <= now() && now() < until);
    clearTimeout(timer);
    if (reply.due !== null) timer = setTimeout(step, reply.due - now());
  }

  function offer(name, text) {
    const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([text])) });
    link.click();
    setTimeout(URL.revokeObjectURL, 60_000, link.href);
  }

  element("backup").onclick = () => offer("idiot-backup.json", device.backup());
  element("scores").onclick = () => offer("idiot-scores.csv", device.scores());
  element("restore").onclick = () => element("file").click();
  element("file").onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    python.FS.writeFile(BACKUP, new Uint8Array(await file.arrayBuffer()));
    target.value = "";
    const fault = device.fault_in(BACKUP);
    if (!fault && !confirm("Replace all the games, scores and statistics in this browser with this backup?")) return;
    const outcome = fault || device.restore(BACKUP, now()) || "The backup is loaded.";
    say(outcome);
    setTimeout(() => element("trouble").textContent === outcome && say(""), TIME_TO_READ);
    step();
  };
  for (const button of document.querySelectorAll("nav button")) {
    button.disabled = false;
    button.addEventListener("click", (event) => event.detail && button.blur()); // so that Enter is A again
  }
  addEventListener("pagehide", () => {
    device.close();
    store();
  });

  // A code in the link has been offered, and a reload must not offer it again.
  const link = new URL(location);
  for (const name of ["rules", "tour"]) link.searchParams.delete(name);
  history.replaceState(null, "", link);
  listen(step);
  step();
}

async function main() {
  try {
    load();
  } catch {
    return say("This browser blocks storage for this page, so no game could be saved. Allow it, and reload.");
  }
  if (!(await claim())) return say("The game is open in another tab. Close that one, and reload this.");
  wireTheSpeaker();
  try {
    play(await startPython(), load());
    navigator.serviceWorker?.register("offline.js");
  } catch (error) {
    say(`The game could not start: ${error.message}`);
  }
}

await main();
element("loading").hidden = true;
