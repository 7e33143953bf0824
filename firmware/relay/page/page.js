// A phone's page. It knows no rule of any game: firmware/friends/states.py says what there is to show and to choose.

import { receive, showCompanion } from "./companion.js";
import { button, closeDialog, h, openDialog, say, show, typing, unlessSame } from "./dom.js";
import { hand, keepUp } from "./hand.js";
import { connect, isATelevision, send } from "./line.js";
import { code, nameForm, nextGame, people, seatsButton } from "./lobby.js";
import { animate, decrees, middle, ordinal, players, result, rulesButton, timer, waitingFor } from "./table.js";

const TO_READ = 5000; // ms
const SETTLING = 350; // ms after new buttons come, in which a tap was meant for the old ones
const NO_LINE = "Looking for the table… Your seat is kept.";

const page = document.getElementById("page");
const trouble = document.getElementById("trouble");
let state = {};
let invitation;
let log = [];
let cue = "";
let passing = ""; // a line that goes by itself
let isConnected = true;
let deafUntil = 0;

function showTrouble() {
  const words = isConnected ? passing : NO_LINE;
  if (trouble.textContent !== words) trouble.textContent = words;
  document.body.classList.toggle("cut-off", !isConnected);
}

function tell(words) {
  passing = words;
  showTrouble();
  setTimeout(() => passing === words && words && tell(""), TO_READ);
}

function play(move, gestures = []) {
  if (performance.now() < deafUntil) return;
  deafUntil = performance.now() + SETTLING; // so that a double tap is one move
  send({ at: state.at, move, ...(gestures.length ? { gestures } : {}) });
}

function callOutButton({ typed, players }, mine) {
  const accused = players.filter((each) => !each.bot && !each.place && each.name !== mine.name);
  const call = (name, rule) => () => (send({ accuse: name, rule }), closeDialog());
  const rows = (text, rule) => [h("p.decree", {}, text), h("div.actions", {}, accused.map(({ name }) => button("plain", name, call(name, rule))))];
  return accused.length > 0 && button("quiet.loud", "Call out", () => openDialog("Who broke a rule?", typed.map(rows)));
}

function header() {
  const { lobby, table, mine, seat } = state;
  const mayCall = table?.typed?.length > 0 && seat != null && !table.result;
  const facts = [lobby, table?.title, table?.round, table?.decrees, table?.rules, table?.over, mine?.replaced, mine?.name, mayCall, table?.players.map((each) => [each.bot, each.place])];
  return unlessSame("header", facts, () =>
    h(
      "header",
      {},
      h("h1", {}, table?.round ?? table?.title ?? lobby.games[lobby.game]),
      mayCall && callOutButton(table, mine),
      table && mine && seatsButton(lobby, table, mine),
      table && rulesButton(table),
    ),
  );
}

function ballot({ caller, accused, rule, ms }, mine) {
  const vote = (guilty) => () => performance.now() > deafUntil && send({ vote: guilty });
  return h(
    "section.panel.ballot",
    {},
    h("h2", {}, `${caller} calls ${accused} out!`),
    h("p.decree", {}, rule),
    timer(ms),
    mine?.may_vote ? h("div.actions", {}, button("urgent", "Guilty", vote(true)), button("plain", "Not guilty", vote(false))) : h("p", {}, "The table is voting…"),
  );
}

function cueFor({ table, mine, seat }) {
  if (table.vote) return "";
  if (table.held) return table.held.text;
  if (mine?.cue) return mine.cue;
  if (mine?.replaced && !table.over) return "A bot is playing for you";
  if (mine && seat == null && !table.over) return "You are in at the next deal";
  const place = !table.result && table.players[seat]?.place;
  return table.over ? "" : `${place ? `You are out ${ordinal(place)}. ` : ""}${waitingFor(table)}`;
}

