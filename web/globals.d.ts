/** Set by journal.js. It settles once localStorage has all that a killed browser had not yet written. */
declare var tileworkRecovery: Promise<unknown> | undefined;

/** Set by boot.js, for the script that fetches the app's lazy parts. */
declare var tileworkFetchWasm: (url: string | URL) => Promise<Response>;

/** Set by language.js. It settles once the page is in its language, or has fallen back to English. */
declare var tileworkLanguage: Promise<void>;

/** Each catalogue's script adds its patterns, in the order of the English ids. A missing one is null. */
declare var tileworkCatalogues: Record<string, (string | null)[]>;

/** The catalogue in use, which the app reads. English has none. */
declare var tileworkWords: (string | null)[] | undefined;

/** Set by first-paint.js, unless the line is slow. It settles once the typeface is in use, or has failed. */
declare var tileworkTypeface: Promise<unknown> | undefined;
