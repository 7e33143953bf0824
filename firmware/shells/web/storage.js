// The saves, as one entry of IndexedDB for each file, and the claim that keeps a second tab off them.
//
// IndexedDB takes a moment, and a tab may close in it. So changes are first noted in localStorage, which is done at
// once, and the next start takes up any note that the database had not got to.

const FILES = "files";
const SERIAL = 0; // the key, among the files' names, of the number of the last change that was stored
const NOTE = "idiot-unstored";
const EARLIER = "idiot/"; // before each file's name, where releases up to 1.4 kept them in localStorage
const TRY_AGAIN = 5000; // ms

const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Changes are `{ whole, files }`, as in browser_folder.py, or null for none. This is one lot and then another. */
function both(first, second) {
  if (!first || !second || second.whole) return second ?? first;
  return { whole: first.whole, files: { ...first.files, ...second.files } };
}

function readNote() {
  const note = localStorage.getItem(NOTE);
  try {
    return JSON.parse(note);
  } catch {
    return null;
  }
}

export class Saves {
  #database = null;
  #serial = 0; // of the last change that was given to us
  #stored = 0; // and of the last that the database has
  #writing = null;
  #waiting = null;
  #cleared = false;
  #earlierKeys = []; // only those that were read may be removed
  #everything;
  #tell;

  /** Gives each file's text by its name, as `stored` and as `earlier`. Throws if storage is blocked. */
  async load() {
    this.#earlierKeys = Object.keys(localStorage).filter((key) => key.startsWith(EARLIER));
    const earlier = this.#earlierKeys.map((key) => [key.slice(EARLIER.length), localStorage.getItem(key)]);
    const shelf = (await this.#connect()).transaction(FILES).objectStore(FILES);
    const [names, texts] = await Promise.all([answerTo(shelf.getAllKeys()), answerTo(shelf.getAll())]);
    const { [SERIAL]: serial = 0, ...files } = Object.fromEntries(names.map((name, place) => [name, texts[place]]));
    this.#serial = this.#stored = serial;
    const note = readNote();
    if (note?.serial > serial) [this.#serial, this.#waiting] = [note.serial, note.changes];
    const latest = Object.entries(both({ files }, this.#waiting).files).filter(([, text]) => text !== null);
    return { stored: Object.fromEntries(latest), earlier: Object.fromEntries(earlier) };
  }

  /** `everything()` gives the whole folder. `tell` is given "full", "failing", "cleared", or "" once all is stored. */
  start(everything, tell) {
    [this.#everything, this.#tell] = [everything, tell];
    setInterval(() => this.#catchUp(), TRY_AGAIN);
    this.#catchUp();
  }

  get areAllStored() {
    return !(this.#writing || this.#waiting || this.#cleared);
  }

  keep(changes) {
    this.#waiting = both(this.#waiting, this.#cleared ? this.#everything() : changes);
    this.#cleared = false;
    const note = { serial: ++this.#serial, changes: both(this.#writing, this.#waiting) };
    try {
      localStorage.setItem(NOTE, JSON.stringify(note));
    } catch {
      // Too large for a note, so it is up to the database.
    }
    this.#catchUp();
  }

  async #connect() {
    if (!this.#database) {
      const request = indexedDB.open("idiot");
      request.onupgradeneeded = () => request.result.createObjectStore(FILES);
      const database = (this.#database = await answerTo(request));
      database.onclose = database.onversionchange = () => {
        this.#disconnect();
        this.#cleared = true;
        this.#tell?.("cleared");
      };
    }
    return this.#database;
  }

  #disconnect() {
    this.#database?.close();
    this.#database = null;
  }

  async #catchUp() {
    if (this.#writing || !this.#waiting) return;
    try {
      // A connection can be lost without a word, so a write gets a second try on a new one.
      while (this.#waiting) await this.#write().catch(() => this.#write());
    } catch (error) {
      return this.#tell(error?.name === "QuotaExceededError" ? "full" : "failing");
    }
    for (const key of [NOTE, ...this.#earlierKeys.splice(0)]) localStorage.removeItem(key);
    this.#tell(this.#cleared ? "cleared" : "");
  }

  /** All that is waiting, or none of it. */
  async #write() {
    let serial = this.#serial;
    let transaction;
    [this.#writing, this.#waiting] = [this.#waiting, null];
    try {
      transaction = (await this.#connect()).transaction(FILES, "readwrite", { durability: "strict" });
      const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
      const shelf = transaction.objectStore(FILES);
      if (((await answerTo(shelf.get(SERIAL))) ?? 0) !== this.#stored) {
        // What we stored has vanished.
        [serial, this.#writing, this.#waiting] = [this.#serial, this.#everything(), null];
      }
      if (this.#writing.whole) shelf.clear();
      for (const [name, text] of Object.entries(this.#writing.files)) {
        if (text === null) shelf.delete(name);
        else shelf.put(text, name);
      }
      shelf.put(serial, SERIAL);
      if ((await ended).type === "abort") throw transaction.error;
      this.#stored = serial;
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // It has ended already.
      }
      this.#disconnect();
      this.#waiting = both(this.#writing, this.#waiting);
      throw error;
    } finally {
      this.#writing = null;
    }
  }
}

/** Safari, and every browser on an iPhone, deletes a site's data after a week unless it is on the home screen. */
export function isDeletedAfterAWeek() {
  const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrom|Android/.test(navigator.userAgent);
  return isSafari && !navigator.standalone && !matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
}

/** Whether this tab is the only one. It stays so until it is closed. */
export function claim() {
  return new Promise((answer) => {
    if (navigator.locks) {
      // The page that a reload replaces may need a moment to let go.
      const holdForEver = () => new Promise(() => answer(true));
      // Where storage is blocked so are locks, and it is the storage that the user should hear about.
      const refused = (error) => answer(error.name === "SecurityError");
      navigator.locks.request("idiot", { signal: AbortSignal.timeout(1500) }, holdForEver).catch(refused);
      return;
    }
    // Plain http has no locks, so the tabs ask each other.
    const channel = new BroadcastChannel("idiot");
    channel.onmessage = ({ data }) => {
      if (data === "anyone?") return channel.postMessage("yes");
      channel.close();
      answer(false);
    };
    channel.postMessage("anyone?");
    setTimeout(answer, 400, true);
  });
}
