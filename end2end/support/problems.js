// Collects what no test should cause: errors, panics, policy violations and requests to other origins.

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} siteUrl
 */
export async function watchProblems(context, siteUrl) {
  /** @type {string[]} */
  const seen = [];
  /** @type {RegExp[]} */
  const allowed = [];

  context.on("weberror", (event) => seen.push(`Page error: ${event.error().message}`));
  context.on("console", (message) => {
    if (message.type() === "error") seen.push(`Console error: ${message.text()} (${message.location().url})`);
  });
  context.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== new URL(siteUrl).origin) {
      seen.push(`Request to another origin: ${request.url()}`);
    }
  });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => {
      console.error(`Content Security Policy violation: ${event.effectiveDirective} ${event.blockedURI}`);
    });
    addEventListener("tilework:panic", (event) => console.error(`Panic: ${/** @type {CustomEvent} */ (event).detail}`));
  });

  return {
    /** @param {RegExp[]} patterns Problems that this test brings about on purpose. */
    allow: (...patterns) => void allowed.push(...patterns),
    unexpected: () => seen.filter((problem) => !allowed.some((pattern) => pattern.test(problem))),
  };
}
