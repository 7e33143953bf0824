// The six buttons, by touch, mouse or keyboard, and the field for typing. None of this knows anything of cards.

import { element, focusOnTheGame } from "./dom.js";
import { sayItAgain } from "./panel.js";

// By the key's place, whatever letter is printed on it.
const KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
  Enter: "a", NumpadEnter: "a", Space: "a", KeyZ: "a", Backspace: "b", Escape: "b", KeyX: "b",
};
const LONG_PRESS = 700; // ms

const buttons = [...document.querySelectorAll("[data-key]")];
const field = element("typed");
let isComposing = false; // an accent, or a word on a phone's keyboard

/** `entry` is what the screen wants typed, or null. */
export function offerTyping(entry) {
  const hadTheFocus = document.activeElement === field;
  const isNew = entry && (element("typing").hidden || field.getAttribute("aria-label") !== entry.title);
  element("typing").hidden = !entry;
  if (!entry) return hadTheFocus && focusOnTheGame();
  field.setAttribute("aria-label", entry.title);
  if (field.value !== entry.text && (isNew || !isComposing)) field.value = entry.text;
  if (isNew && !element("saves").open && element("keys").offsetParent) field.focus({ preventScroll: true });
}

/** Calls `step("press" or "release", key)`, `step("fill", text)` and `step("enter")`. */
export function listen(step) {
  function move(key, down) {
    const button = buttons.find((each) => each.dataset.key === key);
    if (button.classList.contains("held") === down) return;
    button.classList.toggle("held", down);
    step(down ? "press" : "release", key);
  }

  /** True if the key belongs to the field. The arrows and Esc are still buttons. */
  function isTyped(event) {
    if (event.isComposing) return true;
    if (element("typing").hidden || /^(Arrow|Escape)/.test(event.code)) return false;
    if (event.key === "Enter") {
      event.preventDefault();
      if (!event.repeat) step("enter");
    } else if (event.key !== "Tab" && event.key !== "Shift") field.focus({ preventScroll: true });
    return true;
  }

  addEventListener("keydown", (event) => {
    const isForTheBrowser = event.ctrlKey || event.metaKey || (event.altKey && !event.getModifierState("AltGraph"));
    const isForAControl = ["Enter", " "].includes(event.key) && event.target.closest("button, a");
    if (event.target !== field) document.body.classList.add("has-a-keyboard");
    if (element("saves").open || isForTheBrowser || isForAControl || isTyped(event)) return;
    if (event.key === "?") return sayItAgain();
    if (!KEYS[event.code]) return;
    event.preventDefault();
    if (!event.repeat) move(KEYS[event.code], true);
  });
  addEventListener("keyup", (event) => KEYS[event.code] && move(KEYS[event.code], false));
  addEventListener("blur", () => buttons.forEach((button) => move(button.dataset.key, false)));

  field.oninput = (event) => {
    isComposing = event.isComposing;
    step("fill", field.value);
  };
  field.addEventListener("compositionend", () => (isComposing = false));
  element("typing").onsubmit = (event) => {
    event.preventDefault();
    step("enter");
  };

  for (const button of buttons) {
    const { key } = button.dataset;
    button.onpointerdown = (event) => {
      event.preventDefault(); // or it would take the focus, and Enter with it
      button.setPointerCapture(event.pointerId);
      move(key, true);
    };
    button.onpointerup = button.onpointercancel = () => move(key, false);
    button.oncontextmenu = (event) => event.preventDefault();
    button.onclick = (event) => {
      if (event.detail || event.pointerType) return; // only a screen reader or the keyboard gets past this
      move(key, true);
      move(key, false);
    };
  }
  // A screen reader's double tap cannot be held.
  for (const key of ["a", "b"]) {
    element(`hold-${key}`).onclick = () => {
      move(key, true);
      setTimeout(move, LONG_PRESS, key, false);
    };
  }
}

/** Where the browser will tell, the help names the letters that this layout has in those places. */
export async function nameTheKeys() {
  const layout = await navigator.keyboard?.getLayoutMap?.().catch(() => {});
  for (const key of document.querySelectorAll("[data-code]")) {
    key.textContent = layout?.get(key.dataset.code)?.toUpperCase() ?? key.textContent;
  }
}
