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

/** The description with nothing of its paths and schemas but what the part at `path` needs. */
function neededBy(description, path) {
  const [section, name, item] = path;
  if (!item && name !== "securitySchemes") return description;
  const { paths, components } = description;
  const schemas = {};
  function add(part) {
    for (const [, used] of JSON.stringify(part).matchAll(/#\/components\/schemas\/([\w.-]+)/g)) {
      if (Object.hasOwn(schemas, used)) continue;
      schemas[used] = components.schemas[used];
      add(schemas[used]);
    }
  }
  const needed = { ...description, paths: {}, components: { ...components, schemas: {} } };
  if (section === "paths") needed.paths[name] = { [item]: paths[name][item] };
  add([needed, name === "schemas" && `#/${path.join("/")}`]);
  needed.components.schemas = schemas;
  return needed;
}

// To open any one part, Swagger UI converts the whole description, which takes seconds each time.
function resolveSparingly({ fn }) {
  const { resolveSubtree } = fn;
  fn.resolveSubtree = (description, path, options) =>
    resolveSubtree(neededBy(description, path), path, options);
}

window.SwaggerUIBundle({
  domNode: document.querySelector("main"),
  url: new URL("openapi.json", document.baseURI).href,
  plugins: [() => ({ fn: { opsFilter: search }, afterLoad: resolveSparingly })],
  filter: true,
  deepLinking: true,
  tryItOutEnabled: true,
  // An example of a whole view runs to thousands of lines, and leaves out what the fields mean.
  defaultModelRendering: "model",
  defaultModelsExpandDepth: 0,
  // There are hundreds of operations, which take seconds to list.
  docExpansion: "none",
  // By default it would send the description's address to a validator elsewhere.
  validatorUrl: null,
});
