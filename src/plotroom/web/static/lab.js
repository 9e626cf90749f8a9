// The lab: start a job, and show its results as they come.

import { redraw } from "./board.js";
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

let events;

function watch(number) {
  const address = new URL(location);
  address.searchParams.set("job", number);
  history.replaceState(null, "", address);
  cancel.onclick = () => call(`/lab/jobs/${number}/cancel`, {}).catch(complain);
  events?.close();
  events = new EventSource(`/lab/jobs/${number}/events`);
  events.onmessage = ({ data }) => show(JSON.parse(data));
  events.onerror = () => {
    if (events.readyState !== EventSource.CLOSED) return;
    show({ status: "Lost", is_over: true, error: "That job is no longer kept. Run it again." });
  };
}

function show({ status, done, is_over, error, html = "", links = "" }) {
  job.hidden = false;
  job.ariaBusy = String(!is_over);
  part("#status").value = status;
  if (done) part("progress").value = done;
  else part("progress").removeAttribute("value");
  cancel.hidden = part("progress").hidden = is_over;
  Object.assign(part(".problem"), { textContent: error, hidden: !error });
  redraw(part("#result"), html);
  replace(part("#links"), links);
  if (is_over) events.close();
}

on("change", "[name=kind]", showKind);

on("submit", "#query", async (_, event) => {
  event.preventDefault();
  const filled = [...new FormData(form)].filter(([, value]) => value);
  try {
    watch((await call(form.action, Object.fromEntries(filled))).number);
    tell("");
    job.hidden = false;
    job.scrollIntoView({ block: "nearest" });
  } catch (error) {
    complain(error);
  }
});

for (const [name, value] of Object.entries(JSON.parse(form.dataset.asked))) {
  if (value) form.elements[name].value = value;
}
showKind();
const number = new URLSearchParams(location.search).get("job");
if (number) watch(Number(number));
