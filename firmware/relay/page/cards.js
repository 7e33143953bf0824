// Drawing cards, and moving them. What a card is, and what it does, comes from the table.

import { h } from "./dom.js";

const PIPS = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣" };
const AS_TEXT = "\ufe0e"; // or a phone draws the pip as an emoji
const FLIGHT = 380; // ms

/** ``tag`` is "span" for a picture and "button" for a card that can be chosen. */
export function face(card, tag = "span", attributes = {}) {
  const pip = PIPS[card.suit] ?? card.mark ?? "";
  return h(
    `${tag}.card`,
    {
      role: tag === "span" && "img",
      "aria-label": card.name,
      "--hue": card.hue && (card.hue * 67) % 360,
      ...attributes,
      classes: [card.suit, card.hue && "village", card.note && "special", ...(attributes.classes ?? [])],
    },
    h("span.rank", {}, card.rank),
    h("span.pip", {}, pip && pip + AS_TEXT),
    card.note && h("span.note", {}, card.note),
  );
}

export const back = (tag = "span", attributes = {}) => h(`${tag}.card.back`, attributes);

export const movesLittle = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function middleOf(element) {
  const box = element.getBoundingClientRect();
  return `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px) translate(-50%, -50%)`;
}

/** A few cards fly over a table that is already up to date, so nobody waits for them. */
export function fly(cards, from, to) {
  if (!from || !to || movesLittle()) return;
  cards.forEach((card, place) => {
    const flier = h("div.flier", { "aria-hidden": "true" }, card);
    document.body.append(flier);
    const path = [{ transform: `${middleOf(from)} rotate(-14deg) scale(.7)` }, { transform: middleOf(to) }];
    const flight = flier.animate(path, { duration: FLIGHT, delay: 60 * place, easing: "cubic-bezier(.2,.7,.3,1)", fill: "both" });
    flight.onfinish = flight.oncancel = () => flier.remove();
  });
}

export function burst(over) {
  if (!over || movesLittle()) return;
  const flash = h("div.flier.burst", { "aria-hidden": "true" });
  document.body.append(flash);
  const growing = [{ transform: `${middleOf(over)} scale(.3)`, opacity: 1 }, { transform: `${middleOf(over)} scale(2.2)`, opacity: 0 }];
  flash.animate(growing, { duration: 650, easing: "ease-out" }).onfinish = () => flash.remove();
}
