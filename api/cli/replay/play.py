"""`dungeonlog play`."""

import io
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from typing import Annotated, Literal

import msgspec
from cyclopts import Parameter

from dungeonlog.api.cli.flags import Lang, Minor, RulesetId
from dungeonlog.api.cli.replay.menus import ask
from dungeonlog.api.cli.replay.real_table import RealTable
from dungeonlog.api.cli.replay.setups import DEFAULT_SETUP, Setup, read_content, read_options
from dungeonlog.api.cli.terminal import FINDING, FINE, complain, require_other_file, say
from dungeonlog.api.http.inputs import fault_in_text
from dungeonlog.core.engine.agenda import AgendaState, decision_of
from dungeonlog.core.engine.errors import RuleCrash, UnusableInput
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.text.languages import ENGLISH, tr, trn
from dungeonlog.core.engine.text.narrators import series
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.table.commands.creation import GamePlan, create_and_start
from dungeonlog.core.table.commands.validation import Name, Phrase
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.names import seat_name
from dungeonlog.core.table.views.game import narrator_of, show_logged, show_state
from dungeonlog.core.table.views.narration import tell_result, tell_scores
from dungeonlog.replays.bots.loading import choose, is_built_in, require_bot
from dungeonlog.replays.inspect.timeline import narrate
from dungeonlog.replays.library.game import Game

YOU = 0
INTERRUPTED = 130


def run(
    ruleset_id: RulesetId,
    /,
    *,
    setup: Setup = DEFAULT_SETUP,
    name: Annotated[
        Sequence[str],
        Parameter(help="What the narration calls you. At a real table, repeat it for each seat."),
    ] = (),
    chance: Annotated[
        Literal["committed", "reported"],
        Parameter(help="With reported, you record a game at a real table, for all its seats."),
    ] = "committed",
    seed: Annotated[str | None, Parameter(help="The same seed gives the same dice.")] = None,
    out: Annotated[
        Path | None, Parameter(help="By default, a new file named after the game.")
    ] = None,
    lang: Lang = ENGLISH,
    minor: Minor = False,
) -> int:
    ruleset = find_ruleset(ruleset_id)
    bots = setup.bot or [ruleset.bot_names[-1]]
    if chance == "reported":
        history = _open_real_table(ruleset, setup, name, seed)
    elif len(name) > 1:
        raise UnusableInput("You have one seat. Give one --name, or add --chance reported.")
    else:
        history = _open(ruleset, setup, bots, name[0] if name else "Player", seed)
    if setup.content and setup.content not in ruleset.packs:
        require_other_file(out, Path(setup.content))
    stem, game = ruleset.id, Game(history)
    _require_writable(out or _new_file(stem))
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        if chance == "reported":
            RealTable(game, history, minor=minor).record()
        else:
            TerminalGame(game, history, bots, minor=minor).play()
    except KeyboardInterrupt:
        say("")
        return INTERRUPTED
    except RuleCrash as crash:
        complain(f"The rules raise {crash.error}. Report it, with the replay.")
        return FINDING
    finally:
        path = out or _new_file(stem)
        game.save(path)
        say(tr("The replay is saved as {path}", path=path))
    return FINE


