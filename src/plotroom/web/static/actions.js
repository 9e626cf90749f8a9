// Forms and uploads that lead to another page.

import { on } from "./page.js";
import { agrees, asUpload, call, complain, follow } from "./server.js";

on("submit", "[data-post]", async (form, event) => {
  event.preventDefault();
  const button = form.querySelector("button");
  const question = form.dataset.confirm;
  if (question && !(await agrees({ question, verb: button.textContent }))) return;
  const body = {};
  for (const { name, value } of form.querySelectorAll("[data-many]")) (body[name] ??= []).push(value);
  button.disabled = true;
  addEventListener("pageshow", () => (button.disabled = false));
  try {
    follow(await call(form.dataset.post, body));
  } catch (error) {
    complain(error, form);
    button.disabled = false;
  }
});

// Of the folds that share a name, only one is open. Browsers before iOS 17.2 do not see to that.
on("toggle", "details[name][open]", (opened) => {
  for (const fold of document.getElementsByName(opened.getAttribute("name"))) fold.open = fold === opened;
}, { capture: true });

async function upload(input, files) {
  try {
    const [first, ...others] = await Promise.all([...files].map(asUpload));
    if (first) follow(await call(input.dataset.upload, { ...first, others }));
  } catch (error) {
    complain(error);
  }
  input.value = "";
}

on("change", "[data-upload]", (input) => upload(input, input.files));

const dropBox = document.querySelector("[data-takes-drops]");
if (dropBox) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    upload(dropBox, event.dataTransfer.files);
  });
}
