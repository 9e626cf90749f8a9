// Small helpers for a page whose parts are replaced by the server's.

/** Listen on the whole page, for events inside whatever matches a selector. */
export function on(type, selector, handle, options) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  }, options);
}

/** Replace an element's content, but keep its folds as the user left them. */
export function replace(element, html) {
  const folds = () => [...element.querySelectorAll("[data-keep]")];
  const wasOpen = new Map(folds().map((fold) => [fold.dataset.keep, fold.open]));
  element.innerHTML = html;
  for (const fold of folds()) fold.open = wasOpen.get(fold.dataset.keep) ?? fold.open;
}

/** Make a function that runs `work` once at a time, and once more if it was called meanwhile. */
export function coalesced(work) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isRunning = false;
    }
  };
}

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

// The Clipboard API is not there over plain HTTP, which is how phones reach the table.
on("click", "[data-copy]", (button) => {
  const box = button.closest(".post").querySelector("textarea");
  box.select();
  button.textContent = document.execCommand("copy") ? "Copied" : "Selected: now copy it";
});

// Text that cannot be changed is there to be copied.
on("focusin", "[readonly]", (box) => box.select());
