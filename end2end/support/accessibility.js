// Runs axe-core.

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

/**
 * Checks the page as it stands, in the dark theme and then the light, where it leaves it.
 * @param {import("@playwright/test").Page} page
 */
export async function expectAccessible(page) {
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    // Contrast measured in the middle of a fade is not what a player reads.
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .every((motion) => motion.playState !== "running" || motion.effect?.getTiming().iterations === Infinity),
    );
    // Legacy mode stays in this tab; the default opens another.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
    expect(faults, `accessibility in the ${colorScheme} theme`).toEqual([]);
  }
}
