// The page's own words, in the reader's language. They come from the table's gettext catalogue.

export interface Catalogue {
  language: string;
  /** Each language that the server has, as its tag and its own name for itself. */
  languages: [string, string][];
  messages: Record<string, string[] | undefined>;
  plurals: number[];
}

type Parameters = Record<string, string | number>;

let catalogue: Catalogue = { language: "en", languages: [], messages: {}, plurals: [] };

/** Takes what `static/messages.json` holds. Call it before anything is rendered. */
export function setCatalogue(given: Catalogue) {
  catalogue = given;
  document.documentElement.lang = given.language;
}

export const language = () => catalogue.language;

export const languages = () => catalogue.languages;

const filled = (message: string, parameters: Parameters) =>
  message.replace(/\{(\w+)\}/g, (_, name) => String(parameters[name]));

/** A whole sentence or label, with `{named}` parameters. */
export const tr = (message: string, parameters: Parameters = {}) =>
  filled(catalogue.messages[message]?.[0] ?? message, parameters);

/** The form that suits the number, which is the parameter `{n}`. */
export function trn(one: string, several: string, n: number, parameters: Parameters = {}) {
  const form = catalogue.plurals[n < 200 ? n : 100 + (n % 100)];
  const message = catalogue.messages[one]?.[form] ?? (n === 1 ? one : several);
  return filled(message, { ...parameters, n });
}

/** Marks a message in a table of constants, for `tr` to translate when it is used. */
export const N_ = (message: string) => message;

export const spoken = (id: string) =>
  id.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

export const listed = (words: string[]) =>
  new Intl.ListFormat(language() === "en" ? "en-GB" : language()).format(words);

/** Whether each word that was typed is in the text, whatever its case and accents. */
export function matches(text: string, typed: string) {
  const plain = (words: string) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain(typed)
    .split(/\s+/)
    .every((word) => plain(text).includes(word));
}
