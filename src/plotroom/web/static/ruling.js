// The form for a ruling. It writes the ruling's words, which may then be edited.

import { on } from "./page.js";
import { call, complain, openDialog } from "./server.js";

const dialog = document.querySelector("#ruling");
const form = dialog.querySelector("form");
const boxes = form.elements;

let picks;

const picked = (name) => picks[name][boxes[name].selectedIndex] ?? { value: "" };
const fill = (select, items) => select.replaceChildren(...items.map(({ label, value }) => new Option(label, value)));
const newValue = () => (boxes.chosen.hidden ? boxes.typed : boxes.chosen).value;

/** By action: the list whose pick is explained, and the ruling's words after its verb. */
const ACTIONS = {
  modifier: ["modified", () => `${boxes.amount.value < 0 ? "" : "+"}${boxes.amount.value} ${boxes.modified.value}`],
  dice: ["throw", () => `${boxes.throw.value} ${boxes.faces.value}`],
  result: ["result", () => `${boxes.result.value} ${boxes.amount.value}`],
  cancel: ["result", () => boxes.result.value],
  destroy: ["living", () => boxes.living.value],
  revive: ["destroyed", () => boxes.destroyed.value],
  set: ["key", () => `${boxes.unit.value}.${boxes.key.value}=${newValue()}`],
  reinforce: ["class", () => `${boxes.class.value} ${boxes.amount.value} ${picked("class").unit}`],
  house: ["rule", () => `${boxes.rule.value}=${newValue()}`],
};

/** Show the boxes that the action and its pick call for. */
function arrange() {
  const action = boxes.action.value;
  const [list] = ACTIONS[action];
  const { help = "", choices = [], now = "", sides = 0 } = picked(list);
  for (const part of form.querySelectorAll("[data-verbs]")) part.hidden = !part.dataset.verbs.split(" ").includes(action);
  form.querySelector("#ruled").textContent = picks[list].length ? help : "There is none to pick.";
  fill(boxes.chosen, choices.map((value) => ({ value, label: value.replaceAll("_", " ") })));
  [boxes.chosen.hidden, boxes.typed.hidden] = [!choices.length, choices.length > 0];
  if (now) boxes.chosen.value = now;
  [boxes.typed.value, boxes.faces.value] = [now, ""];
  const key = (_, n) => Object.assign(document.createElement("button"), { type: "button", textContent: n + 1 });
  const keys = form.querySelector(".keys");
  keys.replaceChildren(...Array.from({ length: sides <= 20 ? sides : 0 }, key));
  keys.style.setProperty("--keys", sides % 5 ? 6 : 5);
}

function compose() {
  boxes.value.value = `${boxes.action.value} ${ACTIONS[boxes.action.value][1]()}`.trim();
}

async function begin(line) {
  picks = await call(`${location.pathname}/rulings${line ? `?line=${line}` : ""}`);
  form.reset();
  for (const select of form.querySelectorAll("[data-picks]")) fill(select, picks[select.name]);
  for (const [name, action] of [["modified"], ["throw", "dice"], ["result", "result"]]) {
    if (!picks[name].some(({ value }) => value === `@${line}`)) continue;
    boxes[name].value = `@${line}`;
    if (action) boxes.action.value = action;
  }
  arrange();
  compose();
  openDialog(dialog);
}

on("click", "#open-ruling, [data-line]", ({ dataset }, event) => {
  event.preventDefault();
  begin(dataset.line).catch(complain);
});

on("input", "#ruling [name]", (box) => {
  if (box.matches("[name=action], [data-picks]:not([name=unit])")) arrange();
  if (!["value", "note"].includes(box.name)) compose();
});

on("click", "#ruling [data-add]", ({ dataset }) => {
  boxes.amount.value = Number(boxes.amount.value) + Number(dataset.add);
  compose();
});

on("click", "#ruling .keypad button", (key) => {
  const faces = boxes.faces.value.split(" ").filter(Boolean);
  const typed = key.matches(".keys *") ? [...faces, key.textContent] : faces.slice(0, -1);
  boxes.faces.value = typed.slice(0, picked("throw").dice).join(" ");
  compose();
});

// The whole report leads here from each of its throws.
const line = /^#line-(\d+)$/.exec(location.hash)?.[1];
if (line) {
  history.replaceState(null, "", location.pathname);
  begin(line).catch(complain);
}
