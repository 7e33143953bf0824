// Keeps every file of one build, so that the page works with no network. tools/web/site.py fills in the next two lines.
const BUILD = "";
const FILES = [];

const PREFIX = `idiot ${registration.scope} `; // another copy of the game on this host has caches of its own
const CACHE = PREFIX + BUILD;

/** A part is named by its content, so any copy of it will do. */
async function keep(cache, name) {
  const isAPart = name.startsWith("parts/");
  const kept = isAPart && (await caches.match(name));
  return kept ? cache.put(name, kept) : cache.add(new Request(name, { cache: isAPart ? "default" : "no-cache" }));
}

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => Promise.all(FILES.map((name) => keep(cache, name)))));
});

// updates.js sends this at a safe moment. Otherwise a new build takes over once no page of the old one is open.
addEventListener("message", () => skipWaiting());

addEventListener("activate", (event) => {
  const isOld = (name) => name !== CACHE && (name.startsWith(PREFIX) || /^idiot-[0-9a-f]{12}$/.test(name));
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
