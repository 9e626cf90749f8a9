// Talking to the server, and telling the user what it said.

import { endPractice, practiceWish, showPractice } from "./practice.js";

/** The server was reached, and said no. */
export class Refusal extends Error {}

/** The server asked first, and the user said no. */
class Declined extends Refusal {}

const [PRACTISING, ASKS_FIRST, CRASHED] = [425, 428, 500];

async function exchange(url, body, patience) {
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const headers = { "Content-Type": "application/json", "Plotroom-Practice": practiceWish() };
  const control = new AbortController();
  const timer = patience && setTimeout(() => control.abort(), patience);
  try {
    const response = await fetch(url, { ...post, headers, signal: control.signal });
    if (response.status === CRASHED && !response.headers.get("Content-Type")?.includes("json")) {
      throw new Refusal("The table failed to do that. Its window says why.");
    }
    return [response, await response.json()];
  } finally {
    clearTimeout(timer);
  }
}

/** A request that has to wait for practice is made again until that is over. */
async function afterPractice(request) {
  let result = await request();
  if (result[0].status !== PRACTISING) return result;
  try {
    for (; result[0].status === PRACTISING; result = await request()) showPractice(result[1]);
    return result;
  } finally {
    endPractice();
  }
}

/** Any error but a `Refusal` means that the table was not reached, or not within `patience`
 *  milliseconds. A proxy or a Wi-Fi's sign-in page may have answered in its place. */
export async function call(url, body, patience) {
  const [{ ok, status }, reply] = await afterPractice(() => exchange(url, body, patience));
  if (ok) return reply;
  if (status !== ASKS_FIRST) throw typeof reply.error === "string" ? new Refusal(reply.error) : new Error(status);
  if (!(await agrees(reply))) throw new Declined();
  return call(url, Object.assign(body, { is_agreed: true }), patience);
}

export function agrees({ question, verb, details = [], html = "" }) {
  const dialog = document.querySelector("#consent");
  const item = (textContent) => Object.assign(document.createElement("li"), { textContent });
  dialog.querySelector("h2").textContent = question;
  dialog.querySelector("ul").replaceChildren(...details.map(item));
  Object.assign(dialog.querySelector(".understood"), { innerHTML: html, hidden: !html });
  dialog.querySelector(".primary").textContent = verb;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === "yes")));
}

const toast = document.querySelector("#toast");
toast.addEventListener("click", () => tell(""));

const GLANCE = 4000; // milliseconds
let fading;

/** A message stays until it is tapped, unless it `isPassing`. */
export function tell(message, isPassing = false) {
  toast.textContent = message ?? "";
  toast.hidden = !message;
  clearTimeout(fading);
  if (isPassing) fading = setTimeout(() => tell(""), GLANCE);
}

/** Good news passes by itself. Any lines after the first are warnings. */
export const announce = (notice) => tell(notice, !notice?.includes("\n"));

/** An open dialog hides the page, so it shows its own errors. A form may have a place for them. */
export function complain(error, form) {
  if (error instanceof Declined) return;
  const message = error instanceof Refusal ? error.message : "The table cannot be reached.";
  const place = document.querySelector("dialog[open] .problem") ?? form?.querySelector("[data-refusal]");
  if (place) Object.assign(place, { textContent: message, hidden: false });
  else tell(message);
}

export function openDialog(dialog) {
  dialog.querySelector(".problem").hidden = true;
  dialog.showModal();
}

/** Go where a reply says, and show its notice there. */
export function follow({ go, notice }) {
  sessionStorage.setItem("notice", notice ?? "");
  location.assign(go);
}

announce(sessionStorage.getItem("notice"));
sessionStorage.removeItem("notice");

const LARGEST_FILE = 4 * 2 ** 20;

export async function asUpload(file) {
  if (file.size > LARGEST_FILE) throw new Refusal(`${file.name}: is over the limit of 4 MB.`);
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(file));
  return { name: file.name, content: reader.result.split(",")[1] ?? "" };
}
