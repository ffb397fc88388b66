"""Finds what, in a new API description, would break a client of a released one.

A request that was taken must still be taken. An answer may gain fields, kinds and values, and must
lose none. What is stored, as a replay holds it, must do both.
"""

SENT, ANSWERED = "sent", "answered"
_LOWER = ("minimum", "minLength", "minItems")
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def breaks(released, today):
    return sorted(set(_Comparison(released, today).operations()))


class _Comparison:
    def __init__(self, released, today):
        self.documents = released, today
        self.seen = set()

    def operations(self):
        released, today = self.documents
        for path, methods in released["paths"].items():
            for method, old in methods.items():
                new = today["paths"].get(path, {}).get(method)
                if new is None or new["operationId"] != old["operationId"]:
                    yield f"{old['operationId']} is gone"
                else:
                    yield from self.operation(old, new, old["operationId"])

    def operation(self, old, new, name):
        yield from self.schema(_request(old), _request(new), name, SENT)
        for status, answer in old["responses"].items():
            for kind, content in answer.get("content", {}).items():
                now = new["responses"].get(status, {}).get("content", {}).get(kind)
                if now is None:
                    yield f"{name} no longer answers {status} {kind}"
                    continue
                was, now = (c.get("x-data-schema", c["schema"]) for c in (content, now))
                for way in (ANSWERED, SENT) if name.endswith("get_replay") else (ANSWERED,):
                    yield from self.schema(was, now, name, way)

    def schema(self, old, new, where, way):
        if "$ref" in old and old in new.get("oneOf", ()):
            # It has become one kind among several, as the replay did with erasable games.
            new = old
        if reference := old.get("$ref"):
            where = reference.rpartition("/")[2]
            if new.get("$ref") != reference:
                yield f"{where} is renamed"
            if (reference, way) in self.seen:
                return
            self.seen.add((reference, way))
        was, now = self.kinds(old, 0), self.kinds(new, 1)
        for kind, before in was.items():
            if kind not in now:
                yield f"{where} is no longer {kind}"
            else:
                yield from self.kind(before, now[kind], where, way)
        if way == ANSWERED:
            yield from (f"{where} may now be {k}" for k in now.keys() - was.keys() if " " not in k)

    def kinds(self, schema, side):
        """A union's members by their tag, or else by their type."""
        if "$ref" in schema:
            schema = self.documents[side]["components"]["schemas"][schema["$ref"].split("/")[-1]]
        if "discriminator" in schema:
            mapping = schema["discriminator"]["mapping"]
            return {f"a {tag}": {"named": {"$ref": to}} for tag, to in mapping.items()}
        if choices := schema.get("anyOf") or schema.get("oneOf"):
            return {c.get("type", "named"): {"named": c} if "$ref" in c else c for c in choices}
        return {schema.get("type", "anything"): schema}

    def kind(self, old, new, where, way):
        for inner in ("named", "items", "additionalProperties"):
            if isinstance(old.get(inner), dict) and isinstance(new.get(inner), dict):
                yield from self.schema(old[inner], new[inner], where, way)
        if values := _values(new):
            yield from (f"{where} is no longer {v}" for v in _values(old) if v not in values)
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schema(field, new["properties"][name], f"{where}.{name}", way)
            else:
                yield f"{where}.{name} is gone"
        required = [set(schema.get("required", ())) for schema in (old, new)]
        if way == ANSWERED:
            yield from (f"{where}.{name} may now be missing" for name in required[0] - required[1])
            return
        yield from (f"{where}.{name} is now required" for name in required[1] - required[0])
        tighter = [k for k in _LOWER if k in new and new[k] > old.get(k, float("-inf"))]
        tighter += [k for k in _UPPER if k in new and new[k] < old.get(k, float("inf"))]
        tighter += ["pattern"] if new.get("pattern") not in (None, old.get("pattern")) else []
        tighter += ["enum"] if _values(new) and not _values(old) else []
        yield from (f"{where} has a tighter {limit}" for limit in tighter)


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum", [])


def _request(operation):
    """Its parameters and its body, as the fields of one object."""
    parts = {parameter["name"]: parameter for parameter in operation["parameters"]}
    if body := operation.get("requestBody"):
        parts["body"] = body | body["content"]["application/json"]
    return {
        "type": "object",
        "properties": {name: part["schema"] for name, part in parts.items()},
        "required": [name for name, part in parts.items() if part.get("required")],
    }
