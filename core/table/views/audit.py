"""All that there is to know about one version, undone or not."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.reference import Rule
from dungeonlog.core.engine.runtime.derived_fields import recorded_part
from dungeonlog.core.engine.runtime.diffs import FieldDiff, changes
from dungeonlog.core.engine.viewers import Shown, Viewer
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Decided, Event, Played
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.views.game import show_facts, show_game, show_logged


class AuditedDraw(Struct, frozen=True):
    """Draw number `index` of a stream, under the secret behind `commitment`.

    `value` counts from 0, so a die's face is one more.
    """

    stream: str
    index: int
    outcomes: int
    value: int
    commitment: str


class Audit(Struct, frozen=True, kw_only=True):
    """One event, with the game's state on either side of it, as the caller may see them.

    `legal_actions` are the acting seat's, and null for other seats. `dice` is null for players
    while the game is live. `rules` are those that the facts cite, and `related_rules` the rest of
    their sections.

    With `rules_changed`, older rules decided the event. `legal_actions` is then null, `changes` has
    only what was recorded, and so have `before` and `after`, or else they are null. The rules' text
    is today's.
    """

    event: Shown
    before: Struct | None
    after: Struct | None
    changes: list[FieldDiff]
    legal_actions: Sequence[Action] | None
    dice: list[AuditedDraw] | None
    rules: Mapping[str, Rule]
    related_rules: Mapping[str, Rule]
    notes: list[Shown]
    """The officials' notes on this event."""
    fault: str | None
    rules_changed: bool


def audit(history: History, version: int, viewer: Viewer) -> Audit:
    event, table = history.event(version), history.at(version)
    viewer = table.widened(viewer)
    earlier = history.at(max(version - 1, 1))
    before, after = show_game(earlier, viewer), show_game(table, viewer)
    actors_view = None
    if isinstance(event, Played) and viewer.sees(event.seat):
        actors_view = show_game(earlier, Viewer(event.seat))
    rules = history.ruleset.rules
    facts = (fact for fact, _ in show_facts(history, event, table, viewer))
    cited = {fact.rule: rules[fact.rule] for fact in facts if fact.rule in rules}
    sections = {rule.section for rule in cited.values()}
    found = Audit(
        event=show_logged(history, version, viewer),
        before=before.state,
        after=after.state,
        changes=changes(before.state, after.state),
        legal_actions=actors_view.actions if actors_view else None,
        dice=list(_dice(event, earlier)) if viewer.sees_all or history.table.result else None,
        rules=cited,
        related_rules={n: r for n, r in rules.items() if r.section in sections and n not in cited},
        notes=[
            show_logged(history, at, viewer)
            for at in history.first_that_fit(history.indexes.notes.get(version, ()))
        ],
        fault=(actors_view or before).fault or after.fault,
        rules_changed=False,
    )
    ruleset = history.ruleset
    if table.undoable.rules_version in (None, ruleset.rules_version):
        return found
    recorded = (recorded_part(game.state, ruleset.worked_out) for game in (before, after))
    found = replace(found, changes=changes(*recorded), legal_actions=None, rules_changed=True)
    return found if ruleset.worked_out == () else replace(found, before=None, after=None)


def _dice(event: Event, before: Table) -> Iterator[AuditedDraw]:
    dice = before.undoable.dice
    for draw in event.draws if isinstance(event, Decided) else ():
        stream, outcomes, value = draw
        yield AuditedDraw(stream, dice.counters.get(stream, 0), outcomes, value, dice.commitment)
        dice = dice.after([draw])
