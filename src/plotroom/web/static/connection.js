// Keeping up with the table, over a connection that may die without a word.
// Pages ask for news, since a browser has too few connections to hold one open for each window.

import { pause } from "./page.js";
import { Refusal, call } from "./server.js";

// In milliseconds
const [BRISK, IDLE] = [250, 1000]; // between two questions
const UNSEEN = 10_000; // the same, for a page that is behind another
const BRISK_FOR = 60_000; // after any news
const PATIENCE = 6000; // for a reply that takes the table no work
const PATIENCE_WITH_WORK = 20_000;
const RETRY = 500;

const offline = document.querySelector("#offline");

/** Call until the table replies. The reply also says how many `tries` that took. */
export async function insist(url, body) {
  for (let tries = 1; ; tries++) {
    try {
      return { ...(await call(url, body, PATIENCE_WITH_WORK)), tries };
    } catch (error) {
      if (error instanceof Refusal) throw error;
      await pause(RETRY);
    }
  }
}

const untilSeen = (isImpatient) =>
  new Promise((resume) => {
    document.onvisibilitychange = resume;
    if (isImpatient) setTimeout(resume, UNSEEN);
  });

/** While the page can be seen, ask `url` for news, and give each new `version` of it to `take`.
 *  If news `showsInTab`, ask now and then from behind other tabs too.
 *  Say so while the table cannot be reached. Return a function that ends this. */
export function keepUp(url, take, onRefusal, showsInTab = false) {
  let [seen, changed, isOver] = ["", 0, false];

  async function ask() {
    const news = await call(`${url}?seen=${seen}`, undefined, PATIENCE);
    offline.hidden = true;
    if (isOver || news.version === seen) return;
    [seen, changed] = [news.version, Date.now()];
    take(news);
  }

  (async () => {
    while (!isOver) {
      try {
        await ask();
      } catch (error) {
        offline.hidden = isOver || error instanceof Refusal;
        if (!isOver && error instanceof Refusal) return onRefusal(error);
      }
      await pause(Date.now() - changed < BRISK_FOR ? BRISK : IDLE);
      if (document.hidden) await untilSeen(showsInTab);
    }
  })();
  return () => (isOver = true);
}
