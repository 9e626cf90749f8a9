// The prompt's own controls: searching its options, the number slider and the dice keypad.

import { on } from "./page.js";

export const options = () => [...document.querySelectorAll(".prompt > .options button")];

/** Leave only these answers in the list, until the board is tapped elsewhere. */
export function narrowTo(answers) {
  for (const button of options()) button.hidden = !answers.includes(button.dataset.answer);
  options().find((button) => !button.hidden)?.focus();
}

on("pointerdown", ".board", () => {
  for (const button of options()) button.hidden = false;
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

// A number's box starts empty, so that what is typed is never joined to doctrine's number.
on("input", ".measure input", (changed) => {
  for (const input of changed.form.querySelectorAll("input")) {
    if (input !== changed) input.value = changed.value || changed.placeholder;
  }
});

// Scrolling past a number must not change it.
on("wheel", ".prompt [type=number]:focus", (box) => box.blur(), { passive: true });

/** What a prompt's form holds, as an answer. */
export function answerIn({ elements: { value, total } }) {
  return total?.value ? `total ${total.value}` : value.value || value.placeholder;
}

/** An answer, for as many units and as long as the prompt's list says. */
export function extended(answer) {
  const extent = document.querySelector("#extent")?.value;
  if (!extent || /^doctrine (phase|round)$/.test(answer)) return answer;
  const own = answer === "doctrine" ? document.querySelector(".measure [name=value]").placeholder : answer;
  return `${own} ${extent}`;
}

const facesIn = (form) => form.elements.value.value.split(/[\s,+]+/).filter(Boolean);

/** Faces and a total each have a box, so that an unfinished throw is never taken for a total. */
function countFaces(form) {
  const [faces, dice, { value, total }] = [facesIn(form), Number(form.dataset.dice), form.elements];
  const arePlain = faces.every((face) => /^\d+$/.test(face));
  const isHeap = !total && faces.length === 1 && faces[0].length > 1; // as in 653
  const count = arePlain && !isHeap ? faces.length : 0;
  const sum = total && count === dice ? `, total ${faces.reduce((sum, face) => sum + Number(face), 0)}` : "";
  form.querySelector("output").value = count ? `${count} of ${dice}${sum}` : "";
  const advice = `Give ${dice - count} more${total ? ", or put the total in its own box" : ""}.`;
  value.setCustomValidity(count && count < dice ? `That is ${count} of ${dice} dice. ${advice}` : "");
  value.required = !total?.value;
  for (const key of form.querySelectorAll(".keys button")) key.ariaDisabled = count >= dice;
}

on("input", ".prompt .keypad input", (changed) => {
  for (const input of changed.form.querySelectorAll("input")) if (input !== changed) input.value = "";
  countFaces(changed.form);
});

// The last die submits.
on("click", "[data-face]", ({ form, dataset: { face } }) => {
  const faces = face ? [...facesIn(form), face] : facesIn(form).slice(0, -1);
  form.elements.value.value = faces.slice(0, form.dataset.dice).join(" ");
  form.elements.value.dispatchEvent(new Event("input", { bubbles: true }));
  if (faces.length >= form.dataset.dice) form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
});
