"""`dungeonlog play --chance reported`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from dungeonlog.api.cli.replay.menus import Menu, ask, folded
from dungeonlog.api.cli.terminal import say
from dungeonlog.core.engine.agenda import AgendaState, decision_of
from dungeonlog.core.engine.corrections import CorrectionForm, CorrectionQuestion
from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash
from dungeonlog.core.engine.reporting import DrawNeeded, DrawQuestion, Value
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.engine.viewers import ALL_SEEING, Shown, Viewer
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.views.game import narrator_of, show_game, show_logged, show_state
from dungeonlog.core.table.views.narration import tell_result, tell_scores
from dungeonlog.replays.inspect.timeline import narrate
from dungeonlog.replays.library.game import Game, plain

Move = Callable[[Sequence[Value]], None]


class _Quit(Exception):
    """The person typed `q`."""


class _Back(Exception):
    """The person typed `u`."""


class RealTable:
    """One terminal that records every seat."""

    def __init__(self, game: Game, history: History, *, minor: bool) -> None:
        self._game = game
        self._history = history
        self._ruleset = history.ruleset
        self._minor = minor
        self._entries: list[int] = []
        """The versions at which each entry that still stands was made."""

    def record(self) -> None:
        say(tr("Answer with a number or a few letters. u undoes, b shows the board, q stops."))
        with suppress(_Quit):
            while True:
                try:
                    self._next()
                except _Back:
                    self._undo()
                except RuleCrash:
                    raise
                except Refusal as refusal:
                    say(refusal.detail)
                    if not self._entries:
                        raise

    def _next(self) -> None:
        table = self._history.table
        if table.status == "waiting":
            self._enter(self._game.start)
            return
        self._show_board()
        if table.result:
            say(tr("Game over. {result}", result=tell_result(table)))
            if scores := tell_scores(table):
                say(scores)
            self._ask(tr("Type u to undo, or press Enter to stop:"))
            raise _Quit
        labels, moves = self._moves()
        forms = show_game(table, ALL_SEEING).corrections
        menu, chosen = Menu(labels), None
        menu.show()
        while chosen is None:
            typed = self._ask(
                tr("Which move? (c for a correction)") if forms else tr("Which move?")
            )
            if forms and typed.lower() == "c":
                with suppress(_Back):
                    self._enter(self._correction(forms))
                return
            chosen = _only(menu, typed)
        with suppress(_Back):
            self._enter(moves[chosen])

    def _moves(self) -> tuple[list[str], list[Move]]:
        """The awaited seats' come first. It says what they are asked."""
        table, awaited = self._history.table, self._game.to_act
        state, names = table.undoable.state, narrator_of(table)
        labels: list[str] = []
        moves: list[Move] = []
        for seat in dict.fromkeys([*awaited, *range(len(table.seats))]):
            view, by = show_state(table, Viewer(seat)), table.names[seat]
            if isinstance(state, AgendaState) and (decision := decision_of(state, seat)):
                say(tr("{seat}: {move}", seat=by, move=runner.guarded(decision.instruction)))
            for action in runner.legal_actions(self._ruleset, state, seat):
                label = runner.guarded(self._ruleset.named_label, view, action, names)
                labels.append(tr("{seat}: {move}", seat=by, move=label))
                moves.append(partial(self._game.play, seat, plain(action)))
        return labels, moves

    def _enter(self, move: Move) -> None:
        """Ask for its draws one by one. An undo takes back the last, or else the move itself."""
        before, told = self._game.version, 0
        draws: list[Value] = []
        while True:
            try:
                move(draws)
                break
            except DrawNeeded as needed:
                question, facts = needed.draw, needed.facts
            except Refusal as refusal:
                if refusal.code != Code.IMPOSSIBLE_DRAW or not draws:
                    raise
                say(refusal.detail)
                draws.pop()
                continue
            self._tell(facts[told:])
            told = len(facts)
            try:
                draws.append(self._outcome(question))
            except _Back:
                if not draws:
                    raise
                draws.pop()
        self._entries.append(before)
        event = show_logged(self._history, self._game.version, ALL_SEEING)
        untold = event | {"facts": plain(event)["facts"][told:]}
        for line in narrate(untold, minor=self._minor):
            say(line)

    def _outcome(self, question: DrawQuestion) -> Value:
        """It may be an impossible one, as the rules' refusal says where the copies went."""
        menu = Menu([one.label for one in question.outcomes])
        gone = self._gone(question)
        others, other_names = list(gone), Menu(list(gone.values()))
        whole_names = set(map(folded, other_names.labels)) - set(map(folded, menu.labels))
        menu.show()
        while True:
            typed = self._ask(question.prompt)
            # The whole name of a card that is gone must not pass for a part of another's.
            if not typed.isdecimal() and (folded(typed) in whole_names or not menu.matches(typed)):
                meant = other_names.matches(typed)
                if len({other_names.labels[place] for place in meant}) == 1:
                    return others[meant[0]]
            if (place := _only(menu, typed)) is not None:
                return question.outcomes[place].value

    def _gone(self, question: DrawQuestion) -> dict[str, str]:
        """The pack's names, by id, for things of the outcomes' kind that cannot come up."""
        named = runner.guarded(self._ruleset.names, self._history.table.content)
        possible = {one.value for one in question.outcomes}
        parts = [(*key.rpartition("/")[::2], one.name) for key, one in named.items()]
        kinds = {kind for kind, value, _ in parts if value in possible}
        return {one: name for kind, one, name in parts if kind in kinds and one not in possible}

    def _correction(self, forms: Sequence[CorrectionForm]) -> Move:
        form = forms[self._choose(tr("What is to be corrected?"), [one.title for one in forms])]
        fields = {one.field: self._answer(one) for one in form.questions}
        while not (reason := self._ask(tr("Why?"))):
            say(tr("A correction needs a reason."))
        return partial(self._game.correct, {"type": form.type, **fields}, reason)

    def _answer(self, question: CorrectionQuestion) -> Value:
        if question.kind == "one":
            labels = [one.label for one in question.answers]
            return question.answers[self._choose(question.label, labels)].value
        least, most = question.least or 0, question.most or 0
        while True:
            with suppress(ValueError):
                if least <= (number := int(self._ask(question.label))) <= most:
                    return number
            say(tr("Type a whole number from {least} to {most}.", least=least, most=most))

    def _choose(self, question: str, labels: Sequence[str]) -> int:
        menu, place = Menu(labels), None
        menu.show()
        while place is None:
            place = _only(menu, self._ask(question))
        return place

    def _undo(self) -> None:
        if not self._entries:
            say(tr("You have made no decision to undo."))
            return
        self._game.undo(self._entries.pop())
        say(tr("The last entry is undone."))

    def _ask(self, question: str) -> str:
        while (typed := ask(question)).lower() in ("b", "board"):
            self._show_board()
        if typed.lower() in ("q", "quit"):
            raise _Quit
        if typed.lower() in ("u", "undo"):
            raise _Back
        return typed

    def _tell(self, facts: Sequence[Shown]) -> None:
        for fact in facts:
            if fact.get("text") and (self._minor or not fact.get("minor")):
                say(str(fact["text"]))

    def _show_board(self) -> None:
        table = self._history.table
        if view := show_state(table, ALL_SEEING):
            for line in ("", *runner.guarded(self._ruleset.board, view, narrator_of(table)), ""):
                say(line)


def _only(menu: Menu, typed: str) -> int | None:
    """The one choice that is meant. It says which, or why there is none."""
    places = menu.matches(typed)
    if len(places) == 1:
        say(f"> {menu.labels[places[0]]}")
        return places[0]
    say(tr("That fits several choices:") if places else tr("That is not one of the choices."))
    menu.show(places)
    return None
