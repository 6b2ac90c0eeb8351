// Chooses the page's language and fetches its catalogue. The site's builder joins
// this file and loader.js into one script.

/**
 * @param {Language[]} translations the languages besides English
 * @param {number} patience ms for a catalogue to arrive
 */
// biome-ignore lint/correctness/noUnusedVariables: loader.js calls it
function openLanguages(translations, patience) {
  const storageKey = "podium:language";
  /** @type {Language} */
  const english = { tag: "en", name: "English" };
  const all = [english, ...translations];
  /** @type {Map<string, string>} */
  let phrases = new Map();
  let lastChoice = english;

  /** @type {Languages} */
  const languages = { list: all.map(({ tag, name }) => ({ tag, name })), current: english.tag, phrases: "{}", choose };

  function remembered() {
    try {
      return all.find(({ tag }) => tag === localStorage.getItem(storageKey));
    } catch {
      return undefined; // site data is blocked
    }
  }

  /**
   * Returns the language with this tag, or else another form of the same language.
   * @param {string} wanted
   */
  function closest(wanted) {
    const [base] = wanted.split("-");
    return all.find(({ tag }) => tag === wanted) ?? all.find(({ tag }) => tag.split("-")[0] === base);
  }

  /**
   * Returns a language's phrases, and keeps them for use offline. The page does this
   * itself, because on a first visit no service worker sees its requests.
   * @param {Language} language
   * @returns {Promise<Record<string, string>>}
   */
  async function fetchPhrases({ file }) {
    if (!file) {
      return {};
    }
    // There is no cache where site data is blocked, or the page is not on HTTPS.
    const cache = await window.caches?.open(`podium-scripts ${new URL("./", location.href)}`).catch(() => undefined);
    const kept = await cache?.match(file, { ignoreVary: true });
    if (kept) {
      return kept.json();
    }
    const response = await fetch(file, { signal: AbortSignal.timeout(patience) });
    if (!response.ok) {
      throw new Error(`${file}: ${response.status}`);
    }
    const fetched = await response.clone().json();
    await cache?.put(file, response).catch(() => {}); // the disk may be full
    return fetched;
  }

  /**
   * @param {Language} language
   * @param {Record<string, string>} itsPhrases
   */
  function use({ tag }, itsPhrases) {
    phrases = new Map(Object.entries(itsPhrases));
    languages.current = tag;
    languages.phrases = JSON.stringify(itsPhrases);
    document.documentElement.lang = tag;
  }

  /** @param {string} tag */
  async function choose(tag) {
    const language = all.find((known) => known.tag === tag);
    if (!language) {
      throw new Error(`there is no language ${tag}`);
    }
    lastChoice = language;
    const itsPhrases = await fetchPhrases(language);
    if (language !== lastChoice) {
      return;
    }
    use(language, itsPhrases);
    try {
      localStorage.setItem(storageKey, tag);
    } catch {
      // Site data is blocked, so the choice lasts for this visit.
    }
  }

  /**
   * Translates a phrase, and fills in its %s and %[1]s as Go does.
   * @param {string} phrase
   * @param {(string | number)[]} args
   */
  function say(phrase, ...args) {
    let position = 0;
    return (phrases.get(phrase) || phrase).replace(/%(?:\[(\d)\])?[sd]/g, (_, index) => {
      position = index ? Number(index) : position + 1;
      return String(args[position - 1]);
    });
  }

  // data-say marks an element's text for translation, and data-say-NAME an attribute.
  function translateMarked() {
    for (const element of document.querySelectorAll("*")) {
      for (const name of element.getAttributeNames()) {
        if (name === "data-say") {
          element.textContent = say(element.textContent ?? "");
        } else if (name.startsWith("data-say-")) {
          const attribute = name.slice("data-say-".length);
          element.setAttribute(attribute, say(element.getAttribute(attribute) ?? ""));
        }
      }
    }
  }

  async function start() {
    const language = remembered() ?? navigator.languages.map(closest).find(Boolean) ?? english;
    try {
      use(language, await fetchPhrases(language));
    } catch {
      use(english, {});
    }
    translateMarked();
    document.documentElement.setAttribute("data-said", "");
  }

  return { languages, say, translated: start() };
}
