// From a seat to the same side's in another game: the next battle, a war's battle, or the war.

import { on } from "./page.js";
import { announce, call, complain, follow } from "./server.js";

on("click", "[data-onward]", async (button, event) => {
  event.preventDefault();
  button.closest("details")?.removeAttribute("open");
  button.disabled = true;
  try {
    const reply = await call(`${location.pathname}/onward/${button.dataset.onward}`, {});
    if (reply.go) follow(reply);
    else announce(reply.notice);
  } catch (error) {
    complain(error);
  }
  button.disabled = false;
});
