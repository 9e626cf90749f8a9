// A seat at a game: sending inputs, and keeping up with the other seats.

import { hasPreview, pick } from "./aiming.js";
import { lookAtQuestion, redraw } from "./board.js";
import { insist, keepUp } from "./connection.js";
import { coalesced, on, pause } from "./page.js";
import { answerIn, extended, narrowTo, options } from "./prompt.js";
import "./replay.js";
import { agrees, call, complain, tell } from "./server.js";

const DOUBLE_TAP = 300; // milliseconds
const PATIENCE = 8000;

const seat = location.pathname;
const [table, ruling] = ["#table", "#ruling"].map((s) => document.querySelector(s));

// Requests that return a display go one at a time, so that an old one never replaces a newer.
let queue = Promise.resolve();
const inTurn = (request) => (queue = queue.catch(() => {}).then(request));

const typedBox = () => [...table.querySelectorAll(".prompt form [name]")].find((box) => box.value);

function retype({ name, value }) {
  const box = table.querySelector(`.prompt form [name=${name}]`);
  box.value = value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function show({ version, stamp, html }) {
  if (version === table.dataset.version) return;
  const isNewPrompt = stamp !== table.dataset.stamp;
  const hadFocus = table.contains(document.activeElement) || document.activeElement === document.body;
  const hadFocusRing = Boolean(table.querySelector(":focus-visible"));
  Object.assign(table.dataset, { version, stamp });
  const typed = typedBox();
  const extent = table.querySelector("#extent")?.value;
  redraw(table, html);
  if (!isNewPrompt && extent) table.querySelector("#extent").value = extent;
  if (!isNewPrompt && typed) retype(typed);
  if (isNewPrompt) lookAtQuestion(table);
  if (hadFocus) focusPrompt(hadFocusRing);
  showTurn();
  showProgress();
  showChances();
}

const { title } = document;
const showTurn = () => (document.title = table.querySelector("[data-is-own-turn]") ? `● Your turn · ${title}` : title);

/** Enter then takes doctrine's choice. A text box would call up a phone's keyboard. */
function focusPrompt(isTyping) {
  const hasKeyboard = isTyping && matchMedia("(pointer: fine)").matches;
  const wanted = [hasKeyboard && "input[name=value]", "[data-doctrine]", "h2"].filter(Boolean);
  wanted.map((each) => table.querySelector(`.prompt ${each}`)).find(Boolean).focus({ preventScroll: true });
}

/** Return whether the input was taken. It bears its prompt's stamp, so it is safe to send again. */
export async function send(given, isTap = false) {
  if (table.ariaBusy === "true") return false;
  table.ariaBusy = "true";
  const settled = pause(isTap ? DOUBLE_TAP : 0);
  const input = { stamp: table.dataset.stamp, ...given };
  let isTaken = false;
  try {
    await inTurn(async () => {
      const reply = await insist(`${seat}/input`, input);
      isTaken = reply.is_taken;
      tell(isTaken || reply.tries > 1 ? "" : "The game had already moved on.");
      ruling?.close();
      show(reply);
      if (reply.notice) {
        const notice = { className: "notice", role: "status", textContent: reply.notice };
        table.querySelector(".prompt h2").after(Object.assign(document.createElement("p"), notice));
      }
    });
  } catch (error) {
    complain(error);
  }
  await settled;
  table.ariaBusy = "false";
  return isTaken;
}

const FINAL = ["Only the referee can take that back."];
const NO_ASKING = "plotroom: final answers need no confirming";

let forecast = {};
const foresee = async () => (forecast = await call(`${seat}/progress`, undefined, PATIENCE).catch(() => ({})));

/** Against a person, Undo stops at dice, news or another's turn. An answer that leads there asks first. */
async function confirmsAnswer(label) {
  if (!table.querySelector("[data-is-final]") || localStorage.getItem(NO_ASKING)) return true;
  if (forecast.stamp !== table.dataset.stamp) await foresee();
  if (!forecast.is_final) return true;
  const details = ["Play moves on after this answer, and then only the referee can take it back."];
  const html = `<label class="row"><input type="checkbox" id="no-asking"> Do not ask again on this device</label>`;
  const isAgreed = await agrees({ question: `${label}?`, verb: "Confirm", details, html });
  if (isAgreed && document.querySelector("#no-asking").checked) localStorage.setItem(NO_ASKING, "yes");
  return isAgreed;
}

const labelOf = (answer) =>
  options().find(({ dataset }) => dataset.answer === answer)?.querySelector("span").textContent ?? `Answer ${answer}`;

on("click", "#table [data-answer]:not(.map *)", async (element, event) => {
  const [answer, ...others] = element.dataset.answer.split("\n");
  if (others.length) return narrowTo([answer, ...others]);
  const isUnseen = event.detail > 0 && matchMedia("(hover: none)").matches && element.matches(".options *");
  if (isUnseen && hasPreview(answer)) return pick(answer, element.textContent);
  const [value, { stamp }] = [extended(answer), table.dataset];
  const isFinal = "isFinal" in element.dataset || (value !== answer && table.querySelector("[data-is-final]"));
  if (isFinal && !(await agrees({ question: "Play on without asking you?", verb: "Play on", details: FINAL }))) return;
  const isOption = element.matches(".options *, .board *");
  if (isOption && !isFinal && !(await confirmsAnswer(labelOf(answer)))) return;
  send({ verb: "answer", value, stamp }, event.detail > 0);
});

on("keydown", "#table button", (button, event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

on("click", "[data-page]", ({ dataset }) => location.assign(`${seat}/${dataset.page}`));

on("click", "button[data-verb]", (button, event) => send({ verb: button.dataset.verb }, event.detail > 0));

on("submit", "form[data-verb]", async (form, event) => {
  if (event.submitter?.formMethod === "dialog") return;
  event.preventDefault();
  const [{ verb }, value] = [form.dataset, answerIn(form)];
  const given = verb === "answer" ? { value: extended(value) } : { value, note: form.elements.note.value };
  const [{ stamp }, isTap] = [table.dataset, !event.submitter || event.submitter.matches(":hover")];
  if (form.matches(".measure") && !(await confirmsAnswer(`Answer ${value}`))) return;
  send({ verb, stamp, ...given }, isTap);
});

on("change", "[data-setting]", async (select) => {
  await send({ verb: select.dataset.setting, value: select.value, note: select.dataset.side });
  for (const option of select.options) option.selected = option.defaultSelected; // if it was not taken
});

// Advice

const showProgress = coalesced(async () => {
  if (!table.querySelector("#ask-hint")) return;
  const { stamp, words } = await foresee();
  if (stamp === table.dataset.stamp) table.querySelector("#progress").textContent = words;
});

const showChances = coalesced(async () => {
  if (!table.querySelector("[data-chances]")) return;
  const buttons = options();
  const chances = await call(`${seat}/chances`).catch(() => ({}));
  for (const button of buttons.filter(({ dataset }) => Object.hasOwn(chances, dataset.answer))) {
    const note = button.querySelector("small") ?? button.appendChild(document.createElement("small"));
    note.textContent = chances[button.dataset.answer];
  }
  if (!table.querySelector(".map .spot")) lookAtQuestion(table); // the list has grown
});

on("click", "#ask-hint", async (button) => {
  const hint = table.querySelector("#hint");
  hint.textContent = "Weighing the options…";
  button.disabled = true;
  try {
    hint.innerHTML = (await call(`${seat}/hint`)).html;
    hint.parentElement?.scrollTo(0, hint.offsetTop);
  } catch (error) {
    hint.textContent = "";
    if (hint.isConnected) complain(error);
  }
  button.disabled = false;
});

const catchUp = ({ version }) =>
  inTurn(async () => {
    if (version !== table.dataset.version) show(await insist(`${seat}/state`));
  }).catch(complain);

history.scrollRestoration = "manual";
keepUp(`${seat}/version`, catchUp, complain, true);
showTurn();
lookAtQuestion(table);
focusPrompt(false);
showProgress();
showChances();
