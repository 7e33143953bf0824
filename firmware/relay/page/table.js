// What everybody can see: the players, the middle, a vote and a result.

import { back, burst, face, fly } from "./cards.js";
import { button, counted, h, openDialog } from "./dom.js";

const ORDINALS = ["", "1st", "2nd", "3rd"];
export const ordinal = (place) => ORDINALS[place] ?? `${place}th`;

const badge = (name) =>
  h("span.badge", { "aria-hidden": "true", "--hue": [...name].reduce((sum, each) => sum * 7 + each.codePointAt(0), 0) % 360 }, [...name][0]);

export const person = (name, ...remarks) =>
  h("span.person", {}, badge(name), h("bdi", {}, name), remarks.map((remark) => remark && h("small", {}, remark)));

function player(each, seat) {
  const rows = each.up && [
    each.up.map((card) => face(card)),
    each.down > 0 && h("span.edges", { role: "img", "aria-label": `${each.down} face down` }, Array.from({ length: each.down }, () => back())),
  ];
  return h(
    "li.player",
    { id: `seat-${seat}`, classes: [each.choosing && "choosing", each.place && "out", each.away && !each.bot && "away"] },
    person(each.name),
    h(
      "span.facts",
      {},
      each.place ? h("b", {}, `Out ${ordinal(each.place)}`) : h("b", {}, `${each.hand} in hand`),
      [each.title, each.score, each.bot ? "bot" : each.away && "away"].map((fact) => fact && ` · ${fact}`),
      each.choosing && h("span.unseen", {}, " and to play"),
    ),
    rows && !each.place && h("span.row", {}, rows),
    each.known.length > 0 && each.known.length < 9 && h("span.known", {}, `Holds ${each.known.join(" ")}`),
  );
}

/** In the order of the seats, from the one after mine. */
export function players({ players }, mine) {
  const seats = players.map((_, place) => (place + (mine ?? -1) + 1) % players.length).filter((seat) => seat !== mine);
  return h("ul.players", { "aria-label": "The players", classes: [seats.length > 3 && "many"] }, seats.map((seat) => player(players[seat], seat)));
}

export function middle({ heap, pile, piled, asks, reversed }) {
  return h(
    "section.middle",
    { "aria-label": "The middle" },
    h("div.heap", {}, heap.cards ? back() : h("span.card.none"), h("small", {}, `${heap.name} ${heap.cards}`)),
    h(
      "div.heap",
      { id: "pile" },
      h("div.fan", {}, pile.length ? pile.map((card) => face(card)) : h("span.card.none")),
      h("small", {}, piled ? `Pile of ${piled}` : "No pile"),
    ),
    h("p.asks", {}, asks, reversed && h("small", {}, "Play is reversed")),
  );
}

export const timer = (ms) => h("span.timer", { "--ms": `${ms}ms` });

export function result({ players, result, coming, over }, lastMove) {
  const row = ([seat, place]) => h("li", {}, h("b", {}, place), person(players[seat].name), h("span.score", {}, players[seat].score));
  return h(
    "section.panel.result",
    {},
    h("div.crown", { "aria-hidden": "true" }, over ? "♛" : "★"),
    h("h2", {}, result.title),
    h("ol", {}, result.places.map(row)),
    h("p", {}, result.last),
    lastMove && h("p.known", {}, lastMove),
    coming && h("p.decree", {}, coming),
  );
}

export const decrees = (table) =>
  table.decrees?.length > 0 && h("ul.decrees", { "aria-label": "The Mayor's rules" }, table.decrees.map((rule) => h("li", {}, rule)));

export const rulesButton = (table) =>
  button("quiet", "Rules", () =>
    openDialog(
      "The rules in force",
      decrees(table),
      table.rules.map(([title, sentences]) => [h("h3", {}, title), sentences.map((sentence) => h("p", {}, sentence))]),
    ),
  );

/** Shows the moves that have just been made. */
export function animate(table, mine) {
  const place = (seat) => document.getElementById(seat === mine ? "hand" : `seat-${seat}`);
  const pile = document.getElementById("pile");
  for (const move of table.news.slice(-3)) {
    const taken = move.taker != null;
    const top = !taken && !move.cleared ? table.pile.slice(-move.played).map((card) => face(card)) : [];
    if (move.played) fly(top, place(move.seat), pile);
    if (taken) fly([back(), back(), back()], pile, place(move.taker));
    if (move.cleared) burst(pile);
  }
}

export const waitingFor = ({ players }) => {
  const names = players.filter((each) => each.choosing).map((each) => each.name + (each.away && !each.bot ? " (away)" : ""));
  return names.length ? `Waiting for ${names.length > 2 ? counted(names.length, "player") : names.join(" and ")}` : "";
};
