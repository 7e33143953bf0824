// The button that shares whatever code, puzzle or result the panel shows.

import { element, mention, say } from "./dom.js";

let offered = null;

/** `link` is a `Shareable` of firmware/ui/screen.py, or null. */
export function offerToShare(link) {
  if (link?.text !== offered?.text) say("to copy", "");
  offered = link;
  element("share").hidden = !link;
  element("share").textContent = link ? `${navigator.share ? "Share" : "Copy"} ${link.what}` : "";
}

element("share").onclick = async () => {
  const { text, query } = offered;
  const shared = query ? { text, url: new URL(`./?${query}`, location).href } : { text };
  const written = Object.values(shared).join(" ");
  try {
    if (navigator.share) return await navigator.share(shared);
    await navigator.clipboard.writeText(written);
    mention("Copied. Paste it in your chat.");
  } catch (error) {
    if (error.name !== "AbortError") say("to copy", `Copy this: ${written}`); // plain http has no clipboard
  }
};
