// The two columns: their heads, and a row for each phase.

import { counted, make } from "./dom.js";
import { StageCard } from "./stage.js";

// After emission both selectors run the same passes, which start folded.
const foldedPhases = new Set(["optimize", "regalloc", "finish"]);

/**
 * @param {import("./types.js").View} view
 * @param {number} side
 * @returns {string}
 */
function outcome(view, side) {
  const traced = view.data.sides[side];
  if (!view.index.sides[side].exists) return "this target does not have it";
  if (!traced) return "stopped before this function";
  if (traced.instructions === undefined) return "did not finish";
  const parts = [counted(traced.instructions, "instruction")];
  if (traced.bytes !== undefined) parts.push(counted(traced.bytes, "byte"));
  if (traced.fellBack) parts.push("FELL BACK to SelectionDAG");
  return parts.join(", ");
}

/**
 * @param {import("./types.js").View} view
 * @returns {HTMLElement[]}
 */
export function renderHeads(view) {
  return view.index.sides.map(({ title }, side) =>
    make("div", "head", make("b", "", title), outcome(view, side)),
  );
}

/**
 * @param {string} id
 * @param {string} title
 * @param {HTMLElement[]} cells
 * @returns {HTMLElement}
 */
function renderRow(id, title, cells) {
  const row = make("section", "", make("h2", "", title));
  row.id = id;
  row.append(make("div", "pair", ...cells));
  return row;
}

/**
 * @param {import("./types.js").View} view
 * @returns {HTMLElement}
 */
function renderSource({ data }) {
  const listing = make("div", "listing");
  data.source.forEach((text, index) => {
    const line = make("div", "line", text);
    line.dataset.line = String(data.firstLine + index);
    listing.append(line);
  });
  const help = make(
    "p",
    "explanation",
    "Click a line, a node or an instruction to ",
    make("span", "key lit", "follow it"),
    " through both selectors. A stage marks what it ",
    make("span", "key added", "added"),
    " and ",
    make("span", "key changed", "changed"),
    ".",
  );
  if (data.source.length === 0) return help;
  const heading = make("summary", "", make("b", "", "C"));
  const card = make("details", "stage", heading, help, listing);
  card.setAttribute("open", "");
  return card;
}

/**
 * @param {import("./types.js").Failure} failure
 * @param {string} selector
 * @returns {HTMLElement}
 */
function renderFailure({ function: name, stage, message }, selector) {
  const place = name ? ` in ${stage} of ${name}` : "";
  return make("p", "failure", `${selector} failed${place}: ${message}`);
}

/**
 * @param {import("./types.js").View} view
 * @param {number} side
 * @param {number} phaseNumber
 * @returns {HTMLElement}
 */
function renderCell(view, side, phaseNumber) {
  const cell = make("div", "");
  const column = view.columns[side];
  if (!column) return cell;
  const { phases, sides } = view.index;
  const phase = phases[phaseNumber];
  const isFolded = foldedPhases.has(phase.name);

  /** @type {string[]} */
  const idle = [];
  column.stages.forEach((stage, number) => {
    if (stage.phase !== phase.name) return;
    const card = new StageCard(view, side, column, number);
    if (card.changes()) cell.append(card.render(!isFolded));
    else idle.push(stage.title);
  });
  if (idle.length > 0) {
    const note = make("p", "aside");
    note.title = idle.join("\n");
    note.textContent = isFolded
      ? `No change in ${idle.length} of the passes.`
      : `No change: ${idle.join("; ")}.`;
    cell.append(note);
  }

  const { failure, title } = sides[side];
  const last = phases.findIndex((p) => p.name === column.stages.at(-1)?.phase);
  const hasFailed = failure?.function === view.name;
  if (hasFailed && last === phaseNumber) cell.append(renderFailure(failure, title));
  if (!cell.hasChildNodes()) {
    const isPast = hasFailed && last < phaseNumber;
    cell.append(make("p", "aside", isPast ? "Not reached." : phase.ifAbsent[side]));
  }
  return cell;
}

/**
 * @param {import("./types.js").View} view
 * @returns {HTMLElement[]}
 */
export function renderRows(view) {
  const { sides, phases } = view.index;
  const rows = sides.flatMap(({ failure, title }) =>
    failure ? [renderFailure(failure, title)] : [],
  );
  const first = view.columns.findIndex(Boolean);
  const column = view.columns[first];
  if (column) {
    const ir = new StageCard(view, first, column, 0).render(true);
    rows.push(renderRow("input", "Input", [renderSource(view), ir]));
  }
  phases.forEach(({ name, title }, number) => {
    const cells = sides.map((_, side) => renderCell(view, side, number));
    rows.push(renderRow(`phase-${name}`, title, cells));
  });
  return rows;
}
