import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lexer, parse, walk } from "css-tree";
import { expect, expectValidHtml, test } from "./support/index.js";
import { DIST } from "./support/server.js";

const built = (file) => readFileSync(join(DIST, file), "utf8");

function cssFaults(css) {
  const faults = [];
  // The checker does not know env(), whose safe-area insets are lengths.
  const known = css.replace(/env\(safe-area-inset-(top|right|bottom|left)\)/g, "0px");
  const sheet = parse(known, { onParseError: (error) => faults.push(error.formattedMessage) });
  walk(sheet, function (node) {
    if (node.type === "Atrule") faults.push(lexer.checkAtruleName(node.name));
    if (node.type !== "Declaration" || node.property.startsWith("--") || this.atrule?.name === "property") return;
    const { error } = lexer.matchDeclaration(node);
    // A value that holds var() has no syntax until it is used.
    if (error && !error.message.includes("var()")) faults.push(`${node.property}: ${error.message}`);
  });
  return faults.filter(Boolean);
}

test("the built page is valid HTML", () => expectValidHtml(built("index.html")));

test("the first page, as rendered, is valid HTML", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("#app h1").first()).toBeAttached();
  await expectValidHtml(page);
});

test("the stylesheet is valid CSS", () => {
  expect(cssFaults("a { colour: var(--ink); top: red; left: 0 }")).toHaveLength(2);
  const sheets = readdirSync(DIST).filter((file) => file.endsWith(".css"));
  expect(sheets).toHaveLength(1);
  const [, firstStyles] = built("index.html").match(/<style>(.+)<\/style>/s);
  expect(cssFaults(firstStyles + built(sheets[0]))).toEqual([]);
});

test("the security policy refuses inline script and other origins", async ({ page, host, problems }) => {
  problems.allow(/Content Security Policy/, /another origin/);
  await page.goto("./");
  // The same server under another name is another origin.
  const elsewhere = `${host.url.replace("127.0.0.1", "localhost")}icons/icon.svg`;
  await page.evaluate((elsewhere) => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    new Image().src = elsewhere;
    fetch(elsewhere).catch(() => {});
  }, elsewhere);
  await expect
    .poll(() => page.evaluate(() => window.refused.sort()))
    .toEqual(["connect-src", "img-src", "script-src-elem"]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});
