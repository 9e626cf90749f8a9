// The wait while the computer practises.

const dialog = document.querySelector("#practice");
const [bar, words, stop] = ["progress", "output", "button"].map((each) => dialog.querySelector(each));

/** What the next request is to say about practice. */
export const practiceWish = () => (dialog.open && stop.disabled ? "stop" : "watch");

export function showPractice({ is_compiling, battles, done }) {
  if (!dialog.open) {
    stop.disabled = false;
    dialog.showModal();
  }
  if (battles) bar.value = done;
  else bar.removeAttribute("value");
  const compiling = "Compiling the rules. This is done once, and takes a while.";
  words.value = is_compiling ? compiling : battles ? `${battles.toLocaleString("en")} battles` : "Getting ready…";
}

export const endPractice = () => dialog.close();

stop.addEventListener("click", () => (stop.disabled = true));
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  stop.disabled = true;
});
