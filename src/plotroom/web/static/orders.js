// A seat's standing orders: listing, giving, moving and withdrawing them.

import { compose } from "./order_builder.js";
import { on } from "./page.js";
import { send } from "./seat.js";
import { call, complain, openDialog } from "./server.js";

const dialog = document.querySelector("#orders");
const form = dialog.querySelector("form");
const side = () => form.elements.side?.value ?? "";

let book;

/** Return the name of the question that is open, if it is this side's. */
async function refresh() {
  const reply = await call(`${location.pathname}/orders?${new URLSearchParams({ side: side() })}`);
  dialog.querySelector("#order-list").innerHTML = reply.html;
  book = reply.phrasebook;
  return reply.asked;
}

async function begin() {
  const asked = await refresh();
  compose(form, book);
  if (asked && form.elements.kind.value === "answer") form.elements.question.value = asked;
  compose(form, book);
}

on("click", "#open-orders", () => begin().then(() => openDialog(dialog), complain));

on("input", "#orders [name]", ({ name }) => {
  if (name === "side") begin().catch(complain);
  if (name === "kind") form.elements.question.replaceChildren();
  if (!["side", "span", "text"].includes(name)) compose(form, book);
});

on("submit", "#orders form", async (_, event) => {
  if (event.submitter?.value !== "give") return;
  event.preventDefault();
  const { text, span } = form.elements;
  if (await send({ verb: "order", value: text.value, span: span.value, note: side() }, true)) dialog.close();
});

on("click", "#order-list button", async (button) => {
  const [{ to }, { number }] = [button.dataset, button.closest("li").dataset];
  await send({ verb: to ? "move" : "withdraw", number, to, note: side() }, true);
  await refresh().catch(complain);
});
