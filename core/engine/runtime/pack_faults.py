"""All that is wrong with a pack, for its author."""

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.packs import Pack, PackCheck
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime.runner import guarded
from dungeonlog.core.engine.runtime.shape_faults import Fault


def rule_faults(ruleset: AnyRuleset, pack: Pack) -> list[Fault]:
    """The game's own objections. A plain `check_pack` gives only its first."""
    return [_placed(refusal) for refusal in guarded(_refusals, ruleset, pack)]


def _refusals(ruleset: AnyRuleset, pack: Pack) -> list[Refusal]:
    try:
        if isinstance(ruleset.check_pack, PackCheck):
            return list(ruleset.check_pack.faults(pack))
        ruleset.check_pack(pack)
    except Refusal as refusal:
        return [refusal]
    return []


def _placed(refusal: Refusal) -> Fault:
    """A refusal names its place in a request, where the pack is `content`."""
    detail, found, path = refusal.detail.rpartition(" - at `$.content")
    if not found:
        return Fault("$", refusal.detail, refusal.rule)
    return Fault(f"${path.removesuffix('`')}", detail, refusal.rule)
