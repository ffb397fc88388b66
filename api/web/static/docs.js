// Swagger UI's own filter reads only tags and paths. This one wants every word, in summaries too.
function search(groups, phrase) {
  const words = phrase.toLowerCase().split(/\s+/);
  const matches = (entry) => {
    const about = ["operationId", "summary"].map((key) => entry.getIn(["operation", key]));
    const text = [entry.get("method"), entry.get("path"), ...about].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return groups
    .map((group) => group.update("operations", (entries) => entries.filter(matches)))
    .filter((group) => group.get("operations").size > 0);
}

window.SwaggerUIBundle({
  domNode: document.querySelector("main"),
  url: new URL("openapi.json", document.baseURI).href,
  plugins: [() => ({ fn: { opsFilter: search } })],
  filter: true,
  deepLinking: true,
  tryItOutEnabled: true,
  // An example of a whole view runs to thousands of lines, and leaves out what the fields mean.
  defaultModelRendering: "model",
  defaultModelsExpandDepth: 0,
  // By default it would send the description's address to a validator elsewhere.
  validatorUrl: null,
});
