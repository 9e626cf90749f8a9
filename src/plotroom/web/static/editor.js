// The set-up form. The server checks it as it is typed, and redraws it when a list changes.

import { coalesced, on, pause, replace } from "./page.js";
import { agrees, announce, asUpload, call, complain, follow, openDialog } from "./server.js";

const [form, verdict, paste] = ["#form", "#verdict", "#paste"].map((s) => document.querySelector(s));

const boxes = () => Object.fromEntries(new FormData(form));
const submit = (verb, more) => call(`/edit/${form.dataset.game}/${verb}`, { boxes: boxes(), ...more });

let isUnsaved = false;
addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());

// An iPhone never sends that event.
on("click", "a[href^='/']:not([target], [download])", async (link, event) => {
  if (!isUnsaved || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  if (!(await agrees({ question: "This battle is not saved. Leave it?", verb: "Leave" }))) return;
  isUnsaved = false;
  location.assign(link.href);
});

const check = coalesced(() =>
  submit("check").then(({ html, has_clauses }) => {
    replace(verdict, html);
    if (has_clauses) sample();
    else showSamples({});
  }, complain),
);

// The form may have changed since it was checked, and the next check will say what is wrong.
const sample = coalesced(() => submit("samples").then(showSamples, () => showSamples({})));

function showSamples(samples) {
  for (const box of form.querySelectorAll("[data-sample]")) box.innerHTML = samples[box.dataset.sample] ?? "";
}

/** Change the list that holds `control`. `more` gives the rest of the request. */
async function edit(control, verb, more = () => ({})) {
  const list = control.closest("[data-path]");
  const index = control.closest("[data-index]")?.dataset.index;
  form.inert = true;
  try {
    const { html, notice } = await submit("change", { verb, path: list.dataset.path, index, ...(await more()) });
    replace(form, html);
    paste.close();
    announce(notice);
    isUnsaved ||= verb !== "shelve";
    check();
  } catch (error) {
    complain(error);
  }
  form.inert = false;
  const redrawn = form.querySelector(`[data-path="${list.dataset.path}"]`);
  const added = verb === "add" && [...redrawn.querySelectorAll(":scope > [data-index]")].at(-1)?.querySelector("label > *");
  (added || redrawn?.querySelector(":scope > .row button"))?.focus({ preventScroll: !added });
}

on("input", "#form [name]", () => {
  isUnsaved = true;
  check();
});

// A long default is a table, which is easier to alter than to retype.
on("focusin", "[data-table]", (box) => (box.value ||= box.placeholder));

on("submit", "#form", (_, event) => event.preventDefault());

// A unit that came from the library goes back to it without a question.
const taken = new Set();
const nameOf = (button) => button.closest("[data-index]")?.querySelector("[name$='.name']")?.value;

on("click", "[data-edit]", (button) => {
  edit(button, button.dataset.edit, () => ({ is_agreed: taken.has(nameOf(button)) }));
});

// A hook has its own effects and names, and a new stat needs a box in each unit.
on("change", "[data-redraws]", async (control) => {
  const list = control.closest("details").querySelector("[data-path]");
  if (control.matches("textarea")) await pause(200); // for the tap that has left it to land
  const focused = document.activeElement.id;
  await edit(list, "redraw");
  document.getElementById(focused)?.focus();
});

let formula = "";
on("focusin", ".clause .formula", (box) => (formula = box.id));

on("click", "[data-insert]", (button) => {
  const clause = button.closest(".clause");
  const boxes = [...clause.querySelectorAll(".formula")];
  const box = boxes.find((each) => each.id === formula) ?? boxes[0];
  clause.querySelector("[data-name-help]").textContent = `${button.textContent}: ${button.title || "A number."}`;
  box.setRangeText(button.dataset.insert, box.selectionStart, box.selectionEnd, "end");
  box.focus({ preventScroll: true });
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

on("change", "[data-take]", (select) => {
  taken.add(select.value);
  edit(select, "take", () => ({ name: select.value }));
});

on("change", "[data-import]", async (input) => {
  await edit(input, "import", async () => ({ file: await asUpload(input.files[0]) }));
  input.value = "";
});

on("click", "[data-paste]", (button) => {
  paste.onsubmit = (event) => {
    if (event.submitter.value !== "add") return;
    event.preventDefault();
    const text = new File([event.target.elements.text.value], "the pasted text");
    edit(button, "import", async () => ({ file: await asUpload(text) }));
  };
  paste.querySelector("form").reset();
  openDialog(paste);
});

on("click", "[data-save]", async (button) => {
  button.disabled = true;
  try {
    const reply = await submit("save", { over: button.dataset.save });
    isUnsaved = false;
    follow(reply);
  } catch (error) {
    complain(error);
  }
  button.disabled = false;
});

on("click", "#download", () =>
  submit("toml").then(({ name, text }) => {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }, complain),
);

check();
