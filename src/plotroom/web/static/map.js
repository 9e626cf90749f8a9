// Zooming and panning a map. Its viewport scrolls, so one finger and the arrow keys pan it unaided.

import { on } from "./page.js";

// Scales, in pixels to a unit of the drawing.
const NEAR = 0.45; // from here on, a map shows its `near` shapes in place of its `far` ones
const TAPPABLE = 0.8;
const ROOMY = 1.2;
const CLOSEST = 4;

export const LEAST_DRAG = 5; // pixels

const views = new Map(); // by the map's name, so that they outlast a redrawing
const nameOf = (viewport) => `${viewport.closest("[id]")?.id} ${viewport.parentElement.dataset.map}`;
const viewOf = (viewport) => views.get(nameOf(viewport)) ?? {};
const boxOf = (viewport) => viewport.firstElementChild.getBoundingClientRect();
const scaleOf = (viewport) => boxOf(viewport).width / viewport.firstElementChild.viewBox.baseVal.width;

function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

function setView(viewport, changes = {}) {
  const view = { ...viewOf(viewport), ...changes };
  views.set(nameOf(viewport), view);
  viewport.style.setProperty("--zoom", view.zoom ?? 1);
  viewport.classList.toggle("distant", Boolean(view.isDistant));
}

function suitDetail(viewport) {
  if (viewport.clientWidth) setView(viewport, { isDistant: scaleOf(viewport) < NEAR });
}

const resizing = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.isConnected) suitDetail(target);
    else resizing.unobserve(target);
  }
});

/** Give newly drawn maps the zoom and the detail that they had. */
export function adoptMaps(container) {
  for (const viewport of container.querySelectorAll(".viewport")) {
    setView(viewport);
    resizing.observe(viewport);
  }
}

/** What was under the point `from` ends up under `to`. At a zoom of 1 the whole map fits. */
function zoom(viewport, factor, from = middleOf(viewport), to = from) {
  const [before, was] = [boxOf(viewport), viewOf(viewport).zoom ?? 1];
  setView(viewport, { isChosen: true, zoom: Math.max(1, was * Math.min(factor, CLOSEST / scaleOf(viewport))) });
  const after = boxOf(viewport);
  const growth = after.width / before.width;
  viewport.scrollBy(after.left + (from.x - before.left) * growth - to.x, after.top + (from.y - before.top) * growth - to.y);
  suitDetail(viewport);
}

function boundsOf(shapes) {
  const boxes = shapes.map((shape) => shape.getBoundingClientRect()).filter(({ width }) => width);
  const [left, top] = ["left", "top"].map((edge) => Math.min(...boxes.map((box) => box[edge])));
  const [right, bottom] = ["right", "bottom"].map((edge) => Math.max(...boxes.map((box) => box[edge])));
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** Show all the places on offer as large as they fit, or else the shape at a size that a finger
 *  can hit. A size that the user has chosen is kept. */
export function lookAt(shape, viewport) {
  suitDetail(viewport);
  const offers = [shape, ...viewport.querySelectorAll(".offer")];
  const { width, height } = boundsOf(offers);
  const fitted = 0.94 * scaleOf(viewport) * Math.min(viewport.clientWidth / width, viewport.clientHeight / height);
  const doAllFit = offers.length > 1 && fitted >= NEAR;
  const wanted = doAllFit ? Math.min(fitted, ROOMY) : TAPPABLE;
  const isChosen = viewOf(viewport).isChosen && shape.getBoundingClientRect().width;
  if (!isChosen) zoom(viewport, wanted / scaleOf(viewport));
  setView(viewport, { isChosen: Boolean(isChosen) });
  const [from, to] = [doAllFit && !isChosen ? boundsOf(offers) : middleOf(shape), middleOf(viewport)];
  viewport.scrollBy(from.x - to.x, from.y - to.y);
}

/** Follow the pointer until it is lifted. */
export function drag(move, stop) {
  const dragging = new AbortController();
  const { signal } = dragging;
  addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => (dragging.abort(), stop(event)), { signal });
  }
}

on("click", "[data-zoom]", (button) => {
  zoom(button.closest(".chart").querySelector(".viewport"), Number(button.dataset.zoom));
});

// A trackpad's pinch also arrives as a wheel with Ctrl, in many small steps.
on("wheel", ".viewport", (viewport, event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const step = Math.max(-30, Math.min(30, event.deltaY));
  zoom(viewport, Math.exp(-step / 100), { x: event.clientX, y: event.clientY });
}, { passive: false });

let pinch;

function pinchOf({ touches }) {
  if (touches.length !== 2) return undefined;
  const [a, b] = touches;
  const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, span };
}

on("touchstart", ".viewport", (_, event) => (pinch = pinchOf(event)));

on("touchmove", ".viewport", (viewport, event) => {
  const before = pinch;
  pinch = pinchOf(event);
  if (!before?.span || !pinch) return;
  if (event.cancelable) event.preventDefault();
  zoom(viewport, pinch.span / before.span, before, pinch);
}, { passive: false });

/** A mouse pans by dragging. The viewport then has the pointer, so no spot is clicked. */
on("pointerdown", ".viewport > svg", ({ parentElement: viewport }, down) => {
  if (down.pointerType === "touch" || down.button || down.target.closest(".handle")) return;
  const { scrollLeft, scrollTop } = viewport;
  const pan = ({ clientX, clientY }) => {
    const [across, along] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.hypot(across, along) >= LEAST_DRAG) {
      viewport.setPointerCapture(down.pointerId);
      viewport.classList.add("panning");
    }
    if (viewport.matches(".panning")) viewport.scrollTo(scrollLeft - across, scrollTop - along);
  };
  drag(pan, () => viewport.classList.remove("panning"));
});

adoptMaps(document);
