"""Writes the checked-in description: `python -m dungeonlog.api.http.openapi.files FOLDER`."""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from dungeonlog.api.http.openapi.document import describe_with
from dungeonlog.api.http.openapi.normalising import REFERENCE, Json, rewritten
from dungeonlog.api.http.openapi.schemas import Schemas, title_of
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime.registry import installed_rulesets


def built_in_rulesets() -> list[AnyRuleset]:
    return [r for r in installed_rulesets() if r.view_type.__module__.startswith("dungeonlog.")]


def write_files(folder: Path) -> None:
    built_in, schemas = built_in_rulesets(), Schemas()
    files = {"openapi.json": describe_with(schemas, built_in)}
    files["replay.schema.json"] = _standalone(_replay(built_in), schemas.components)
    for ruleset in built_in:
        pack = schemas.components[f"{title_of(ruleset)}Pack"]
        files[f"{ruleset.id}.pack.schema.json"] = _standalone(pack, schemas.components)
    folder.mkdir(parents=True, exist_ok=True)
    for name, document in files.items():
        text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
        (folder / name).write_bytes(text.encode())


def pack_schema(ruleset: AnyRuleset) -> Json:
    schemas = Schemas()
    schemas.add([], [ruleset.pack_type], ruleset)
    return _standalone(schemas.components[f"{title_of(ruleset)}Pack"], schemas.components)


def _replay(rulesets: Sequence[AnyRuleset]) -> Json:
    return {
        "title": "Replay",
        "description": "A replay file of one of the built-in games. Its `ruleset` says which.",
        "oneOf": [
            {
                "properties": {"ruleset": {"const": ruleset.id}},
                "$ref": f"{REFERENCE}{title_of(ruleset)}{document}",
            }
            for ruleset in rulesets
            for document in ("ReplayDocument", "ErasableReplayDocument")
        ],
    }


def _standalone(root: Json, components: Mapping[str, Json]) -> Json:
    """The schema with all that it refers to, and without OpenAPI's own keyword."""
    needed: list[str] = []

    def localise(schema: Json) -> Json:
        schema.pop("discriminator", None)
        if "$ref" in schema:
            name = str(schema["$ref"]).removeprefix(REFERENCE)
            schema["$ref"] = f"#/$defs/{name}"
            if name not in needed:
                needed.append(name)
        return schema

    root = rewritten(root, localise)
    # The list grows while it is read.
    definitions = {name: rewritten(components[name], localise) for name in needed}
    draft = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": draft, **root, "$defs": dict(sorted(definitions.items()))}


if __name__ == "__main__":
    write_files(Path(sys.argv[1]))
