// Keeps every file of one build, so that the page works with no network. tools/web.py fills in the next two lines.
const BUILD = "";
const FILES = [];

addEventListener("install", (event) => {
  const fresh = FILES.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(`idiot-${BUILD}`).then((cache) => cache.addAll(fresh)));
});

// A new build takes over once no page of the old one is open.
addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith("idiot-") && name !== `idiot-${BUILD}`;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: `idiot-${BUILD}`, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
