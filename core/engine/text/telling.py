"""Puts a game's facts, actions and result into words, for one viewer."""

from collections.abc import Callable, Iterator, Sequence

from dungeonlog.core.engine.agenda import Awaited
from dungeonlog.core.engine.facts import Names
from dungeonlog.core.engine.packs import Pack
from dungeonlog.core.engine.ruleset import AnyFact, AnyRuleset, GameState
from dungeonlog.core.engine.text.narrators import AnyNarrator, Narrator
from dungeonlog.core.engine.viewers import Shown, Viewer, sees_whole, show_fact


def narrator_at(ruleset: AnyRuleset, pack: Pack, names: Names, state: GameState) -> AnyNarrator:
    """For the labels, board and picture of one state."""
    return Narrator(names, pack, lambda place: ruleset.public_context(state), ruleset.ending)


def event_narrator(
    ruleset: AnyRuleset,
    pack: Pack,
    names: Names,
    before: Callable[[], GameState],
    facts: Sequence[AnyFact],
    viewer: Viewer,
) -> AnyNarrator:
    """For one event's facts. Set its `place` to that of the fact in hand."""
    states: list[GameState] = []

    def context(place: int) -> object:
        while len(states) <= place:
            states.append(facts[len(states) - 1].reduce(states[-1]) if states else before())
        return ruleset.public_context(states[place])

    seen = [fact if fact.seen_by is None or sees_whole(viewer, fact) else None for fact in facts]
    return Narrator(names, pack, context, ruleset.ending, seen)


def show_facts(
    ruleset: AnyRuleset,
    pack: Pack,
    names: Names,
    before: Callable[[], GameState],
    facts: Sequence[AnyFact],
    viewer: Viewer,
    marked: Names | None = None,
) -> Iterator[tuple[AnyFact, Shown]]:
    """One event's facts, as far as the viewer may know of them. `before` is asked only at need.

    `marked` names say who moved for a seat. They do so once, and not of the next decision.
    """
    narrator = event_narrator(ruleset, pack, marked or names, before, facts, viewer)
    for narrator.place, fact in enumerate(facts):
        if marked and isinstance(fact, Awaited):
            narrator[:] = names
        if shown := show_fact(fact, viewer, narrator, ruleset.sentences):
            yield fact, shown
            if marked and not shown.get("minor") and _has_mark(str(shown["text"]), marked, names):
                narrator[:] = names


def _has_mark(text: str, marked: Names, names: Names) -> bool:
    return any(one in text for one, plain in zip(marked, names, strict=True) if one != plain)
