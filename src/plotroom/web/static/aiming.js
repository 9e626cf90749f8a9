// Picking a move on a map: it is previewed, and made only once it is confirmed.

import { LEAST_DRAG, drag } from "./map.js";
import { on } from "./page.js";
import { narrowTo, options } from "./prompt.js";

const FINGER = 22; // pixels from a touch to what it may have meant

const bar = () => document.querySelector("#confirm");
const shapesFor = (answer) => document.querySelectorAll(`#table .map [data-answer="${CSS.escape(answer)}"], #table .map [data-for="${CSS.escape(answer)}"]`);

function light(look, shapes) {
  for (const shape of document.querySelectorAll(`#table .${look}`)) shape.classList.remove(look);
  for (const shape of shapes) shape.classList.add(look);
}

/** Whether a move would show anything on a map that is open. */
export const hasPreview = (answer) =>
  [...shapesFor(answer)].some((shape) => shape.closest("[open]") && (shape.matches(".preview") || shape.querySelector(".preview")));

/** Show what an answer would do. Picking the same again confirms it. */
export function pick(answer, words) {
  const confirm = bar().querySelector(".primary");
  if (!bar().hidden && confirm.dataset.answer === answer) return confirm.click();
  const option = options().find(({ dataset }) => dataset.answer === answer);
  light("picked", [...shapesFor(answer), ...(option ? [option] : [])]);
  bar().querySelector("output").value = option?.firstElementChild.textContent ?? words;
  confirm.dataset.answer = answer;
  bar().hidden = false;
  confirm.focus({ preventScroll: true });
}

function pickSpot(spot) {
  const answers = spot.dataset.answer.split("\n");
  if (answers.length === 1) return pick(answers[0], spot.querySelector("title").textContent);
  cancel();
  narrowTo(answers);
}

function cancel() {
  light("picked", []);
  bar().hidden = true;
}

on("click", "#confirm [value=cancel]", cancel);
on("keydown", "#table", (_, { key }) => key === "Escape" && bar() && cancel());

for (const type of ["pointerover", "focusin"]) {
  on(type, "#table", (_, { target, pointerType }) => {
    const option = pointerType !== "touch" && target.closest(".options button:is(:hover, :focus-visible)");
    if (!document.querySelector(".dragged")) light("aimed", option ? shapesFor(option.dataset.answer) : []);
  });
}

function gap(shape, { clientX: x, clientY: y }) {
  const { left, right, top, bottom, width } = shape.getBoundingClientRect();
  return width ? Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) : Infinity;
}

/** The nearest of some shapes, if a finger could have meant it. */
function within(shapes, point) {
  const [nearest] = [...shapes].map((shape) => [shape, gap(shape, point)]).sort((a, b) => a[1] - b[1]);
  return nearest?.[1] <= FINGER ? nearest[0] : undefined;
}

const spotsAt = ({ clientX, clientY }) =>
  document.elementsFromPoint(clientX, clientY).map((each) => each.closest(".spot")).filter(Boolean);

on("click", "#table svg.map", (map, event) => {
  const isElsewhere = event.target.closest("[data-about]");
  const spot = event.target.closest(".spot") ?? (isElsewhere ? undefined : within(map.querySelectorAll(".spot"), event));
  if (spot && !event.target.closest(".handle")) pickSpot(spot);
});

/** The piece in question, if this press is on it. A finger may miss it a little, unless it is on
 *  something of its own size that can be picked. */
function handleAt(map, press, isFinger) {
  const handle = map.querySelector(".handle");
  if (!handle || !map.querySelector(".spot")) return undefined;
  if (handle.contains(press.target)) return handle;
  const { width, height } = spotsAt(press)[0]?.firstElementChild.nextElementSibling.getBoundingClientRect() ?? {};
  return isFinger && !(Math.min(width, height) > FINGER) ? within([handle], press) : undefined;
}

// A browser would take the finger for scrolling. `touch-action` does nothing inside an SVG.
on("touchstart", "#table svg.map", (map, event) => {
  if (event.touches.length === 1 && handleAt(map, event.touches[0], true)) event.preventDefault();
}, { passive: false });

/** Dropping the piece on a place picks that place. A tap on it is for any other piece beneath. */
on("pointerdown", "#table svg.map", (map, down) => {
  const handle = down.isPrimary && !down.button && handleAt(map, down, down.pointerType === "touch");
  if (!handle) return;
  let aimed;
  const aim = (point) => {
    const spots = spotsAt(point);
    const isTap = Math.hypot(point.clientX - down.clientX, point.clientY - down.clientY) < LEAST_DRAG;
    aimed = spots.find((spot) => Boolean(spot.querySelector("[data-about]")) === isTap) ?? spots[0];
    light("aimed", aimed ? [aimed] : []);
  };
  handle.classList.add("dragged");
  aim(down);
  drag(aim, ({ type }) => {
    handle.classList.remove("dragged");
    light("aimed", []);
    if (type === "pointerup" && aimed && !aimed.matches(".picked")) pickSpot(aimed);
  });
});
