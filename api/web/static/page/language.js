// The page's own words, in the reader's language. They come from the table's gettext catalogue.

let catalogue = { language: "en", messages: {}, plurals: [] };

/** Takes what `static/messages.json` holds. Call it before any other module's words are needed. */
export function useCatalogue(given) {
  catalogue = given;
  document.documentElement.lang = given.language;
}

export const language = () => catalogue.language;

/** Each language that the server has, as a pair of its tag and its own name for itself. */
export const languages = () => catalogue.languages;

const filled = (message, parameters) =>
  message.replace(/\{(\w+)\}/g, (_, name) => parameters[name]);

/** A whole sentence or label, with `{named}` parameters. */
export const tr = (message, parameters = {}) =>
  filled(catalogue.messages[message]?.[0] ?? message, parameters);

/** The form that suits the number, which is the parameter `{n}`. */
export function trn(one, several, n, parameters = {}) {
  const form = catalogue.plurals[n < 200 ? n : 100 + (n % 100)];
  const message = catalogue.messages[one]?.[form] ?? (n === 1 ? one : several);
  return filled(message, { ...parameters, n });
}

/** Marks a message in a table of constants, for `tr` to translate when it is used. */
export const N_ = (message) => message;
