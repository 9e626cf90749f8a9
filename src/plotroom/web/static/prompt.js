// The prompt's own controls: searching its options, the number slider and the dice keypad.

import { on } from "./page.js";

export const options = () => [...document.querySelectorAll(".prompt > .options button")];

/** Leave only these answers in the list, until the board is tapped elsewhere. */
export function narrowTo(answers) {
  for (const button of options()) button.hidden = !answers.includes(button.dataset.answer);
  options().find((button) => !button.hidden)?.focus();
}

on("click", ".board", (board, event) => {
  if (!event.target.closest(".spot")) for (const button of options()) button.hidden = false;
});

on("input", "#filter", ({ value }) => {
  const words = value.toLowerCase().split(" ");
  for (const button of options()) {
    button.hidden = !words.every((word) => button.textContent.toLowerCase().includes(word));
  }
});

on("keydown", "#filter", (filter, event) => {
  if (event.key === "Enter" && !event.repeat) options().find((button) => !button.hidden)?.click();
});

on("keydown", ".prompt > .options button, #filter", (from, event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const shown = options().filter((button) => !button.hidden);
  (shown[shown.indexOf(from) + step] ?? document.querySelector("#filter"))?.focus();
});

on("input", ".measure input", (changed) => {
  for (const input of changed.form.querySelectorAll("input")) input.value = changed.value;
});

const facesIn = (form) => form.elements.value.value.split(/\s+/).filter(Boolean);

on("click", "[data-face]", ({ form, dataset: { face } }) => {
  const faces = face ? [...facesIn(form), face] : facesIn(form).slice(0, -1);
  const entered = faces.slice(0, form.dataset.dice);
  form.elements.value.value = entered.join(" ");
  form.querySelector("output").value = `${entered.length} of ${form.dataset.dice}`;
});