class TerminalGame:
    """One person at a table of bots."""

    def __init__(self, game: Game, history: History, bots: Sequence[str], *, minor: bool) -> None:
        self._bots = bots
        self._minor = minor
        self._game = game
        self._history = history
        self._ruleset = history.ruleset
        self._names = history.table.names
        self._told = 1
        self._decisions: list[int] = []
        """The versions at which the person made each decision that still stands."""

    def play(self) -> None:
        say(
            tr(
                "{game}: {names}. You play as {name}.",
                game=self._ruleset.name,
                names=series(self._names),
                name=self._names[YOU],
            )
        )
        self._tell()
        while not self._game.result:
            # Bots move first, as they do on a server.
            if seat := next((seat for seat in self._game.to_act if seat != YOU), None):
                self._game.play(seat, self._move_of(seat))
            elif not self._decide():
                return
            self._tell()
        self._show_board()
        table = self._history.table
        say(tr("Game over. {result}", result=tell_result(table)))
        if scores := tell_scores(table):
            say(scores)

    def _move_of(self, seat: int) -> Mapping[str, object]:
        table, bot = self._history.table, self._bots[(seat - 1) % len(self._bots)]
        if is_built_in(bot):
            return self._game.suggest(seat, bot)
        # Not from the secret, which someone else's code must not learn.
        rng = Random(f"{table.created.commitment} {table.version}")
        action = choose(self._ruleset, bot, len(table.seats), table.undoable.state, seat, rng)
        move: Mapping[str, object] = msgspec.to_builtins(action)
        return move

    def _decide(self) -> bool:
        """Play or undo a decision. False if the person stops instead."""
        actions = {str(n): action for n, action in enumerate(self._game.actions(YOU), 1)}
        question = trn(
            "Type 1, u to undo, b for the board, q to stop:",
            "Type a number from 1 to {n}, u to undo, b for the board, q to stop:",
            len(actions),
        )
        self._show_board()
        self._show_choices()
        while (answer := ask(question).lower()) not in actions:
            if answer in ("q", "quit"):
                return False
            if answer in ("b", "board"):
                self._show_board()
                self._show_choices()
            elif answer not in ("u", "undo"):
                say(tr("That is not one of the choices."))
            elif not self._decisions:
                say(tr("You have made no decision to undo."))
            else:
                self._game.undo(self._decisions.pop())
                self._told = self._game.version
                say(tr("Your last decision is undone, with all that followed it."))
                return True
        self._decisions.append(self._game.version)
        self._game.play(YOU, actions[answer])
        return True

    def _tell(self) -> None:
        for version in range(self._told + 1, self._game.version + 1):
            for line in narrate(
                show_logged(self._history, version, Viewer(YOU)), minor=self._minor
            ):
                say(line)
        self._told = self._game.version

    def _show_board(self) -> None:
        view = show_state(self._history.table, Viewer(YOU))
        for line in (
            "",
            *runner.guarded(self._ruleset.board, view, narrator_of(self._history.table)),
            "",
        ):
            say(line)

    def _show_choices(self) -> None:
        table = self._history.table
        view, state = show_state(table, Viewer(YOU)), table.undoable.state
        # The fact that says what is awaited is a minor one.
        if isinstance(state, AgendaState) and (decision := decision_of(state, YOU)):
            say(runner.guarded(decision.instruction))
        for n, action in enumerate(
            runner.legal_actions(self._ruleset, table.undoable.state, YOU), 1
        ):
            label = runner.guarded(self._ruleset.named_label, view, action, narrator_of(table))
            say(f"{n:3}. {label}")


def _open(
    ruleset: AnyRuleset, setup: Setup, bots: Sequence[str], you: str, seed: str | None
) -> History:
    for bot in bots:
        require_bot(ruleset, bot)
    _require_text("--name", you, Name)
    _require_text("--seed", seed or "", Phrase)
    options = read_options(ruleset, ruleset.options_type(), setup.option)
    content = read_content(ruleset, setup.content)
    places = setup.seats or max(ruleset.seats[0], 1 + len(bots))
    runner.check_setup(ruleset, places, options, content)
    seats = [Seat(YOU, you, invited=False)]
    for seat in range(1, places):
        bot = bots[(seat - 1) % len(bots)]
        name = f"{bot.rpartition(':')[2].capitalize()} {seat + 1}"
        seats.append(Seat(seat, name, invited=False, bot=bot if is_built_in(bot) else None))
    plan = GamePlan(seats=tuple(seats), options=options, content=content, seed=seed)
    return create_and_start(ruleset, plan, SystemEnvironment()).history


def _open_real_table(
    ruleset: AnyRuleset, setup: Setup, names: Sequence[str], seed: str | None
) -> History:
    if setup.bot or seed is not None:
        raise UnusableInput("A reported game has no --bot and no --seed. Leave them out.")
    for name in names:
        _require_text("--name", name, Name)
    places = setup.seats or max(ruleset.seats[0], len(names))
    if len(names) > places:
        raise UnusableInput("There are more names than --seats. Leave --seats out.")
    options = read_options(ruleset, ruleset.options_type(), setup.option)
    content = read_content(ruleset, setup.content)
    runner.check_setup(ruleset, places, runner.at_a_real_table(ruleset, options, content), content)
    everyone = [*names, *map(seat_name, range(len(names), places))]
    seats = tuple(Seat(seat, name, invited=False) for seat, name in enumerate(everyone))
    plan = GamePlan(seats=seats, options=options, content=content, reported=True)
    return create_and_start(ruleset, plan, SystemEnvironment()).history


def _require_text(flag: str, text: str, shape: object) -> None:
    try:
        msgspec.json.decode(msgspec.json.encode(text), type=shape)
    except ValueError as error:
        fault = fault_in_text(error) or f"{error}."
        raise UnusableInput(tr("{flag} is not usable: {fault}", flag=flag, fault=fault)) from error


def _new_file(stem: str) -> Path:
    paths = (Path(f"{stem}.json" if n == 1 else f"{stem}-{n}.json") for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _require_writable(path: Path) -> None:
    """Found out now, and not when a whole game would be lost."""
    existed = os.path.lexists(path)
    try:
        with suppress(FileExistsError):
            path.parent.mkdir(parents=True)
        path.open("ab").close()
        if not existed:
            path.unlink()
    except OSError as error:
        detail = f"The replay could not be saved as {path}: {error.strerror}. Name another --out."
        raise UnusableInput(detail) from error
