// Every catalogue against the English one. No browser is needed.

import { expect, test } from "@playwright/test";
import { CATALOGUES, placeholders } from "./support/catalogues.js";

const { en: ENGLISH } = CATALOGUES;

const names = (pattern) => [...new Set(placeholders(pattern).map(({ name }) => name))].sort().join();
const branches = (pattern) =>
  placeholders(pattern)
    .filter(({ kind }) => kind === "select")
    .flatMap(({ name, selectors }) => selectors.map((selector) => `${name} ${selector}`));
test("there are nine languages", () => {
  expect(Object.keys(CATALOGUES)).toEqual(
    expect.arrayContaining(["ar", "de", "en", "es", "fr", "ja", "pt-BR", "ru", "zh-Hans"]),
  );
});

for (const [code, messages] of Object.entries(CATALOGUES)) {
  test(`${code} has every message, with its placeholders and plural forms`, () => {
    expect(Object.keys(messages)).toEqual(Object.keys(ENGLISH));
    const rules = new Intl.PluralRules(messages["locale.language"]);
    expect(Intl.DateTimeFormat.supportedLocalesOf(messages["locale.dates"])).toHaveLength(1);
    const counts = Array.from({ length: 1000 }, (_, count) => count);
    const faults = Object.entries(messages).flatMap(([id, pattern]) => {
      const lacking = branches(ENGLISH[id]).filter((branch) => !branches(pattern).includes(branch));
      if (names(pattern) !== names(ENGLISH[id])) lacking.push(`just the placeholders ${names(ENGLISH[id])}`);
      for (const { kind, selectors } of placeholders(pattern)) {
        if (!["", "number", "plural", "select"].includes(kind)) lacking.push(`a known kind for ${kind}`);
        if (selectors.length > 0 && !selectors.includes("other")) lacking.push("other");
        // `=1` with `other` tells one thing from several, where no noun is counted.
        if (kind !== "plural" || selectors.join() === "=1,other") continue;
        const forms = new Set(counts.filter((it) => !selectors.includes(`=${it}`)).map((it) => rules.select(it)));
        lacking.push(...[...forms].filter((form) => !selectors.includes(form)));
      }
      return lacking.map((what) => `${id} lacks ${what}`);
    });
    expect(faults).toEqual([]);
    const levels = Object.keys(messages).filter((id) => /^level\..*\.name$/.test(id));
    expect(new Set(levels.map((id) => messages[id])).size, "each level has its own name").toBe(levels.length);
  });
}
