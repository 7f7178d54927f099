/** The little that a test asks of a browser which Playwright can't drive. */
interface Browser {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page, and awaits its result. */
  run<T, V extends unknown[]>(work: (...values: V) => T, ...values: V): Promise<Awaited<T>>;
  click(selector: string): Promise<unknown>;
  upload(selector: string, path: string): Promise<unknown>;
  /** Each is a character, or one of ArrowLeft, Enter, Escape and Shift. */
  keys(...keys: string[]): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Without a profile, the window is a private one. */
type Launch = (folders: { profile?: string; downloads: string }) => Promise<Browser>;

// The modules of gjs, for webkit-window.js.
declare module "gi://*";
declare module "system";
