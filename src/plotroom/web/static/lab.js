// The lab: start a study, and show its results as they come.

import { redraw } from "./board.js";
import { keepUp } from "./connection.js";
import { on, replace } from "./page.js";
import { Picker } from "./picker.js";
import { call, complain, tell } from "./server.js";

const [form, job, cancel] = ["#query", "#job", "#cancel"].map((s) => document.querySelector(s));
const part = (selector) => job.querySelector(selector);

function showKind() {
  for (const element of form.querySelectorAll("[data-for]")) {
    element.hidden = !element.dataset.for.split(" ").includes(form.elements.kind.value);
    for (const control of element.querySelectorAll("[name]")) control.disabled = element.hidden;
  }
}

const recentList = document.querySelector("#recent");
let stopWatching, shownRecent;

function watch(number) {
  const address = new URL(location);
  address.searchParams.set("job", number);
  history.replaceState(null, "", address);
  cancel.disabled = false;
  cancel.onclick = () => {
    cancel.disabled = true;
    call(`/lab/jobs/${number}/cancel`, {}).catch((error) => {
      cancel.disabled = false;
      complain(error);
    });
  };
  stopWatching?.();
  const lose = ({ message }) => show({ status: "Lost", is_over: true, error: message });
  stopWatching = keepUp(`/lab/jobs/${number}/news`, show, lose);
}

function show({ status, done, is_over, error, html = "", links = "", recent }) {
  job.hidden = false;
  job.ariaBusy = String(!is_over);
  part("#status").value = status;
  if (done) part("progress").value = done;
  else part("progress").removeAttribute("value");
  cancel.hidden = part("progress").hidden = is_over;
  Object.assign(part(".problem"), { textContent: error, hidden: !error });
  redraw(part("#result"), html);
  replace(part("#links"), links);
  if (recent !== undefined && recent !== shownRecent) replace(recentList, (shownRecent = recent));
  if (is_over) stopWatching();
}

on("change", "[name=kind]", showKind);

const [typed, chosen] = ["#typed", "#chosen"].map((s) => form.querySelector(s));

function offerValue({ now, choices }) {
  chosen.replaceChildren(...choices.filter((each) => each !== now).map((each) => new Option(each.replaceAll("_", " "), each)));
  [typed.value, typed.hidden, chosen.hidden] = [now, choices.length > 0, !choices.length];
}

async function suggestValues({ path }) {
  const [box, asked] = [path.nextElementSibling.querySelector("input"), path.value];
  box.value = "";
  if (!asked) return;
  const { values } = await call(`${form.dataset.values}&${new URLSearchParams({ path: asked })}`);
  if (path.value === asked) box.value ||= values;
}

let addPicked; // while Compare has a pick that is not yet among its variants

function addVariant({ path }) {
  const box = form.elements.variants;
  addPicked = undefined;
  const kept = box.value === box.defaultValue ? [] : box.value.split("\n").filter((line) => line.trim());
  box.value = [...new Set([...kept, `${path.value}=${(typed.hidden ? chosen : typed).value}`])].join("\n");
}

on("submit", "#query", async (_, event) => {
  event.preventDefault();
  if (form.elements.kind.value === "compare") addPicked?.();
  const filled = [...new FormData(form)].filter(([, value]) => value);
  const button = form.querySelector("button.primary");
  button.disabled = true;
  try {
    watch((await call(form.action, Object.fromEntries(filled))).number);
    tell("");
    job.hidden = false;
    job.scrollIntoView({ block: "nearest" });
  } catch (error) {
    complain(error);
  }
  button.disabled = false;
});

const { kind = "odds", ...asked } = JSON.parse(form.dataset.asked);
form.elements.kind.value = kind;
showKind();
for (const [name, value] of Object.entries(asked)) {
  for (const control of form.querySelectorAll(`[name=${name}]:enabled`)) control.value = value;
}
for (const element of form.querySelectorAll(".picker")) {
  const isForVariants = element.contains(typed);
  const picker = new Picker(element, isForVariants ? offerValue : (own) => suggestValues(own).catch(complain));
  if (isForVariants) {
    offerValue(picker);
    form.querySelector("#add").onclick = () => addVariant(picker);
    element.oninput = () => (addPicked = () => addVariant(picker));
  }
}
const number = new URLSearchParams(location.search).get("job");
if (number) watch(Number(number));
