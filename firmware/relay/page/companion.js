// A phone beside the device: typing, the score sheet, downloads and the date.

import { button, h, show, today, typing, unlessSame } from "./dom.js";
import { send } from "./line.js";

let pieces = [];

/** The device sends a file a piece at a time. True once it is whole. */
export function receive({ file, piece, done }) {
  pieces = piece || done ? [...pieces, piece] : [];
  if (!done) return send({ more: true }), false;
  const link = h("a", { download: file, href: URL.createObjectURL(new Blob(pieces, { type: "application/octet-stream" })) });
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
  return true;
}

function sheetOf({ title, caption, date, names, rows, totals, winners, rules }) {
  const line = ([first, ...cells]) => h("tr", {}, h("th", { scope: "row" }, first), cells.map((cell) => h("td", {}, cell)));
  return h(
    "section.panel",
    {},
    h("h2", {}, title),
    winners.length > 0 && h("p.decree", {}, `${winners.join(" and ")} won!`),
    h(
      "div.scrolls",
      { tabindex: 0, role: "group", "aria-label": "The sheet" },
      h(
        "table",
        {},
        h("caption", {}, [caption, date].filter(Boolean).join(", ")),
        h("thead", {}, h("tr", {}, h("td"), names.map((name) => h("th", { scope: "col" }, name)))),
        h("tbody", {}, rows.map(line)),
        h("tfoot", {}, line(totals)),
      ),
    ),
    rules.length > 0 && h("ul.decrees", {}, rules.map((rule) => h("li", {}, rule))),
  );
}

/** ``tell`` shows a passing line. */
export function showCompanion(page, { entry, sheet, knows_the_date }, tell) {
  const ask = (message) => () => (send(message), tell("Press A on the device to allow it."));
  // A phone's pad of digits has no minus.
  const attributes = entry && { maxlength: entry.longest, value: entry.text, autocapitalize: entry.is_a_number ? "off" : "words" };
  const form = entry && typing(`entry-${entry.number}`, entry.title, "Enter", attributes, (text) => send({ type: text, into: entry.number }));
  const isNew = form && !form.isConnected;
  const extras = () =>
    h(
      "section.panel",
      {},
      !entry && h("p", {}, "Whenever the device asks for a name or a score, you can type it here."),
      h(
        "div.actions",
        {},
        button("plain.wide", "Download the scores", ask({ want: "scores" })),
        button("plain.wide", "Download a backup", ask({ want: "backup" })),
        !knows_the_date && button("plain.wide", "Give the device today's date", ask({ date: today() })),
      ),
    );
  show(
    page,
    unlessSame("title", "companion", () => h("header", {}, h("h1", {}, "Idiot"))),
    form,
    sheet && unlessSame("sheet", sheet, () => sheetOf(sheet)),
    unlessSame("extras", [!entry, knows_the_date], extras),
  );
  if (isNew) form.querySelector("input").focus();
}
