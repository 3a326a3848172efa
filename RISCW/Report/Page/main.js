// The pickers and the clicks. The address's fragment holds what is picked, so
// a view can be linked to and the Back button works.

import { renderHeads, renderRows } from "./columns.js";
import { Column, unpack } from "./data.js";
import { byId, picker } from "./dom.js";
import { Lineage } from "./lineage.js";

// A function with more IR instructions than this opens at its first block.
const mostShownAtOnce = 200;

const index = /** @type {import("./types.js").Index} */ (await unpack("index"));

/** @type {{view: import("./types.js").View, lineage: Lineage} | undefined} */
let shown;
/** @type {import("./lineage.js").Related | undefined} */
let lit;

/**
 * @param {string} name
 * @returns {Promise<NonNullable<typeof shown>>}
 */
async function load(name) {
  const data = /** @type {import("./types.js").FunctionData} */ (
    await unpack(`function-${index.functions.indexOf(name)}`)
  );
  const columns = data.sides.map((traced) => traced && new Column(traced));
  const graphs = new Map();
  for (const { svg, places } of data.graphs)
    for (const place of places) graphs.set(place, svg);
  return {
    view: { index, name, data, columns, graphs, block: "", asGraph: true },
    lineage: new Lineage(columns),
  };
}

/** Shows what the address asks for. */
async function show() {
  const { hash } = location;
  const wanted = new URLSearchParams(hash.slice(1));
  const failed = index.sides.find((side) => side.failure)?.failure?.function;
  const name =
    [wanted.get("function"), failed].find((n) => n && index.functions.includes(n)) ??
    index.functions[0];
  if (shown?.view.name !== name) {
    const loaded = await load(name);
    if (location.hash !== hash) return;
    shown = loaded;
    lit = undefined;
  }

  const { view } = shown;
  const ir = view.columns.find(Boolean)?.stages[0];
  const blocks = ir?.blocks?.map((block) => block.name) ?? [];
  const isLarge = (ir?.items?.length ?? 0) > mostShownAtOnce;
  const block = wanted.get("block") ?? (isLarge ? blocks[0] : "");
  view.block = blocks.includes(block) ? block : "";
  view.asGraph = wanted.get("view") !== "text";

  picker("function").value = name;
  picker("block").replaceChildren(new Option("all", ""));
  for (const each of blocks) picker("block").add(new Option(each, each));
  picker("block").value = view.block;
  picker("view").value = view.asGraph ? "graph" : "text";
  byId("heads").replaceChildren(...renderHeads(view));
  byId("rows").replaceChildren(...renderRows(view));
  highlight();
}

/** @param {string[]} names The pickers whose values go into the address. */
function navigate(names) {
  const pairs = names.map((name) => [name, picker(name).value]);
  location.hash = String(new URLSearchParams(pairs));
}

function highlight() {
  for (const card of document.querySelectorAll("[data-side]")) {
    const ids = lit?.ids[Number(card.getAttribute("data-side"))];
    for (const element of card.querySelectorAll("[data-id]")) {
      const id = Number(element.getAttribute("data-id"));
      element.classList.toggle("lit", ids?.has(id) ?? false);
    }
  }
  for (const element of document.querySelectorAll("[data-line]")) {
    const line = Number(element.getAttribute("data-line"));
    element.classList.toggle("lit", lit?.lines.has(line) ?? false);
  }
}

/** @param {Event} event */
function follow({ target }) {
  if (!(target instanceof Element) || !shown) return;
  const line = target.closest("[data-line]")?.getAttribute("data-line");
  const id = target.closest("[data-id]")?.getAttribute("data-id");
  const side = target.closest("[data-side]")?.getAttribute("data-side");
  if (line) lit = shown.lineage.ofLine(Number(line));
  else if (id) lit = shown.lineage.ofItem(Number(side), Number(id));
  highlight();
}

document.title = `${index.title} - RISCW compare`;
byId("title").textContent = index.title;
byId("settings").textContent = index.settings;
for (const name of index.functions) picker("function").add(new Option(name, name));
picker("phase").add(new Option("Input", "input"));
for (const { name, title } of index.phases)
  picker("phase").add(new Option(title, `phase-${name}`));

picker("function").onchange = () => navigate(["function", "view"]);
picker("block").onchange = () => navigate(["function", "block", "view"]);
picker("view").onchange = picker("block").onchange;
picker("phase").onchange = () => byId(picker("phase").value).scrollIntoView();
byId("rows").addEventListener("click", follow);
byId("rows").addEventListener("filled", highlight);
window.addEventListener("hashchange", show);
window.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  lit = undefined;
  highlight();
});
await show();
