// Forms and uploads that lead to another page.

import { on } from "./page.js";
import { asUpload, call, complain, follow } from "./server.js";

on("submit", "[data-post]", async (form, event) => {
  event.preventDefault();
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  const body = {};
  for (const { name, value } of form.querySelectorAll("[data-many]")) (body[name] ??= []).push(value);
  const button = form.querySelector("button");
  button.disabled = true;
  addEventListener("pageshow", () => (button.disabled = false));
  try {
    follow(await call(form.dataset.post, body));
  } catch (error) {
    complain(error);
    button.disabled = false;
  }
});

on("change", "[data-upload]", async (input) => {
  try {
    follow(await call(input.dataset.upload, await asUpload(input.files[0])));
  } catch (error) {
    complain(error);
  }
  input.value = "";
});
