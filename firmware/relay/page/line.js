// The line to the table. It comes back by itself after a lock, a reload or a dropped network.

import { today } from "./dom.js";

const BEAT = 3000; // ms between pings
const SILENCE = 8000; // ms without a word, after which the line is taken for dead
const AGAIN = 1000;

const secret = location.pathname.split("/")[1];
export const isATelevision = location.pathname.split("/")[2] === "table";

/** A private window may refuse to store anything. The seat then lasts as long as the page. */
const memory = new Map();
export function remember(key, value) {
  memory.set(key, value);
  try {
    value ? localStorage.setItem(key, value) : localStorage.removeItem(key);
  } catch {}
}
export function recall(key) {
  try {
    return memory.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

let socket;
let heardAt = 0;

export const send = (message) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
export const join = (name) => send({ join: name, page: true, today: today() });

/** ``hear`` is given each message, and ``connected`` whether there is a line. */
export function connect(hear, connected) {
  const watch = () => send({ watch: true, page: true, code: isATelevision });
  let resuming = false;

  function open() {
    if (socket) {
      socket.onclose = socket.onmessage = socket.onopen = null;
      socket.close();
    }
    heardAt = Date.now();
    const mine = (socket = new WebSocket(`ws://${location.host}/${secret}/socket`));
    socket.onopen = () => {
      const token = !isATelevision && recall(secret);
      resuming = Boolean(token);
      resuming ? send({ resume: token, page: true, today: today() }) : watch();
    };
    socket.onclose = () => {
      connected(false);
      setTimeout(() => socket === mine && open(), AGAIN);
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      heardAt = Date.now();
      connected(true);
      if (message.token) remember(secret, message.token);
      if (resuming && message.error) {
        remember(secret, "");
        watch();
      } else hear(message);
      resuming = false;
    };
  }

  // A locked phone drops its socket, often with no event to say so.
  function check() {
    if (Date.now() - heardAt < SILENCE) return send({ ping: true });
    connected(false);
    open();
  }

  setInterval(() => document.hidden || check(), BEAT);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", open);
  open();
}
