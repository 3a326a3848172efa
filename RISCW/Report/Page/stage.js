// One stage of one column: its heading, and its blocks as graphs or as text.

import { idsIn } from "./data.js";
import { make } from "./dom.js";
import { explain } from "./explanations.js";
import { renderGraph } from "./graph.js";

export class StageCard {
  /**
   * @param {import("./types.js").View} view
   * @param {number} side
   * @param {import("./data.js").Column} column
   * @param {number} number The stage's index in the column.
   */
  constructor(view, side, column, number) {
    this.view = view;
    this.side = side;
    this.column = column;
    this.number = number;
    this.stage = column.stages[number];
    this.ids = idsIn(this.stage, view.block);
    const previous = column.previous(number);
    this.idsBefore = previous && idsIn(previous, view.block);
    const failure = view.index.sides[side].failure;
    this.rejected = failure?.function === view.name ? failure.id : undefined;
  }

  /** @returns {string} What the stage did to the picked block; "" if nothing. */
  changes() {
    if (!this.stage.blocks) return "";
    if (!this.idsBefore) return "new form";
    const marks = this.ids.map((id) => this.column.itemAt(id, this.number).mark);
    const kept = new Set(idsIn(this.stage, ""));
    const counts = {
      added: marks.filter((mark) => mark === "added").length,
      changed: marks.filter((mark) => mark === "changed").length,
      removed: this.idsBefore.filter((id) => !kept.has(id)).length,
    };
    const words = Object.entries(counts)
      .filter(([, count]) => count > 0)
      .map(([what, count]) => `${count} ${what}`);
    if (words.length > 0) return words.join(", ");
    return this.ids.join() === this.idsBefore.join() ? "" : "moved";
  }

  /**
   * @param {boolean} isOpen A closed card is filled when it is first opened.
   * @returns {HTMLElement}
   */
  render(isOpen) {
    const { name, title } = this.stage;
    const aside = this.idsBefore ? `${name}: ${this.changes()}` : name;
    const card = make(
      "details",
      "stage",
      make("summary", "", make("b", "", title), make("span", "aside", aside)),
    );
    card.dataset.side = String(this.side);
    card.dataset.stage = name;
    if (isOpen) {
      card.setAttribute("open", "");
      this.fill(card);
    } else {
      card.addEventListener("toggle", () => this.fill(card), { once: true });
    }
    return card;
  }

  /** @param {HTMLElement} card */
  fill(card) {
    card.append(make("p", "explanation", explain(this.stage.name)));
    const here = new Set([...this.ids, ...(this.idsBefore ?? [])]);
    for (const { id, about, text } of this.stage.notes ?? []) {
      if (this.view.block && !here.has(id)) continue;
      const note = make("div", "note", `${about}: ${text}`);
      note.dataset.id = String(id);
      card.append(note);
    }
    const listing = make("div", "listing");
    this.stage.blocks?.forEach((block, index) => {
      if (!this.view.block || block.ir === this.view.block)
        this.addBlock(listing, block, index);
    });
    if (!listing.hasChildNodes())
      listing.append(make("p", "aside", "Nothing of this block is here."));
    card.append(listing);
    card.dispatchEvent(new Event("filled", { bubbles: true }));
  }

  /**
   * @param {HTMLElement} listing
   * @param {import("./types.js").Block} block
   * @param {number} index
   */
  addBlock(listing, block, index) {
    const { form } = this.stage;
    const suffix = form !== "ir" && block.ir ? `.${block.ir}` : "";
    if (form !== "asm")
      listing.append(make("div", "block-name", `${block.name}${suffix}:`));

    const ids = block.items ?? [];
    if (this.view.asGraph && (form === "dag" || form === "units") && ids.length) {
      const svg = this.view.graphs.get(`${this.side}/${this.number}/${index}`);
      if (svg) {
        listing.append(renderGraph(svg, (node, id) => this.adopt(node, id)));
        return;
      }
      const { maxNodes } = this.view.index;
      const reason =
        ids.length > maxNodes
          ? `a graph may have ${maxNodes} nodes, and this has ${ids.length}`
          : "the page had no room for this graph; compare with --function";
      listing.append(make("p", "aside", `Shown as text: ${reason}.`));
    }

    for (const id of ids) {
      const { item } = this.column.itemAt(id, this.number);
      // Text shows a constant or a register inside the nodes that use it.
      if (item.types && !item.operands && item.op !== "EntryToken") continue;
      const line = make("div", form === "asm" && !item.op ? "line label" : "line");
      line.textContent = this.adopt(line, id);
      listing.append(line);
    }
  }

  /**
   * Makes an element stand for an item.
   * @param {Element} element
   * @param {number} id
   * @returns {string} The item's text.
   */
  adopt(element, id) {
    const { item, mark } = this.column.itemAt(id, this.number);
    element.setAttribute("data-id", String(id));
    if (mark) element.classList.add(mark);
    if (id === this.rejected) element.classList.add("rejected");
    return item.text;
  }
}
