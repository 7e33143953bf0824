// Loads Python and the game, and then passes keys in and frames out. firmware/shells/browser.py is the other half.

import { draw, listen, sound, wireTheSpeaker } from "./hardware.js";
import { claim, isDeletedAfterAWeek, Saves } from "./storage.js";

const BUSY = 8; // ms of work, after which the page gets a turn
const TIME_TO_READ = 10_000; // ms
const BACKUP = "/backup.json"; // in Python's own file system
const LARGEST_IMPORT = 50_000_000; // bytes
const TROUBLES = {
  full: "Not saved: this browser's storage is full. Download a backup, and then make room.",
  failing: "Not saved: this browser's storage is failing. Download a backup before you close this tab.",
  cleared: "Not saved: this site's data was cleared. Your next move stores everything again.",
};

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
  const { loadPyodide } = await import("./pyodide/pyodide.js");
  const { default: createPyodideModule } = await import("./pyodide/pyodide.asm.js");
  const python = await loadPyodide({ createPyodideModule, indexURL: new URL("pyodide/", location).href });
  python.unpackArchive(await (await fetch("game.zip")).arrayBuffer(), "zip");
  return python;
}

/** Takes these out of the address, so that a reload does not act on them again. */
function forgetInTheLink(...names) {
  const link = new URL(location);
  for (const name of names) link.searchParams.delete(name);
  history.replaceState(null, "", link);
}

function play(python, saves, { stored, earlier }) {
  const { Browser } = python.pyimport("firmware.shells.browser");
  const device = Browser("/saves", JSON.stringify(stored), JSON.stringify(earlier), location.search, now());
  let timer;
  let trouble = ""; // with storage
  let news = "";
  let loading = false; // a backup is in the game, but is not stored yet
  let imported = ""; // the path of the last file of scores
  let askedToPersist = false;

  function sayHowItIs() {
    const unstored = loading && trouble ? "The backup is open, but only in this tab." : "";
    say([news, unstored, TROUBLES[trouble]].filter(Boolean).join(" "));
  }

  function announce(words) {
    news = words;
    sayHowItIs();
    setTimeout(() => news === words && words && announce(""), TIME_TO_READ);
  }

  function told(how) {
    if (how !== trouble) device.storage_is(how);
    trouble = how;
    if (loading && !trouble) {
      loading = false;
      announce("The backup is loaded.");
      step();
    }
    sayHowItIs();
  }

  /** Some browsers put the question to the user, so it waits until there is something to keep. */
  function askToPersist() {
    if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
    askedToPersist = true;
  }

  function keep(changes) {
    if (!changes) return;
    saves.keep(changes);
    askToPersist();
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
        document.querySelector("nav").hidden = reply.locked;
        element("advice").hidden = reply.locked || !isDeletedAfterAWeek();
        if (reply.screen === "home" && /mode=kiosk/i.test(location.search)) forgetInTheLink("mode");
      }
      sound(reply.notes);
      keep(reply.changes);
    } while (reply.due !== null && reply.due <= now() && now() < until);
    clearTimeout(timer);
    if (reply.due !== null) timer = setTimeout(step, reply.due - now());
  }

  function offer(name, text) {
    if (!text) return; // a locked kiosk gives nothing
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
    const { fault, question } = JSON.parse(device.look_inside(BACKUP));
    if (!fault && confirm(question)) {
      announce(device.restore(BACKUP, now()));
      loading ||= !news;
    } else announce(fault);
    python.FS.unlink(BACKUP);
    step();
  };
  element("import").onclick = () => element("past-games").click();
  element("past-games").onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    // One byte past the limit is enough for the game to refuse it.
    const content = new Uint8Array(await file.slice(0, LARGEST_IMPORT + 1).arrayBuffer());
    if (imported) python.FS.unlink(imported);
    imported = `/tmp/${file.name.replaceAll("/", "").slice(-60)}`;
    python.FS.writeFile(imported, content);
    target.value = "";
    device.offer_to_import(imported);
    element("import").blur(); // so that Enter is A again
    element("panel").scrollIntoView({ block: "nearest" });
    step();
  };
  for (const button of document.querySelectorAll("nav button")) {
    button.disabled = false;
    button.addEventListener("click", (event) => event.detail && button.blur()); // so that Enter is A again
  }
  addEventListener("pagehide", () => keep(JSON.parse(device.close())));

  if (Object.keys(stored).length) askToPersist();
  forgetInTheLink("rules", "tour", "puzzle");
  listen(step);
  step();
  saves.start(() => JSON.parse(device.everything()), told);
}

async function main() {
  if (!(await claim())) return say("The game is open in another tab. Close that one, and reload this.");
  const saves = new Saves();
  let found;
  try {
    found = await saves.load();
  } catch {
    return say("This browser blocks storage for this page, or cannot read it, so no game could be saved. Allow it, and reload.");
  }
  wireTheSpeaker();
  try {
    play(await startPython(), saves, found);
    navigator.serviceWorker?.register("offline.js");
  } catch (error) {
    say(`The game could not start: ${error.message}`);
  }
}

await main();
element("loading").hidden = true;
