"""What the caller is told when the rules need a draw that was not entered, or cannot take one."""

import unicodedata

from dungeonlog.core.engine.corrections import Choice
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.narration import spoken
from dungeonlog.core.engine.reporting import DrawNeeded, DrawQuestion, UnansweredDraw, Value
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text import telling
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.engine.viewers import ALL_SEEING
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.model.user_text import inline


def refusal_for(table: Table, draw: UnansweredDraw) -> Refusal:
    """Whoever enters a draw sees all."""
    ruleset, pack, play = table.ruleset, table.content, draw.play
    names = telling.narrator_at(ruleset, pack, table.names, play.state)
    wording = runner.guarded(ruleset.draw_wording, play, draw.stream, names)
    if draw.entered is not None:
        detail = tr(
            "By the record, {value} cannot come up here.", value=inline(str(draw.entered)[:80])
        )
        where = runner.guarded(wording.whereabouts, draw.entered)
        remedy = tr("Enter another outcome, or undo the entry that was wrong.")
        return Refusal(Code.IMPOSSIBLE_DRAW, " ".join(filter(None, (detail, where, remedy))))
    named = runner.guarded(ruleset.names, pack)

    def plain_label(value: Value) -> str:
        return named[text].name if (text := str(value)) in named else spoken(text)

    label = wording.label or plain_label
    outcomes = sorted((Choice(one, runner.guarded(label, one)) for one in draw.values), key=_order)
    before = table.undoable.state
    facts = telling.show_facts(ruleset, pack, table.names, lambda: before, play.facts, ALL_SEEING)
    question = DrawQuestion(draw.stream, wording.prompt, outcomes)
    return DrawNeeded(question, [shown for _, shown in facts])


def _order(choice: Choice) -> tuple[int, str]:
    """Numbers by size, and the rest by their labels."""
    if isinstance(choice.value, int):
        return choice.value, ""
    return 0, unicodedata.normalize("NFD", choice.label.casefold())
