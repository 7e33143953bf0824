// The saves, as one entry of localStorage for each file, and the claim that keeps a second tab off them.

const PREFIX = "idiot/";

/** Each file's text by its name. Throws if storage is blocked. */
export function load() {
  localStorage.removeItem(`${PREFIX}none`);
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]));
}

function put(files) {
  // Whatever goes makes room for what comes.
  for (const name in files) if (files[name] === null) localStorage.removeItem(PREFIX + name);
  for (const name in files) if (files[name] !== null) localStorage.setItem(PREFIX + name, files[name]);
}

/** All of the changes or, if there is no room, none. A file that is null is removed. */
export function keep(changes) {
  const names = Object.keys(changes);
  const before = Object.fromEntries(names.map((name) => [name, localStorage.getItem(PREFIX + name)]));
  try {
    put(changes);
    return true;
  } catch {
    for (const name of names) localStorage.removeItem(PREFIX + name);
    put(before);
    return false;
  }
}

/** Whether this tab is the only one. It stays so until it is closed. */
export function claim() {
  return new Promise((answer) => {
    if (navigator.locks) {
      // The page that a reload replaces may need a moment to let go.
      const holdForEver = () => new Promise(() => answer(true));
      navigator.locks.request("idiot", { signal: AbortSignal.timeout(1500) }, holdForEver).catch(() => answer(false));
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
