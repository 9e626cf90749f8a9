// The replay slider, which shows a game as this seat knew it after each step, or a sample battle.

import { redraw } from "./board.js";
import { coalesced, on } from "./page.js";
import { call, complain } from "./server.js";

const PAST_THE_END = 1_000_000;

const [table, replay, frame, slider, when] = ["#table", "#replay", "#frame", "#stop", "#when"].map(
  (selector) => document.querySelector(selector),
);

const showStop = coalesced(async () => {
  try {
    const address = new URL(slider.dataset.source, location);
    address.searchParams.set("stop", slider.value);
    const shown = await call(address);
    slider.max = shown.last;
    slider.ariaValueText = when.value = shown.when;
    redraw(frame, shown.html);
  } catch (error) {
    complain(error);
  }
});

on("click", "#open-replay", (button) => {
  const isOpening = replay.hidden;
  button.ariaPressed = String(isOpening);
  [table.hidden, replay.hidden] = [isOpening, !isOpening];
  if (!isOpening) return;
  slider.value = slider.max = PAST_THE_END;
  slider.focus();
  showStop();
});

on("input", "#stop", showStop);

on("click", "[data-step]", ({ dataset }) => {
  slider.stepUp(Number(dataset.step));
  showStop();
});

// A sample's slider may have been moved before this script arrived.
if (!replay && slider.value !== slider.defaultValue) showStop();
