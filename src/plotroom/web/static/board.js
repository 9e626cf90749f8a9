// Redrawing a board, and zooming and dragging on its maps.

import { on, replace } from "./page.js";

const MOST_ZOOM = 8;
const LEAST_TAPPABLE = 0.8; // pixels to a unit of the drawing

const zooms = new Map(); // by map
const nameOf = (viewport) => viewport.parentElement.dataset.map;

/** Show new content, with each map and the board's own scrolling as they were. */
export function redraw(container, html) {
  const scrolled = () => [...container.querySelectorAll(".board, .viewport")];
  const places = new Map(scrolled().map((box) => [nameOf(box), [box.scrollLeft, box.scrollTop]]));
  replace(container, html);
  for (const box of scrolled()) {
    if (zooms.has(nameOf(box))) box.style.setProperty("--zoom", zooms.get(nameOf(box)));
    if (places.has(nameOf(box))) box.scrollTo(...places.get(nameOf(box)));
  }
}

/** Bring what the question is about into sight, at a size that a finger can hit. */
export function lookAtQuestion(container) {
  const subject = container.querySelector("[open] .handle") ?? container.querySelector("[open] .spot");
  const viewport = subject?.closest(".viewport");
  if (viewport) {
    const map = viewport.firstElementChild;
    const scale = map.getBoundingClientRect().width / map.viewBox.baseVal.width;
    if (!zooms.has(nameOf(viewport)) && scale < LEAST_TAPPABLE) zoom(viewport, LEAST_TAPPABLE / scale);
    const [frame, box] = [viewport, subject].map((each) => each.getBoundingClientRect());
    viewport.scrollBy(
      box.left + box.width / 2 - frame.left - frame.width / 2,
      box.top + box.height / 2 - frame.top - frame.height / 2,
    );
  }
  (viewport ?? subject?.ownerSVGElement)?.scrollIntoView({ block: "nearest" });
}

function zoom(viewport, factor) {
  const before = zooms.get(nameOf(viewport)) ?? 1;
  const after = Math.min(MOST_ZOOM, Math.max(1, before * factor));
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = viewport;
  zooms.set(nameOf(viewport), after);
  viewport.style.setProperty("--zoom", after);
  viewport.scrollTo(
    ((scrollLeft + clientWidth / 2) / scrollWidth) * viewport.scrollWidth - clientWidth / 2,
    ((scrollTop + clientHeight / 2) / scrollHeight) * viewport.scrollHeight - clientHeight / 2,
  );
}

on("click", "[data-zoom]", (button) => {
  zoom(button.closest(".chart").querySelector(".viewport"), Number(button.dataset.zoom));
});

/** Dropping the piece on a spot is the same as tapping that spot. */
on("pointerdown", ".map .handle", (handle, down) => {
  const drag = new AbortController();
  let aimed;
  const aim = ({ clientX, clientY }) => {
    aimed?.classList.remove("aimed");
    aimed = document.elementsFromPoint(clientX, clientY).map((e) => e.closest(".spot")).find(Boolean);
    aimed?.classList.add("aimed");
  };
  const stop = (event) => {
    drag.abort();
    aimed?.classList.remove("aimed");
    const isTappedAnyway = aimed?.contains(handle);
    if (event.type === "pointerup" && !isTappedAnyway) {
      aimed?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    }
  };
  aim(down);
  addEventListener("pointermove", aim, { signal: drag.signal });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, stop, { signal: drag.signal });
});
