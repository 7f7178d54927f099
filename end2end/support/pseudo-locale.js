// The pseudo-locale, in which each letter of the catalogue's messages is a look-alike outside ASCII.

/** @typedef {import("@playwright/test").Page} Page */

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

/**
 * Matches English words with or without the accents, so that a control is found even if its name
 * bypasses the catalogue. `^` and `$` anchor, as in any pattern.
 * @param {string} english
 */
export function words(english) {
  const escaped = english.replace(/[.*+?(){}|[\]\\]/g, "\\$&");
  return new RegExp(escaped.replace(/[a-z]/gi, (letter) => `[${letter}${ACCENTED[PLAIN.indexOf(letter)]}]`));
}

/**
 * Collects each text with an ASCII word that the page ever holds, however briefly. Call it before `page.goto`.
 * @param {Page} page
 * @returns {Promise<() => Promise<string[]>>} Reads what has been collected so far.
 */
export async function watchPlainText(page) {
  /** @type {Set<string>} */
  const seen = new Set();
  await page.exposeFunction("reportPlainText", (/** @type {string} */ text) => void seen.add(text));
  await page.addInitScript(() => {
    const attributeFilter = ["alt", "aria-description", "aria-label", "aria-valuetext", "placeholder", "title"];
    const reported = new Set();
    /** @param {string | null} text */
    const check = (text) => {
      if (!text || reported.has(text) || !/[a-z]{2}/i.test(text)) return;
      reported.add(text);
      Reflect.get(window, "reportPlainText")(text);
    };
    // The outline is filled from the catalogue by the build, before any language can be asked for.
    const unread = "head, noscript, script, style, textarea, #outline";
    /** @param {Node} node */
    const visit = (node) => {
      if (node instanceof Text && !node.parentElement?.closest(unread)) {
        check(node.data);
      } else if (node instanceof Element) {
        for (const name of attributeFilter) check(node.getAttribute(name));
        node.childNodes.forEach(visit);
      }
    };
    new MutationObserver((changes) => {
      for (const { type, target, addedNodes } of changes) (type === "childList" ? addedNodes : [target]).forEach(visit);
    }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter });
  });
  return async () => {
    // Reports arrive in order, so all have come once this one has.
    await page.evaluate(() => Reflect.get(window, "reportPlainText")(""));
    return [...seen];
  };
}
