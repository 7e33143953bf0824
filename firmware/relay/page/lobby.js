// Taking a seat, and what the people at a table arrange between games.

import { button, closeDialog, counted, h, openDialog, typing } from "./dom.js";
import { join, recall, remember, send } from "./line.js";
import { person } from "./table.js";

const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const nameForm = ({ longest_name }) =>
  typing("name", "Your name", "Take a seat", { maxlength: longest_name, value: recall("name"), autocomplete: "given-name" }, (name) => {
    remember("name", name);
    join(name);
  });

export function people(lobby, mine) {
  const row = (each) =>
    h(
      "li",
      {},
      person(each.name, each.name === mine?.name && "you", each.away && "away", each.waiting && "joins at the next deal"),
      mine && each.away && button("quiet", "Remove", () => send({ replace: each.name }), { "aria-label": `Remove ${each.name}` }),
    );
  const bots = lobby.bots.map((level) => h("li", {}, person(`${capital(level)} bot`)));
  const nobody = !lobby.people.length && h("p", {}, "Nobody has sat down yet.");
  return h("section.panel", {}, h("h2", {}, "At the table"), nobody, h("ul.people", {}, lobby.people.map(row), bots), lobby.rules && h("p", {}, `You will play by ${lobby.rules}.`));
}

function select(label, options, value, change) {
  const choices = Object.entries(options).map(([each, name]) => h("option", { value: each, selected: each === value }, name));
  return h("label.setting", {}, label, h("select", { "data-key": label, onchange: ({ target }) => change(target.value) }, choices));
}

/** The first to join chooses and deals. */
export function nextGame(lobby, mine, verb) {
  if (!mine) return null;
  if (lobby.host !== mine.name) return h("p.cue", { tabindex: -1 }, `Waiting for ${lobby.host ?? "the table"} to deal`);
  const [level = "normal"] = lobby.bots;
  const seat = (count, each) => send({ choose: { bots: Array(count).fill(each) } });
  const counts = Object.fromEntries(Array.from({ length: lobby.bots.length + lobby.room + 1 }, (_, count) => [count, count || "None"]));
  const deal = () => (lobby.empty_seats && seat(lobby.bots.length + lobby.empty_seats, level), send({ start: true }));
  return h(
    "section.panel",
    { "aria-label": "The next game" },
    button("main.wide", lobby.empty_seats ? `${verb}, with ${counted(lobby.bots.length + lobby.empty_seats, "bot")}` : verb, deal, { "data-kind": "start" }),
    select("Game", lobby.games, lobby.game, (game) => send({ choose: { game } })),
    select("Bots", counts, String(lobby.bots.length), (count) => seat(Number(count), level)),
    lobby.bots.length > 0 && select("Their level", Object.fromEntries(lobby.levels.map((each) => [each, capital(each)])), level, (each) => seat(lobby.bots.length, each)),
  );
}

/** For somebody who has to go, or has gone. */
export const seatsButton = (lobby, table, mine) =>
  button("quiet", "Seats", () => {
    const replace = (name) => () => (send({ replace: name }), closeDialog());
    const others = table.players.filter((each) => !each.bot && each.name !== mine.name && (each.away || lobby.host === mine.name));
    const playing = !table.over;
    openDialog(
      "Has somebody gone?",
      playing && h("p", {}, "A bot plays their cards until they come back."),
      h(
        "div.actions",
        {},
        others.map(({ name }) => button("plain.wide", playing ? `Let a bot play for ${name}` : `Free ${name}'s seat`, replace(name))),
        !mine.replaced && button("plain.wide", playing ? "Let a bot play for me" : "Leave the table", replace(mine.name)),
      ),
    );
  });

/** The link, as a picture that a phone can scan. */
export function code({ code, link }) {
  const canvas = h("canvas.code", { width: code.length + 6, height: code.length + 6, role: "img", "aria-label": "The code to scan" });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#000";
  code.forEach((row, y) => [...row].forEach((dark, x) => dark === "1" && pen.fillRect(x + 3, y + 3, 1, 1)));
  return h("section.invitation", { "aria-label": "How to join" }, canvas, h("p", {}, "Scan to play"), h("small", {}, link));
}
