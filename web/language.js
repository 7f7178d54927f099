// Chooses the language before the first paint, and fetches its catalogue. English needs none.
// Like boot.js it does without `?.`, so that a browser which is too old can be told so in its language.

{
  /** @typedef {{ code: string, direction: string, file: string | null }} Language */

  const STALL_MS = 10_000;
  const root = document.documentElement;
  const list = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=tilework-languages]"));
  /** @type {Language[]} The build lists them, English first. */
  const languages = JSON.parse(list.content);
  const [english] = languages;
  globalThis.tileworkCatalogues = {};

  /** @type {(tag: string) => Language | undefined} The nearest to a tag, so that `pt-PT` gets `pt-BR`. */
  const nearest = (tag) => {
    const spellings = [tag.replace("_", "-")];
    try {
      const { language, script, region } = new Intl.Locale(spellings[0]).maximize();
      spellings.push(`${language}-${region}`, `${language}-${script}`, language);
    } catch {
      // It is no tag, or the browser is too old to read one.
    }
    const primary = (/** @type {string} */ code) => code.toLowerCase().split("-")[0];
    const exact = spellings.map((it) => languages.find(({ code }) => code.toLowerCase() === it.toLowerCase()));
    return exact.find(Boolean) || languages.find(({ code }) => primary(code) === primary(spellings[0]));
  };

  /** An embedded puzzle leaves storage alone, and has its language in its address. */
  const asked = () => {
    if (/^#\/*embed\b/i.test(location.hash)) return new URLSearchParams(location.hash.split("?")[1]).get("lang");
    try {
      return JSON.parse(localStorage.getItem("tilework.setting.language") || "{}").data;
    } catch {
      // Storage is blocked or damaged, which the app reports itself.
      return null;
    }
  };

  /** @type {(language: Language) => Promise<boolean>} As a script, which even a file or a sandbox may load. */
  const load = ({ code, file }) =>
    new Promise((resolve) => {
      if (!file || tileworkCatalogues[code]) return resolve(true);
      const end = () => resolve(code in tileworkCatalogues);
      const script = { src: file, fetchPriority: "high", onload: end, onerror: end };
      document.head.append(Object.assign(document.createElement("script"), script));
      setTimeout(end, STALL_MS);
    });

  const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve));

  /** @param {Language} language */
  const declare = ({ code, direction }) => Object.assign(root, { lang: code, dir: direction });

  /** @param {Language} language */
  const apply = (language) => {
    declare(language);
    const words = tileworkCatalogues[language.code];
    globalThis.tileworkWords = words;
    for (const scope of [document, ...Array.from(document.querySelectorAll("template"), (it) => it.content)]) {
      for (const node of /** @type {NodeListOf<HTMLElement>} */ (scope.querySelectorAll("[data-message]"))) {
        node.dataset.english = node.dataset.english || node.textContent || "";
        node.textContent = (words || [])[Number(node.dataset.message)] || node.dataset.english;
      }
    }
    delete root.dataset.translating;
  };

  let latest = english;
  /** @param {unknown} choice A tag, or anything else for the browser's language. */
  const choose = async (choice) => {
    const tags = [typeof choice === "string" ? choice : "", ...navigator.languages];
    const language = tags.map(nearest).find(Boolean) || english;
    latest = language;
    const [isLoaded] = await Promise.all([load(language), parsed]);
    if (language !== latest) return;
    apply(isLoaded ? language : english);
    dispatchEvent(new Event(isLoaded ? "tilework:translated" : "tilework:not-translated"));
  };

  addEventListener("tilework:language", (event) => choose(/** @type {CustomEvent} */ (event).detail));
  globalThis.tileworkLanguage = choose(asked());
  declare(latest);
  if (latest !== english) root.dataset.translating = "";
}
