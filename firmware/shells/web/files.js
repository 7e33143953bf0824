// Backups and scores, to and from files.

import { element, focusOnTheGame, mention } from "./dom.js";

const BACKUP = "/backup.json"; // in Python's own file system
const LARGEST_IMPORT = 50_000_000; // bytes

function offer(name, text) {
  if (!text) return; // a locked kiosk gives nothing
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([text])) });
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

function whenChosen(button, input, take) {
  element(button).onclick = () => element(input).click();
  element(input).onchange = async ({ target }) => {
    if (target.files[0]) await take(target.files[0]);
    target.value = "";
  };
}

/** `restore(path)` loads the backup there, and `step()` shows whatever has changed. */
export function wireTheFiles(python, device, restore, step) {
  let imported = ""; // the path of the last file of scores

  element("open-saves").disabled = false;
  element("open-saves").onclick = () => element("saves").showModal();
  element("saves").onclose = focusOnTheGame;
  element("backup").onclick = () => offer("idiot-backup.json", device.backup());
  element("scores").onclick = () => offer("idiot-scores.csv", device.scores());

  whenChosen("restore", "file", async (file) => {
    python.FS.writeFile(BACKUP, new Uint8Array(await file.arrayBuffer()));
    const { fault, question } = JSON.parse(device.look_inside(BACKUP));
    if (!fault && confirm(question)) restore(BACKUP);
    else mention(fault);
    python.FS.unlink(BACKUP);
    step();
  });

  whenChosen("import", "past-games", async (file) => {
    // One byte past the limit is enough for the game to refuse it.
    const content = new Uint8Array(await file.slice(0, LARGEST_IMPORT + 1).arrayBuffer());
    if (imported) python.FS.unlink(imported);
    imported = `/tmp/${file.name.replaceAll("/", "").slice(-60)}`;
    python.FS.writeFile(imported, content);
    device.offer_to_import(imported);
    step();
  });
}
