// Installing, and letting a new build take over. offline.js is the other half.

import { element, mention, say } from "./dom.js";

const LOOK_EVERY = 3_600_000; // ms
const TRY_EVERY = 1000;
const UPDATED = "idiot-updated";

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  element("install").hidden = false;
  element("install").onclick = () => {
    element("install").hidden = true;
    event.prompt();
  };
});

/** `isSafe()` says that nothing is under way and all is stored. `stop()` ends the game before the reload. */
export async function keepUpToDate(isSafe, stop) {
  if (sessionStorage.getItem(UPDATED)) mention("This is the new version. Your games are as you left them.");
  sessionStorage.removeItem(UPDATED);
  const registration = await navigator.serviceWorker?.register("offline.js").catch(() => {});
  if (!registration) return; // as over plain http

  const look = () => document.hidden || registration.update().catch(() => {});
  setInterval(look, LOOK_EVERY);
  document.addEventListener("visibilitychange", look);

  const watch = setInterval(() => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    say("update", "A new version is ready. It starts when you rest at the home screen.");
    if (!isSafe()) return;
    clearInterval(watch);
    stop();
    sessionStorage.setItem(UPDATED, "yes");
    waiting.onstatechange = () => waiting.state !== "activating" && location.reload();
    waiting.postMessage("take over");
  }, TRY_EVERY);
}
