// The game's rules, and what anything on the board means.

import { on } from "./page.js";
import { call, complain } from "./server.js";

const [guide, explanation] = ["#guide", "#explanation"].map((selector) => document.querySelector(selector));

async function openGuide() {
  try {
    guide.firstElementChild.innerHTML = (await call(`${location.pathname}/guide`)).html;
    explanation.close();
    if (!guide.open) guide.showModal();
  } catch (error) {
    complain(error);
  }
}

on("click", "[data-opens-guide]", openGuide);

on("keydown", "body", (_, event) => {
  const isTyping = event.target.matches("input, textarea") || document.querySelector("dialog[open]");
  if (event.key !== "F1" && (event.key !== "?" || isTyping)) return;
  event.preventDefault();
  openGuide();
});

/** Show the entries of the key that are for this kind of figure, or that occur in these words. */
function explain(title, words, kind) {
  const fits = ({ dataset }) => (dataset.kind ? dataset.kind === kind : new RegExp(dataset.sought, "i").test(words));
  const entries = [...explanation.querySelectorAll("[data-kind], [data-sought]")];
  for (const entry of entries) entry.hidden = !fits(entry);
  explanation.querySelector("h2").textContent = title;
  if (entries.some((entry) => !entry.hidden) || kind) explanation.showModal();
}

const wordsIn = (shape) => [...shape.querySelectorAll("text")].map((each) => each.textContent).join(" ");

function explainShape(shape) {
  const figure = shape.closest("svg");
  const kind = ["card", "counter", "graph", "map"].find((each) => figure.classList.contains(each));
  const piece = kind === "map" ? shape.closest("[data-about]") : undefined;
  const title = piece?.dataset.about ?? figure.getAttribute("aria-label");
  explain(title, `${title} ${wordsIn(piece ?? figure)}`, piece?.dataset.kind ?? kind);
}

const FIGURE = ".board svg[role=img]";

// While a map has places to pick, a tap that misses them is a slip and not a question.
on("click", FIGURE, (figure, { target }) => {
  const isSlip = figure.querySelector(".spot") && !target.closest("[data-about]");
  if (!target.closest(".spot, .map .handle") && !isSlip) explainShape(target);
});

on("contextmenu", `${FIGURE} .spot`, (_, event) => {
  event.preventDefault();
  explainShape(event.target);
});

on("click", ".board :is(th, td, .standings p), .story p, .story li > span", ({ textContent }) => {
  if (getSelection().isCollapsed) explain(textContent, textContent);
});

// A tap outside closes it.
on("click", "#guide, #explanation", (dialog, { target }) => target === dialog && dialog.close());
