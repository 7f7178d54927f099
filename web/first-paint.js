// Runs before the first paint: sets the theme and the look, and asks early for what the app will need.

{
  const SLOW_PAGE_MS = 150;
  /** @type {Record<string, string>} As --page has them. Reading that would hold up the first paint. */
  const PAGE_COLOURS = { light: "#faf5ec", dark: "#171a21" };
  /** @type {[string, string, RegExp?][]} Each file of the typeface, its range, and the letters that call for it. */
  const FONTS = [
    ["nunito", "U+0-2212"],
    ["nunito-accents", "U+A1,U+AA-AB,U+BA-BB,U+BF-D6,U+D8-F6,U+F8-FF,U+152-153,U+2014,U+2018,U+201A,U+201E", /[«à-ö]/],
    ["nunito-cyrillic", "U+400-45F,U+2116", /[а-я]/],
  ];
  const root = document.documentElement;

  const pageInAddress = () => location.hash.match(/^#\/*(\w+)/)?.[1].toLowerCase() ?? "slide";
  /** @param {string} name */
  const parameter = (name) => new URLSearchParams(location.hash.split("?")[1]).get(name) ?? undefined;

  root.dataset.opensOn = pageInAddress();
  // An embedded puzzle leaves all storage alone, so it is never one visit with anything else.
  const isEmbedded = root.dataset.opensOn === "embed";
  addEventListener("hashchange", () => (isEmbedded || pageInAddress() === "embed") && location.reload());
  const worker = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=tilework-worker]"));
  if (isEmbedded) worker.content += "?embedded";

  /**
   * @param {string} key
   * @returns {unknown}
   */
  const stored = (key) => {
    if (isEmbedded) return undefined;
    try {
      return JSON.parse(localStorage.getItem(`tilework.${key}`) ?? "{}").data;
    } catch {
      // Storage is blocked or damaged, which the app reports itself.
      return undefined;
    }
  };

  /** @type {(name: string) => string[]} The addresses that the build lists under this name. */
  const listed = (name) =>
    document.querySelector(`meta[name=tilework-${name}]`)?.getAttribute("content")?.split(" ") ?? [];

  /** @type {(attributes: Partial<HTMLLinkElement>) => void} */
  const preload = (attributes) =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "preload" }, attributes));

  const system = matchMedia("(prefers-color-scheme: dark)");
  let theme = isEmbedded ? parameter("theme")?.toLowerCase() : stored("setting.theme");
  const applyTheme = () => {
    root.dataset.theme = theme === "dark" || (theme !== "light" && system.matches) ? "dark" : "light";
    const colour = PAGE_COLOURS[root.dataset.theme];
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  };
  system.addEventListener("change", applyTheme);
  addEventListener("tilework:theme", (event) => {
    theme = /** @type {CustomEvent} */ (event).detail;
    applyTheme();
  });
  applyTheme();

  const asked = parameter("look")?.toLowerCase();
  const isClassic = asked ? asked === "classic" : stored("setting.slide.classic-look") === true;
  root.dataset.look = isClassic ? "classic" : "modern";

  const [page] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isLineSlow =
    page &&
    origin !== "null" &&
    !navigator.serviceWorker?.controller &&
    (page.responseEnd || performance.now()) - page.requestStart > SLOW_PAGE_MS;

  const pictures = listed("pictures");
  const lot = pictures[Math.floor(Math.random() * pictures.length)];
  if (lot) root.dataset.picture = decodeURIComponent(lot);

  if (root.dataset.opensOn === "paint") {
    for (const href of listed("paint")) preload({ href, as: "fetch", crossOrigin: "anonymous" });
  }
  // A stored game may have a picture of its own. Its player has been here before, and has them all.
  const linked = pictures.find((file) => file === parameter("picture"));
  const picture = linked ?? stored("setting.slide.background") ?? (stored("game.slide") ? undefined : lot);
  if (root.dataset.opensOn === "slide" && typeof picture === "string" && /^[\w-]+\.webp$/.test(picture)) {
    const fetchPicture = () => preload({ href: `pictures/${picture}`, as: "image" });
    // A slow line goes to the wasm first. The picture then comes while the app is starting.
    if (isLineSlow) addEventListener("tilework:downloaded", fetchPicture);
    else fetchPicture();
  }

  // On a slow line the typeface would hold up the board, so it waits for the offline copy.
  if (!isLineSlow) {
    const fonts = FONTS.map(([file, unicodeRange]) => {
      return new FontFace("Nunito", `url(fonts/${file}.woff2)`, { weight: "500 900", unicodeRange, display: "swap" });
    });
    /** @type {(font: FontFace, index: number) => Promise<unknown>} The others come if the language is changed. */
    const loadIfNeeded = async (font, index) => {
      const [, , letters] = FONTS[index];
      if (letters) await tileworkLanguage;
      return letters?.test(`${tileworkWords}`) === false || font.load();
    };
    // Text that is on screen never changes its typeface.
    globalThis.tileworkTypeface = Promise.all(fonts.map(loadIfNeeded)).then(
      () => document.getElementById("app")?.hasChildNodes() || fonts.map((font) => document.fonts.add(font)),
      () => {},
    );
  }
}