function game() {
  const { lobby, table, mine, seat } = state;
  const words = cueFor(state);
  const me = seat != null && table.players[seat];
  const about = me && !table.result && [me.title, me.score].filter(Boolean).join(" · ");
  const isSwapping = state.position.phase === "swap";
  const ownRule = (text) => send({ at: state.at, move: `rule:${text}` });
  return [
    table.result
      ? unlessSame("result", [table.result, table.coming], () => result(table, log.at(-1)?.text))
      : [
          unlessSame("players", [table.players, seat], () => players(table, seat)),
          !isSwapping && unlessSame("middle", [table.heap, table.pile, table.piled, table.asks, table.reversed], () => middle(table)),
          !table.vote && unlessSame("decrees", table.decrees ?? 0, () => decrees(table)),
          !isSwapping && !table.vote && unlessSame("log", log, () => h("div.log", { "aria-hidden": "true" }, log.map((each) => h("p", { classes: [each.loud && "loud"] }, each.text)))),
        ],
    table.vote && unlessSame("ballot", [state.at, mine?.may_vote], () => ballot(table.vote, mine)),
    words &&
      unlessSame("cue", [words, about, table.held && state.at], () =>
        h("p.cue", { tabindex: -1, classes: [mine?.cue && "now", table.held && "held"] }, words, about && h("small", {}, ` You: ${about}`), table.held && timer(table.held.ms)),
      ),
    mine?.choices && !table.over && !table.vote && unlessSame("hand", [keepUp(mine), !table.result], () => hand(mine, !table.result, play, draw)),
    mine?.longest_rule && typing(`rule-${table.round}`, "Or type any rule at all", "Proclaim it", { maxlength: mine.longest_rule }, ownRule),
    mine?.replaced && !table.over && unlessSame("back", 0, () => button("main.wide", "Take my seat back", () => send({ back: true }))),
    table.over && unlessSame("next", [lobby, mine?.name], () => nextGame(lobby, mine, "Play again")),
  ];
}

function draw() {
  const { lobby, table, mine } = state;
  if (!lobby) return;
  document.body.classList.toggle("television", isATelevision);
  document.body.classList.toggle("my-turn", Boolean(mine?.cue && !table?.vote));
  document.body.dataset.screen = !table ? "lobby" : table.over ? "result" : table.result ? "round" : "table";
  document.body.dataset.at = state.at ?? "";
  show(
    page,
    header(),
    !mine && !isATelevision && nameForm(lobby),
    invitation && unlessSame("invitation", invitation, () => code(invitation)),
    table
      ? game()
      : [unlessSame("people", [lobby, mine], () => people(lobby, mine)), unlessSame("next", [lobby, mine?.name, 0], () => nextGame(lobby, mine, "Deal"))],
  );
}

/** What is new goes to a screen reader too, and a phone that can shake does so at its turn. */
function announce(before) {
  const { table, mine } = state;
  for (const each of table?.news ?? []) say(each.text);
  if (table?.result && !before.table?.result) say(`${table.result.title} ${table.result.last}`);
  const now = table ? (table.held?.text ?? (mine?.cue && !table.vote ? `${mine.cue}. ${table.result ? "" : table.asks}` : "")) : "";
  if (now && now !== cue) {
    say(now);
    page.lastElementChild.scrollIntoView({ block: "nearest" });
    if (mine?.cue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }
  cue = now;
  const urgent = page.querySelector(".urgent");
  if (urgent) {
    urgent.scrollIntoView({ block: "nearest" }); // there is no time to look for it
    if (table.vote ? !before.table?.vote : !table.held && state.at !== before.at) say(table.vote ? "Vote: guilty or not?" : urgent.textContent);
  }
  document.title = mine?.cue ? `● ${mine.cue}` : (table?.title ?? "Idiot");
}

function hear(message) {
  if (message.error) tell(`${message.error[0].toUpperCase()}${message.error.slice(1)}.`);
  else if (message.token) tell("");
  else if (message.code) invitation = message;
  else if (message.file) tell(receive(message) ? "It is in your downloads." : "Downloading…");
  else if (message.companion) showCompanion(page, message.companion, tell);
  else if (message.lobby) {
    const before = state;
    state = message;
    const isNews = state.table && state.at !== before.at;
    if (!isNews && state.table) state.table.news = [];
    log = state.table && !before.table?.result ? [...log, ...state.table.news].slice(-2) : [];
    const kinds = ({ mine, table }) => JSON.stringify([mine?.choices?.map((choice) => choice.move), Boolean(table?.vote)]);
    if (kinds(before) !== kinds(state) && before.mine?.choices?.length) deafUntil = performance.now() + SETTLING;
    draw();
    announce(before);
    if (isNews) animate(state.table, state.seat);
  }
}

connect(hear, (connected) => {
  isConnected = connected;
  showTrouble();
});
