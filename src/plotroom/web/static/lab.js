// The lab: start a study, and show its results as they come.

import { redraw } from "./board.js";
import { keepUp } from "./connection.js";
import { on, replace } from "./page.js";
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

on("submit", "#query", async (_, event) => {
  event.preventDefault();
  const filled = [...new FormData(form)].filter(([, value]) => value);
  const button = form.querySelector("button");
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

for (const [name, value] of Object.entries(JSON.parse(form.dataset.asked))) {
  if (!value && value !== 0) continue;
  if (name === "kind") form.elements.kind.value = value;
  else for (const control of form.querySelectorAll(`[name=${name}]`)) control.value = value;
}
showKind();
const number = new URLSearchParams(location.search).get("job");
if (number) watch(Number(number));
