"""The rulesets that installed packages publish. Each is imported when it is first needed."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from dungeonlog.core.engine.errors import Code, Refusal, UnusableInput
from dungeonlog.core.engine.ruleset import AnyRuleset, Ruleset

GROUP = "dungeonlog.rulesets"


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=GROUP)}


def ruleset_ids() -> list[str]:
    return sorted(_entries())


@cache
def find_ruleset(name: str) -> AnyRuleset:
    entry = _entries().get(name)
    if entry is None:
        raise Refusal(
            Code.UNKNOWN_RULESET,
            f"No ruleset {name!r} is installed. Choose from {', '.join(ruleset_ids())}, "
            "or install the package that provides it.",
        )
    try:
        ruleset = entry.load()
    except Exception as error:
        raise UnusableInput(
            f"The ruleset {name!r} cannot be loaded from {entry.value}: {error!r}. "
            "Repair or uninstall its package."
        ) from error
    if not isinstance(ruleset, Ruleset) or ruleset.id != name:
        raise UnusableInput(f"{entry.value} must be a Ruleset whose id is {name!r}.")
    return ruleset


def installed_rulesets() -> list[AnyRuleset]:
    return [find_ruleset(name) for name in ruleset_ids()]
