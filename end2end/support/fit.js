// Finds text that is clipped, leaves its control or lies over other text.

/** @param {import("@playwright/test").Page} page */
export const textFaults = (page) => page.evaluate(findFaults);

/** Runs in the page, on the topmost sheet if one is open. */
function findFaults() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  /** Not for the eye, numbers on tiles, or cut short on purpose: a picture's name beside its thumbnail. */
  const SKIPPED =
    ".visually-hidden, .bare, option, textarea, .board, .result-list thead th:last-child, .pickers > .field select";
  const CONTROL =
    "button, .button, .chip, .stepper, .pages a, th, td, .counter, .level-card, .level-card small, .outcome, .daily-card";
  /** These float over the page, which scrolls from under them. */
  const LAYER = ".pages, .notices, .sheet-action, .gallery, .dialog-body, .embed-message";
  /** @type {string[]} */
  const faults = document.documentElement.scrollWidth > screen.width ? ["The page is wider than the screen"] : [];
  /** @type {{ node: Text, box: DOMRect, layer: Element | null }[]} */
  const lines = [];
  /** @type {(box: DOMRect, bounds: DOMRect) => boolean} */
  const leavesAcross = (box, bounds) => box.left < bounds.left - 1 || box.right > bounds.right + 1;
  /** @type {(box: DOMRect, bounds: DOMRect) => boolean} A line's box is taller than its letters. */
  const leavesDown = (box, bounds) => Math.max(bounds.top - box.top, box.bottom - bounds.bottom) > box.height / 4;
  /** @type {(node: Node, from?: number, to?: number) => DOMRect[]} */
  const boxesOf = (node, from = 0, to = node.textContent?.length ?? 0) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((box) => box.width > 1);
  };

  /** @type {(box: DOMRect, holder: Element) => string | undefined} */
  const faultOf = (box, holder) => {
    const control = holder.closest(CONTROL)?.getBoundingClientRect();
    if (control && (leavesAcross(box, control) || leavesDown(box, control))) return "leaves its control";
    for (let outer = /** @type {Element | null} */ (holder); outer; outer = outer.parentElement) {
      const [{ overflowX, overflowY }, bounds] = [getComputedStyle(outer), outer.getBoundingClientRect()];
      if (overflowX !== "visible" && leavesAcross(box, bounds)) return "is clipped";
      if (/hidden|clip/.test(overflowY) && leavesDown(box, bounds)) return "is clipped";
      if (overflowY === "auto") break;
    }
    return leavesAcross(box, new DOMRect(0, 0, screen.width)) ? "is off the screen" : undefined;
  };

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    const holder = /** @type {Element} */ (node.parentElement);
    const isShown = holder.checkVisibility({ visibilityProperty: true }) && !holder.closest(SKIPPED);
    if (!node.data.trim() || !isShown || getComputedStyle(holder).clipPath.startsWith("inset(50%")) continue;
    for (const box of boxesOf(node)) {
      const fault = faultOf(box, holder);
      if (fault) faults.push(`“${node.data}” ${fault}`);
      lines.push({ node, box, layer: holder.closest(LAYER) });
    }
    for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]{2,}/gu)) {
      const tops = boxesOf(node, index, index + word.length).map((box) => box.top);
      if (Math.max(...tops) - Math.min(...tops) > 5) faults.push(`“${word}” is broken across lines`);
    }
  }

  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(index + 1)) {
      const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      const overlaps = across > 1 && down > Math.min(one.box.height, other.box.height) / 2;
      if (overlaps && one.layer === other.layer) faults.push(`“${one.node.data}” lies over “${other.node.data}”`);
    }
  }

  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  for (const list of scope.querySelectorAll("select")) {
    if (!list.checkVisibility({ visibilityProperty: true }) || list.matches(SKIPPED)) continue;
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(list);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = list.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    const chosen = list.selectedOptions[0]?.text ?? "";
    if (pen.measureText(chosen).width > room + 1) faults.push(`“${chosen}” is clipped in its list`);
  }
  return [...new Set(faults)];
}
