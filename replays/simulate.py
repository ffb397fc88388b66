"""Bots play whole games in memory, and any game can then be written as a replay."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import Struct

from dungeonlog.core.engine.actions import Action, type_of
from dungeonlog.core.engine.errors import Refusal, RuleCrash
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.ruleset import AnyRuleset, GameState, Result
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import CommittedDice, dice_key, secret_from_seed
from dungeonlog.core.table.commands.commit import MAX_EVENTS
from dungeonlog.core.table.commands.creation import GamePlan, create_and_start
from dungeonlog.core.table.commands.environment import SeededEnvironment
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.roles import bot_role, seat_role
from dungeonlog.replays.bots.loading import choose, is_built_in
from dungeonlog.replays.format.file import Pending, Replay, replay_of

# How often `random` takes an action that it may take but is not awaited for.
INTERRUPTION_RATE = 0.1


class Match(Struct, frozen=True):
    """All that determines a simulated game. `bots` is by seat."""

    ruleset: AnyRuleset
    seed: str
    bots: Sequence[str]
    options: Data
    content: str | Pack
    resigning: float = 0
    """The chance that, in place of any one action, some seat resigns."""


class Playout:
    """A match, played to its end or to its first `failure`."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.moves: list[tuple[int, Action | None]] = []
        """None is a resignation."""
        self.kinds: Counter[str] = Counter()
        self.result: Result | None = None
        self.failure: str | None = None
        self._rng = Random(f"bots {match.seed}")
        try:
            self.failure = self._run()
        except RuleCrash as crash:
            self.failure = f"the rules raise {crash.error}"
        except Refusal as refusal:
            self.failure = f"a bot's action is refused: {refusal}"

    def _run(self) -> str | None:
        match, ruleset, seats = self.match, self.match.ruleset, len(self.match.bots)
        dice = CommittedDice(dice_key(secret_from_seed(match.seed), [""] * seats), {})
        box = ruleset.initial(seats, match.options, runner.pack_of(ruleset, match.content))
        play: Play[GameState] = runner.start(ruleset, box, dice)
        staying = list(range(seats))
        while True:
            state = play.state
            self.kinds.update(f"fact {type_of(fact)}" for fact in play.facts)
            if broken := runner.broken_invariants(ruleset, state):
                return f"an invariant is broken: {broken[0]}"
            if state.result:
                self.result = state.result
                return None
            if len(self.moves) >= MAX_EVENTS - 2:
                return f"the game does not end within {MAX_EVENTS:,} events"
            if match.resigning and self._rng.random() < match.resigning:
                seat = staying.pop(self._rng.randrange(len(staying)))
                self.moves.append((seat, None))
                play = runner.resign(ruleset, state, seat, dice)
                continue
            seat, actions = self._next_to_act(state)
            if not actions:
                return "nobody can act in an unfinished game"
            action = choose(ruleset, match.bots[seat], seats, state, seat, self._rng)
            self.moves.append((seat, action))
            self.kinds[f"action {type_of(action)}"] += 1
            play = runner.act(ruleset, state, seat, action, dice)

    def _next_to_act(self, state: GameState) -> tuple[int, Sequence[Action]]:
        ruleset, bots = self.match.ruleset, self.match.bots
        if self._rng.random() < INTERRUPTION_RATE:
            seat = self._rng.randrange(len(bots))
            if bots[seat] == "random" and (actions := runner.legal_actions(ruleset, state, seat)):
                return seat, actions
        if not (awaited := runner.awaited(ruleset, state)):
            return 0, ()
        seat = self._rng.choice(awaited)
        return seat, runner.legal_actions(ruleset, state, seat)

    def replay(self) -> Replay:
        """Play the same moves at a real table. Raises `RuleCrash` if even the set-up fails."""
        match, environment = self.match, SeededEnvironment(self.match.seed)
        seats = tuple(
            Seat(seat, f"{bot} {seat}", invited=False, bot=bot if is_built_in(bot) else None)
            for seat, bot in enumerate(match.bots)
        )
        plan = GamePlan(seats=seats, options=match.options, content=match.content, seed=match.seed)
        history = create_and_start(match.ruleset, plan, environment).history
        for seat, action in self.moves:
            # The server has no such bot, so to the log it is a program that holds the seat.
            role = bot_role(seat) if seats[seat].bot else seat_role(seat)
            command = Resign() if action is None else Act(history.table.version, action)
            try:
                execute(history, role, command, environment).accept()
            except RuleCrash as crash:
                return replay_of(history, Pending(seat, action, crash.draws, crash.error))
            except Refusal as refusal:
                return replay_of(history, Pending(seat, action, (), refusal.detail))
        return replay_of(history)
