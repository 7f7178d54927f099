// Dropping a text file onto the page, and pasting text there.

/** @type {(page: import("@playwright/test").Page, name: string, text: string) => Promise<void>} */
export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** @type {(page: import("@playwright/test").Page, text: string) => Promise<unknown>} It needs no clipboard. */
export const pasteOnPage = (page, text) =>
  page.locator("main").evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    return target.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, cancelable: true, clipboardData }));
  }, text);
