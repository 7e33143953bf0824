// My own cards. The table lists every choice with the cards that it needs, and a tap only narrows that list.

import { back, face } from "./cards.js";
import { button, h } from "./dom.js";

const MOST_SPREAD = 10; // cards, beyond which those of one rank are stacked

let chosen = []; // cards, each with an id
let gestures = new Set();
let chosenFor = "";

const times = (ranks, rank) => ranks.filter((each) => each === rank).length;
const isWithin = (ranks, cards) => ranks.every((rank) => times(ranks, rank) <= times(cards, rank));
const ranksOf = (cards) => cards.map((card) => card.rank);
const isChosen = (card) => chosen.some((each) => each.id === card.id);
const byHand = (mine) => mine.choices.filter((choice) => choice.cards.length && choice.kind !== "jump");
const mayGoTogether = (mine, cards) => byHand(mine).some((choice) => isWithin(ranksOf(cards), choice.cards));
const withIds = (mine, row) => (mine[row] ?? []).map((card, place) => ({ ...card, id: `${row}-${place}` }));
const ready = (mine) => byHand(mine).filter((choice) => choice.cards.length === chosen.length && isWithin(ranksOf(chosen), choice.cards));
const isTheSwap = (mine) => mine.choices.some((choice) => choice.kind === "up");

/** What was chosen is forgotten once my cards or my choices have changed. Gives what the hand's picture depends on. */
export function keepUp(mine) {
  const mark = JSON.stringify([mine.hand, mine.up, mine.choices]);
  if (mark !== chosenFor) {
    [chosenFor, gestures] = [mark, new Set()];
    chosen = isTheSwap(mine) ? withIds(mine, "up") : [];
  }
  return [mine, chosen, [...gestures]];
}

/** ``stack`` is one card, or all of a rank. A tap takes one more of it if that can be, and otherwise puts it back. */
function tap(mine, stack) {
  const next = stack.find((card) => !isChosen(card));
  if (next && (isTheSwap(mine) || mayGoTogether(mine, [...chosen, next]))) chosen = [...chosen, next];
  else if (stack.some(isChosen)) chosen = chosen.filter((card) => !stack.some((each) => each.id === card.id));
  else chosen = [next];
  // Where only a pair will do, one tap takes both.
  const ways = byHand(mine).filter((choice) => isWithin(ranksOf(chosen), choice.cards));
  const least = Math.min(...ways.map((choice) => times(choice.cards, next?.rank)));
  if (chosen.length === 1 && chosen[0] === next && !isTheSwap(mine) && least > 1) {
    chosen = [next, ...[...withIds(mine, "hand"), ...withIds(mine, "up")].filter((card) => card.rank === next.rank && card.id !== next.id)].slice(0, least);
  }
}

function cardsOf(mine, row, redraw) {
  const cards = withIds(mine, row);
  const ranks = [...new Set(ranksOf(cards))];
  const stacks = cards.length > MOST_SPREAD ? ranks.map((rank) => cards.filter((card) => card.rank === rank)) : cards.map((card) => [card]);
  const mustAdd = chosen.length > 0 && !isTheSwap(mine) && !ready(mine).length;
  return stacks.map((stack) => {
    const [card] = stack;
    const taken = stack.filter(isChosen).length;
    const count = stack.length > 1 && (taken ? `${taken}/${stack.length}` : `×${stack.length}`);
    return face(card, "button", {
      type: "button",
      classes: [taken && "chosen", mine.cue && (!card.live || (mustAdd && !taken && !mayGoTogether(mine, [...chosen, card]))) && "dim"],
      "data-key": card.id,
      "data-count": count,
      "aria-label": card.name + (count ? `, ${stack.length} of them, ${taken} chosen` : ""),
      "aria-pressed": String(taken > 0),
      "aria-disabled": String(!card.live),
      onclick: () => card.live && (tap(mine, stack), redraw()),
    });
  });
}

function tableRows(mine, play, redraw) {
  const down = Array.from({ length: mine.down ?? 0 }, (_, place) => {
    const flip = mine.choices.find((choice) => choice.kind === "flip" && choice.place === place);
    if (!flip) return back("span", { role: "img", "aria-label": "face-down card" });
    return back("button", { type: "button", "data-key": flip.move, "aria-label": `Flip card ${place + 1}`, onclick: () => play(flip.move) });
  });
  if (!down.length && !mine.up?.length) return null;
  const large = !mine.hand.length || mine.up.some((card) => card.live);
  const group = (label, cards, classes) => cards.length > 0 && h("div.group", { role: "group", "aria-label": label, classes }, h("div", {}, cards), h("small", { "aria-hidden": "true" }, label));
  return h(
    "div.rows",
    {},
    group("Face up", cardsOf(mine, "up", redraw), [!large && "small"]),
    !isTheSwap(mine) && group("Face down", down, [(mine.hand.length || mine.up.length) && "small"]),
  );
}

function actions(mine, play, redraw) {
  const plays = ready(mine);
  const always = mine.choices.filter((choice) => choice.kind === "jump" || (!choice.cards.length && choice.kind !== "flip"));
  const onlyWay = !byHand(mine).length && mine.choices.every((choice) => choice.kind !== "flip" && choice.kind !== "jump");
  const make = (look) => (choice) => button(look, choice.label, () => play(choice.move, [...gestures]), { "data-kind": choice.kind });
  const toggle = (gesture) => (gestures.delete(gesture) || gestures.add(gesture), redraw());
  const wanted = isTheSwap(mine) ? `Choose ${mine.choices[0].cards.length} cards` : chosen.length ? "Add another card" : "Tap a card";
  return [
    mine.gestures?.length > 0 &&
      h(
        "div.actions.gestures",
        { role: "group", "aria-label": "Gestures" },
        mine.gestures.map(({ gesture, label }) => button("gesture", label, () => toggle(gesture), { "aria-pressed": String(gestures.has(gesture)) })),
      ),
    h(
      "div.actions",
      {},
      plays.map(make(plays.length > 2 ? "main.short" : "main")),
      !plays.length && byHand(mine).length > 0 && button("main", wanted, null, { disabled: true }),
      always.map((choice) => make(choice.kind === "jump" ? "urgent" : choice.kind === "decree" ? "plain.wide" : onlyWay ? "main" : "plain")(choice)),
    ),
  ];
}

/** ``showsCards`` is false between rounds, when only the choices are left. */
export const hand = (mine, showsCards, play, redraw) =>
  h(
    "section.mine",
    { "aria-label": showsCards ? "Your cards" : "Your choices" },
    showsCards && [
      tableRows(mine, play, redraw),
      h("div.hand", { id: "hand", role: "group", "aria-label": "In your hand", classes: [mine.hand.length > 6 && "full"] }, cardsOf(mine, "hand", redraw)),
    ],
    actions(mine, play, redraw),
  );
