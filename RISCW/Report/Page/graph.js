// One graph, as Graphviz drew it. Report/Dot.cpp has escaped its text.

import { make } from "./dom.js";

/**
 * @param {string} svg
 * @param {(element: Element, id: number) => string} adopt Makes an element
 *   stand for an item, and returns the item's text.
 * @returns {HTMLElement}
 */
export function renderGraph(svg, adopt) {
  const frame = make("div", "graph");
  frame.innerHTML = svg;
  for (const element of frame.querySelectorAll("g[id]")) {
    const item = /^item(\d+)$/.exec(element.id);
    const tooltip = element.querySelector(":scope > title");
    // The page shows a node at many stages, and an element's id must be unique.
    element.removeAttribute("id");
    if (item && tooltip) tooltip.textContent = adopt(element, Number(item[1]));
    else tooltip?.remove();
  }
  frame.addEventListener("click", ({ target }) => {
    if (target instanceof Element && !target.closest("[data-id]"))
      frame.classList.toggle("full");
  });
  return frame;
}
