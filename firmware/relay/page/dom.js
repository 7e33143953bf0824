// Building the page. Whatever people have typed goes in as text, and never as markup.

/** An element, from "tag.class.class", its attributes and its children. Anything false is left out. */
export function h(what, attributes = {}, ...children) {
  const [tag, ...classes] = what.split(".");
  const element = document.createElement(tag);
  element.className = [...classes, ...(attributes.classes ?? [])].filter(Boolean).join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name !== "classes" && value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const button = (look, label, onclick, attributes = {}) =>
  h(`button.${look}`, { type: "button", "data-key": label, onclick, ...attributes }, label);

const forms = new Map();

/** One line to type. It is the same element each time, so that news from the table never disturbs the typing. */
export function typing(key, label, verb, attributes, then) {
  if (!forms.has(key)) {
    const input = h("input", { id: key, autocomplete: "off", enterkeyhint: "done", required: true, ...attributes });
    const onsubmit = (event) => (event.preventDefault(), then(input.value.trim()));
    forms.set(key, h("form.typing", { onsubmit }, h("label", { for: key }, label), input, h("button.main", {}, verb)));
  }
  return forms.get(key);
}

/** Makes ``parent`` hold these children. Any that it has already stay where they are, and the focus stays on its control. */
export function show(parent, ...children) {
  const wanted = children.flat(Infinity).filter(Boolean);
  const focused = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  for (const old of [...parent.children]) if (!wanted.includes(old)) old.remove();
  wanted.forEach((child, place) => parent.children[place] !== child && parent.insertBefore(child, parent.children[place] ?? null));
  if (focused && !parent.contains(document.activeElement)) {
    const controls = [...parent.querySelectorAll("[data-key]")];
    (controls.find((each) => each.dataset.key === focused) ?? parent.querySelector(".cue"))?.focus({ preventScroll: true });
  }
}

const sections = new Map();

/** It is made again only when its facts have changed, so that a tap on it is not lost to somebody else's move. */
export function unlessSame(key, facts, make) {
  const mark = JSON.stringify(facts);
  if (sections.get(key)?.mark !== mark) sections.set(key, { mark, made: make() });
  return sections.get(key).made;
}

/** For a screen reader. */
export function say(words) {
  const spoken = document.getElementById("spoken");
  spoken.append(h("p", {}, words));
  while (spoken.children.length > 8) spoken.firstChild.remove();
}

export function openDialog(title, ...content) {
  const dialog = document.getElementById("dialog");
  const heading = h("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title);
  dialog.replaceChildren(heading, h("div", {}, content), button("plain", "Close", closeDialog));
  dialog.onclick = (event) => event.target === dialog && closeDialog();
  if (!dialog.open) dialog.showModal();
}

export const closeDialog = () => document.getElementById("dialog").close();

export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
