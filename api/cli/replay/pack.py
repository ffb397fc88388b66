"""`dungeonlog pack`."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
from cyclopts import App, Parameter
from msgspec.structs import fields

from dungeonlog.api.cli.flags import AsJson, Out, RulesetId
from dungeonlog.api.cli.terminal import FINDING, FINE, deliver, say, say_json
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.narration import counted
from dungeonlog.core.engine.packs import Pack
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime.pack_faults import rule_faults
from dungeonlog.core.engine.runtime.registry import find_ruleset, installed_rulesets
from dungeonlog.core.engine.runtime.shape_faults import Fault, shape_faults
from dungeonlog.core.engine.text.documents import parse_as
from dungeonlog.replays.format.json_input import read_bytes, unwrap

LINE = 100

actions = App("pack", help_epilogue="example: dungeonlog pack check my-box.json")


@actions.command
def export(ruleset_id: RulesetId, /, *, out: Out = None) -> int:
    """Write a game's default pack."""
    ruleset = find_ruleset(ruleset_id)
    if out and out.is_file():
        raise UnusableInput(f"{out} exists, and may hold your changes. Name another --out.")
    text = _laid_out(json.loads(msgspec.json.encode(ruleset.packs[ruleset.default_pack])))
    deliver(f"{text}\n".encode(), out)
    return FINE


@actions.command
def schema(ruleset_id: RulesetId, /, *, out: Out = None) -> int:
    """Write a game's JSON Schema for packs."""
    # It loads the HTTP framework, which the other actions need not wait for.
    from dungeonlog.api.http.openapi.files import pack_schema

    text = json.dumps(pack_schema(find_ruleset(ruleset_id)), indent=2, ensure_ascii=False)
    deliver(f"{text}\n".encode(), out)
    return FINE


def _laid_out(value: object, margin: str = "", key: str = "") -> str:
    """JSON for a person to edit: whatever fits on a line takes one."""
    line = margin + key + json.dumps(value, ensure_ascii=False)
    if len(line) < LINE or not isinstance(value, dict | list):
        return line
    if isinstance(value, dict):
        opening, closing = "{", "}"
        parts = [_laid_out(v, f"{margin}  ", f"{json.dumps(k)}: ") for k, v in value.items()]
    else:
        opening, closing = "[", "]"
        parts = [_laid_out(item, f"{margin}  ") for item in value]
    return "\n".join((margin + key + opening, ",\n".join(parts), margin + closing))


@actions.command
def check(
    file: Annotated[Path, Parameter(help="A pack, or - for standard input.")],
    /,
    *,
    ruleset_id: Annotated[
        str | None, Parameter("--ruleset", help="By default, the game whose fields the pack has.")
    ] = None,
    as_json: AsJson = False,
) -> int:
    """List every fault of a pack, with its place."""
    document = _read(file)
    ruleset = find_ruleset(ruleset_id) if ruleset_id else _ruleset_of(document, file)
    pack: Pack | None = None
    if not (faults := list(shape_faults(document, ruleset.pack_type))):
        pack = msgspec.json.decode(msgspec.json.encode(document), type=ruleset.pack_type)
        faults = rule_faults(ruleset, pack)
    if as_json:
        named = {"id": pack.id, "sha256": pack.sha256} if pack else None
        listed = [fault._asdict() for fault in faults]
        say_json({"ruleset": ruleset.id, "ok": not faults, "pack": named, "faults": listed})
    else:
        _report(file, ruleset, pack, faults)
    return FINDING if faults else FINE


def _read(path: Path) -> dict[str, object]:
    try:
        return parse_as(unwrap(read_bytes(path)), dict[str, object])
    except OSError as error:
        raise UnusableInput(
            f"{path} cannot be read: {error.strerror}. Name a pack file."
        ) from error
    except ValueError as error:
        raise UnusableInput(f"{path} is not a pack: {error}.") from error


def _ruleset_of(document: dict[str, object], path: Path) -> AnyRuleset:
    """A pack does not name its game, but each game's has other fields."""
    common = set(Pack.__struct_encode_fields__)
    given = document.keys() - common
    by_distance: dict[int, list[AnyRuleset]] = {}
    for ruleset in installed_rulesets():
        if given & (own := set(ruleset.pack_type.__struct_encode_fields__) - common):
            needed = {f.encode_name for f in fields(ruleset.pack_type) if f.required} - common
            by_distance.setdefault(len(given - own) + len(needed - given), []).append(ruleset)
    if not by_distance or len(nearest := by_distance[min(by_distance)]) > 1:
        known = ", ".join(ruleset.id for ruleset in installed_rulesets())
        raise UnusableInput(f"{path} is not clearly one game's pack. Give --ruleset: {known}.")
    return nearest[0]


def _report(path: Path, ruleset: AnyRuleset, pack: Pack | None, faults: list[Fault]) -> None:
    for fault in faults:
        say(f"{path}: {fault.place}: {fault.detail}" + (f" ({fault.rule})" if fault.rule else ""))
    found = counted(len(faults), "fault")
    if pack is None:
        say(f"{path}: {found} of shape. {ruleset.name}'s own checks run once the shape is right.")
    elif faults:
        say(f"{path}: {found} for {ruleset.name}")
    else:
        say(f"{path}: ok, the {ruleset.name} pack {pack.id}, sha256 {pack.sha256}")
    if pack and pack != ruleset.packs.get(pack.id, pack):
        say(f"{path}: it differs from the built-in {pack.id}, so give it an `id` of its own")
