// Checks HTML against the standard.

import { expect } from "@playwright/test";

/**
 * Checks a source text, or the document that a page has rendered.
 * @param {import("@playwright/test").Page | string} source
 */
export async function expectValidHtml(source) {
  // Slow to load, and few tests need it.
  const { HtmlValidate } = await import("html-validate");
  const validator = new HtmlValidate({ root: true, extends: ["html-validate:standard"] });
  // Leptos marks its places with empty comments, which within a textarea would read as text.
  const html = typeof source === "string" ? source : (await source.content()).replaceAll("<!---->", "");
  const { results } = await validator.validateString(html);
  const faults = results.flatMap(({ messages }) => messages.map((fault) => `${fault.message} at ${fault.selector}`));
  expect(faults, "HTML validity").toEqual([]);
}
