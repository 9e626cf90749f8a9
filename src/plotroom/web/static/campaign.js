// A campaign's page. The server makes each change, and redraws it.

import { on, replace } from "./page.js";
import { agrees, announce, call, complain, openDialog } from "./server.js";

const [campaign, sheet] = ["#campaign", "#sheet"].map((s) => document.querySelector(s));

const address = (part, more) => `/campaign/${part}?${new URLSearchParams({ name: campaign.dataset.name, ...more })}`;
const revision = () => campaign.querySelector("[data-revision]").dataset.revision;

/** Seats that have been chosen stay chosen. */
function redraw(html) {
  const seats = [...campaign.querySelectorAll(".seating select")];
  const focused = document.activeElement.id;
  replace(campaign, html);
  for (const { id, value } of seats) Object.assign(document.getElementById(id) ?? {}, { value });
  document.getElementById(focused)?.focus({ preventScroll: true });
}

// Changes go one at a time, each for the revision that the last one left.
let [queue, waiting] = [Promise.resolve(), 0];

function send(change, ifRefused = () => {}) {
  campaign.ariaBusy = String(Boolean(++waiting));
  queue = queue.then(async () => {
    try {
      const { html, notice } = await call(address("change", { expect: revision() }), change);
      sheet.close();
      redraw(html);
      announce(notice);
    } catch (error) {
      ifRefused();
      complain(error);
    }
    campaign.ariaBusy = String(Boolean(--waiting));
  });
}

on("submit", "[data-change]", async (form, event) => {
  const { formMethod, value: verb, dataset, textContent } = event.submitter;
  if (formMethod === "dialog") return;
  event.preventDefault();
  if (waiting) return; // a double tap
  if (dataset.asks && !(await agrees({ question: dataset.asks, verb: textContent, details: [dataset.detail] }))) return;
  send({ ...Object.fromEntries(new FormData(form)), verb });
});

on("change", "[data-who]", (box) => {
  send({ verb: box.checked ? "in" : "out", who: box.dataset.who }, () => (box.checked = box.defaultChecked));
});

on("click", "[data-sheet]", async ({ dataset: { sheet: part, ...more } }) => {
  try {
    sheet.innerHTML = (await call(address(part, more))).html;
    openDialog(sheet);
  } catch (error) {
    complain(error);
  }
});

on("change", "#sheet [name=key]", (select) => {
  sheet.querySelector("#key-help").textContent = select.selectedOptions[0].dataset.help;
});

on("change", "#sheet [name=offer]", (select) => {
  sheet.querySelector("#how-many").hidden = select.value.endsWith("//");
});
