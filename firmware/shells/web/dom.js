// The page's elements, and its one line for messages.

const TIME_TO_READ = 10_000; // ms

export const element = (id) => document.getElementById(id);

const lasting = new Map();

/** The message stays until the next one on the same topic. */
export function say(topic, words) {
  lasting.set(topic, words);
  const text = [...lasting.values()].filter(Boolean).join(" ");
  if (element("trouble").textContent !== text) element("trouble").textContent = text;
}

export function mention(words) {
  say("news", words);
  setTimeout(() => lasting.get("news") === words && say("news", ""), TIME_TO_READ);
}

/** So that Enter is A again, and a screen reader lets the arrows through. */
export const focusOnTheGame = () => element("window").focus({ preventScroll: true });
