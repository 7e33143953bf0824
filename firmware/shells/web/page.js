// Passes keys in to the game, and frames out. firmware/shells/browser.py is the other half.

import { listen, nameTheKeys, offerTyping } from "./buttons.js";
import { element, focusOnTheGame, mention, say } from "./dom.js";
import { wireTheFiles } from "./files.js";
import { show } from "./panel.js";
import { startPython } from "./python.js";
import { offerToShare } from "./sharing.js";
import { sound, wireTheSpeaker } from "./speaker.js";
import { claim, isDeletedAfterAWeek, Saves } from "./storage.js";
import { keepUpToDate } from "./updates.js";

const BUSY = 8; // ms of work, after which the page gets a turn
const RESTING = 3000; // ms with no press, before a new build may take over
const TROUBLES = {
  full: "Not saved: this browser's storage is full. Download a backup, and then make room.",
  failing: "Not saved: this browser's storage is failing. Download a backup before you close this tab.",
  cleared: "Not saved: this site's data was cleared. Your next move stores everything again.",
};

const now = () => Math.round(performance.now());

/** Takes these out of the address, so that a reload does not act on them again. */
function forgetInTheLink(...names) {
  const link = new URL(location);
  for (const name of names) link.searchParams.delete(name);
  history.replaceState(null, "", link);
}

function showAround({ screen, entry, link, locked }) {
  document.body.dataset.screen = screen;
  offerTyping(entry);
  offerToShare(link);
  element("open-saves").hidden = element("about").hidden = locked;
  element("advice").hidden = element("how-to-keep").hidden = locked || !isDeletedAfterAWeek();
  if (screen === "home" && /mode=kiosk/i.test(location.search)) forgetInTheLink("mode");
}

function play(python, saves, { stored, earlier }) {
  const { Browser } = python.pyimport("firmware.shells.browser");
  const device = Browser("/saves", JSON.stringify(stored), JSON.stringify(earlier), location.search, now());
  let timer;
  let trouble = ""; // with storage
  let loading = false; // a backup is in the game, but is not stored yet
  let askedToPersist = false;
  let isAtHome = false;
  let hasStopped = false;
  let lastPress = now();

  function told(how) {
    if (how !== trouble) device.storage_is(how);
    trouble = how;
    if (loading && !trouble) {
      loading = false;
      mention("The backup is loaded.");
      step();
    }
    say("storage", trouble && `${loading ? "The backup is open, but only in this tab. " : ""}${TROUBLES[trouble]}`);
  }

  function restore(path) {
    const fault = device.restore(path, now());
    mention(fault);
    loading ||= !fault;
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

  function step(kind = "", what = "") {
    if (hasStopped) return;
    if (kind) lastPress = now();
    const until = now() + BUSY;
    let reply;
    do {
      reply = JSON.parse(device.step(kind, what, now()));
      kind = what = "";
      if ("frame" in reply) {
        show(reply);
        showAround(reply);
        isAtHome = reply.resting;
      }
      sound(reply.notes);
      keep(reply.changes);
    } while (reply.due !== null && reply.due <= now() && now() < until);
    clearTimeout(timer);
    if (reply.due !== null) timer = setTimeout(step, reply.due - now());
  }

  addEventListener("pagehide", () => keep(JSON.parse(device.close())));
  if (Object.keys(stored).length) askToPersist();
  forgetInTheLink("rules", "tour", "puzzle", "today");
  wireTheFiles(python, device, restore, step);
  listen(step);
  step();
  saves.start(() => JSON.parse(device.everything()), told);
  const isSafe = () => isAtHome && now() - lastPress > RESTING && saves.areAllStored && !element("saves").open;
  keepUpToDate(isSafe, () => (hasStopped = true));
}

async function main() {
  const refuse = (words) => say("start", words);
  if (!(await claim())) return refuse("The game is open in another tab. Close that one, and reload this.");
  const saves = new Saves();
  let found;
  try {
    found = await saves.load();
  } catch {
    return refuse("This browser blocks storage for this page, or cannot read it, so no game could be saved. Allow it, and reload.");
  }
  wireTheSpeaker();
  nameTheKeys();
  document.querySelector("nav").addEventListener("click", (event) => event.detail && !element("saves").open && focusOnTheGame());
  try {
    play(await startPython(), saves, found);
  } catch (error) {
    refuse(`The game could not start: ${error.message}`);
    keepUpToDate(() => true, () => {}); // a mended build need wait for nothing
  }
}

await main();
element("loading").hidden = true;
