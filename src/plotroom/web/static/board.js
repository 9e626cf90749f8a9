// Redrawing a board, and finding the open question on it.

import { adoptMaps, lookAt } from "./map.js";
import { replace } from "./page.js";

/** Show new content, with each map and the board's own scrolling as they were. */
export function redraw(container, html) {
  const scrolled = () => [...container.querySelectorAll(".board, .viewport")];
  const nameOf = (box) => box.parentElement.dataset.map;
  const places = new Map(scrolled().map((box) => [nameOf(box), [box.scrollLeft, box.scrollTop]]));
  replace(container, html);
  adoptMaps(container);
  for (const box of scrolled()) {
    if (places.has(nameOf(box))) box.scrollTo(...places.get(nameOf(box)));
  }
}

/** Bring what the question is about into sight. */
export function lookAtQuestion(container) {
  container.querySelector("#summary")?.scrollIntoView();
  const subject = container.querySelector("[open] .handle") ?? container.querySelector("[open] .spot");
  const viewport = subject?.closest(".viewport");
  if (viewport) lookAt(subject, viewport);
  document.documentElement.style.setProperty("--prompt", `${container.querySelector(".prompt").offsetHeight}px`);
  (viewport ?? subject?.ownerSVGElement)?.scrollIntoView({ block: "nearest" });
}
