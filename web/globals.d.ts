/** Set by journal.js. It settles once localStorage has all that a killed browser had not yet written. */
declare var tileworkRecovery: Promise<unknown> | undefined;

/** Set by boot.js, for the script that fetches the app's lazy parts. */
declare var tileworkFetchWasm: (url: string | URL) => Promise<Response>;
