// Shows /openapi.json, one game at a time. Its text is only ever set as textContent.

const LIMITS = [
  "default",
  "minimum",
  "maximum",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "pattern",
];

let api;

function text(tag, content, className = "") {
  return Object.assign(document.createElement(tag), { textContent: content, className });
}

/** An element that holds others, with a space between them. */
function group(tag, children, className = "") {
  const parent = text(tag, "", className);
  for (const child of children.filter(Boolean)) parent.append(child, " ");
  return parent;
}

/** A sentence in which `backticks` mark code. */
function prose(tag, sentence, className = "") {
  const parent = text(tag, "", className);
  parent.append(...sentence.split("`").map((part, i) => text(i % 2 ? "code" : "span", part)));
  return parent;
}

/** Filled when first opened, as there are hundreds of types and one may contain itself. */
function expander(heading, fill, className) {
  const details = group("details", [group("summary", heading)], className);
  details.addEventListener("toggle", () => details.append(group("div", fill())), { once: true });
  return details;
}

const referred = (schema) => schema.$ref.split("/").pop();
const resolved = (schema) => (schema.$ref ? api.components.schemas[referred(schema)] : schema);
const choices = (schema) => schema.anyOf ?? schema.oneOf;

function typeName(schema) {
  const among = choices(schema);
  if (schema.$ref) return referred(schema);
  if ("const" in Object(schema)) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (among) return among.length > 4 ? `one of ${among.length}` : among.map(typeName).join(" | ");
  if (schema.prefixItems) return `[${schema.prefixItems.map(typeName).join(", ")}]`;
  if (schema.items) return `list of ${typeName(schema.items)}`;
  if (schema.additionalProperties) return `map of ${typeName(schema.additionalProperties)}`;
  return [schema.type ?? "any"].flat().join(" | ");
}

function notes(schema) {
  const limits = LIMITS.filter((limit) => schema[limit] !== undefined);
  const spelt = limits.map((limit) => `${limit} ${JSON.stringify(schema[limit])}`);
  return [schema.description, spelt.join(", ")].filter(Boolean).join(" ");
}

/** What opening a schema shows: each part is the arguments of a `schemaRow`. */
function parts(schema) {
  const target = resolved(schema);
  if (target.properties) {
    return Object.entries(target.properties).map(([name, field]) => [
      field,
      name,
      target.required?.includes(name) ? "" : "optional",
    ]);
  }
  const several = (choices(target) ?? target.prefixItems)?.filter((part) => part.type !== "null");
  if (several?.length === 1) return parts(several[0]);
  if (several?.some((part) => part.$ref || parts(part).length || notes(part))) {
    return several.map((part) => [part]);
  }
  const element = target.items || target.additionalProperties;
  if (element) return parts(element);
  return schema.$ref && target.enum ? [[target]] : [];
}

function schemaRow(schema, name = "", remark = "") {
  const heading = [
    name && text("code", name, "name"),
    text("code", typeName(schema), "type"),
    remark && text("em", remark, "note"),
    prose("span", notes(schema), "note"),
  ];
  const inside = parts(schema);
  if (!inside.length) return group("div", heading, "schema");
  const about = schema.$ref && resolved(schema).description;
  const fill = () => [
    about && prose("p", about, "note"),
    ...inside.map((part) => schemaRow(...part)),
  ];
  return expander(heading, fill, "schema");
}

function parameterRow({ name, schema, description = schema.description, required, in: place }) {
  return schemaRow({ ...schema, description }, name, required ? place : `${place}, optional`);
}

function contentRows(content = {}, name = "") {
  return Object.entries(content).map(([media, body]) =>
    schemaRow(body.schema ?? {}, name, media),
  );
}

function problemRows(problems) {
  const lines = problems.flatMap(([status, { description }]) =>
    description.split("\n").map((line) => prose("li", `${status} ${line.replace(/^- /, "")}`)),
  );
  return lines.length ? [group("ul", lines), ...contentRows(problems[0][1].content)] : [];
}

function section(title, rows) {
  return rows.length ? group("section", [text("h3", title), ...rows]) : null;
}

function operationBody({
  summary,
  description,
  security,
  parameters = [],
  requestBody,
  responses,
}) {
  const answers = Object.entries(responses).filter(([status]) => status < "400");
  const problems = Object.entries(responses).filter(([status]) => status >= "400");
  return [
    description && description !== summary && prose("p", description),
    security?.length && prose("p", "A token goes in `Authorization: Bearer TOKEN`.", "note"),
    section("Parameters", parameters.map(parameterRow)),
    section("Body", contentRows(requestBody?.content)),
    section(
      "Answers",
      answers.flatMap(([status, { content }]) => contentRows(content, status)),
    ),
    section("Problems", problemRows(problems)),
  ];
}

function operationRow({ method, path, ...operation }) {
  const heading = [
    text("code", method.toUpperCase(), `method ${method}`),
    text("code", path),
    prose("span", operation.summary ?? "", "note"),
  ];
  return expander(heading, () => operationBody(operation), "operation");
}

function show() {
  const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method, path })),
  );
  const tagOf = (operation) => operation.tags?.[0] ?? "server";
  const tags = [...new Set(operations.map(tagOf))];
  const chosen = tags.find((tag) => `#${tag}` === location.hash) ?? tags[0];
  const links = tags.map((tag) =>
    Object.assign(text("a", tag), { href: `#${tag}`, ariaCurrent: tag === chosen ? "page" : null }),
  );
  const rows = operations.filter((operation) => tagOf(operation) === chosen).map(operationRow);
  document.querySelector("nav").replaceChildren(...links);
  document.querySelector("main").replaceChildren(text("h2", chosen), ...rows);
}

try {
  const response = await fetch("openapi.json");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  api = await response.json();
  show();
  addEventListener("hashchange", show);
} catch (error) {
  const advice = `Cannot show /openapi.json: ${error.message}. Reload to try again.`;
  document.querySelector("main").replaceChildren(text("p", advice));
}
