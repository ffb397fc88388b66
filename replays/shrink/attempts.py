"""One try at a shorter game: follow a plan of moves, and improvise where it no longer fits."""

from collections.abc import Sequence
from random import Random

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.corrections import Correction
from dungeonlog.core.engine.errors import Refusal, RuleCrash
from dungeonlog.core.engine.ruleset import GameState
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.replays.shrink.failures import Failure
from dungeonlog.replays.shrink.forced_draws import ForcedChance, Outcomes, RecordingChance
from dungeonlog.replays.shrink.trace import Move, Setup, Trace

# The moves that a try may add after its plan, in the hope of failing yet.
EXTRA_MOVES = 12
LOOK_AHEAD = 3


class Attempt:
    """Each has its own biases, so that many tries between them search widely."""

    def __init__(self, best: Trace, failure: Failure, rng: Random) -> None:
        self._best, self._failure, self._rng = best, failure, rng
        self._ruleset = best.setup.ruleset
        self._trust_in_bot = rng.choice([0, 0, 0, 0.8])
        self._forgetting = rng.choice([0, 0, 0, 0.15])
        self._biases: dict[str, str] = {}
        self._seen: dict[str, list[object]] = {}
        for outcomes in (best.opening, *(move.outcomes for move in best.moves)):
            for stream, outcome in outcomes:
                self._seen.setdefault(stream, []).append(outcome)

    def run(self, setup: Setup, plan: Sequence[Move | None], limit: int) -> Trace | None:
        """A game of `limit` moves at most that shows the failure. None in the plan is any move."""
        failure, left = self._failure, list(reversed(plan))
        if not failure.judges_whole_games:
            left[:0] = [None] * EXTRA_MOVES
        moves: list[Move] = []
        try:
            state = setup.start(opening := self._chance(self._best.opening)).state
            if last := failure.next_move(state, setup.seats):
                return Trace(setup, tuple(opening.outcomes), (last,))
            staying = set(range(setup.seats))
            while left and len(moves) < limit and not state.result:
                if (move := self._next(state, left, staying)) is None:
                    continue
                chance = self._chance(move.outcomes)
                try:
                    play = move.make(self._ruleset, state, chance)
                    state, found = play.state, failure.in_move(state, move, play)
                except RuleCrash as crash:
                    # A replay's `pending` cannot hold a correction.
                    if move.is_correction:
                        return None
                    if not (failure.in_crash(crash) or failure.judges_whole_games):
                        return None
                    found, left = failure.in_crash(crash), []
                moves.append(Move(move.seat, move.action, tuple(chance.outcomes)))
                if found:
                    return Trace(setup, tuple(opening.outcomes), tuple(moves))
                if len(moves) < limit and (last := failure.next_move(state, setup.seats)):
                    return Trace(setup, tuple(opening.outcomes), (*moves, last))
                staying -= {move.seat} if move.action is None else set()
        except Refusal:
            return None
        trace = Trace(setup, tuple(opening.outcomes), tuple(moves))
        return trace if failure.in_game(trace) else None

    def _next(self, state: GameState, left: list[Move | None], staying: set[int]) -> Move | None:
        """It takes from `left` what it follows or gives up on."""
        wanted, rng = left[-1], self._rng
        if wanted and wanted.action is None:
            left.pop()
            return wanted if wanted.seat in staying else None
        if wanted and isinstance(wanted.action, Correction):
            left.pop()
            return None if runner.guarded(wanted.action.objection, state) else wanted
        awaited = runner.awaited(self._ruleset, state)
        seats = [*awaited, *({wanted.seat} & staying - set(awaited) if wanted else ())]
        offers = [(s, a) for s in seats for a in runner.legal_actions(self._ruleset, state, s)]
        if not offers:
            left.clear()
            return None
        if wanted is None or wanted.action is None:
            left.pop()
            return self._improvise(state, offers)
        alike = [(seat, action) for seat, action in offers if type(action) is type(wanted.action)]
        same = [(seat, wanted.action) for seat, action in alike if action == wanted.action]
        if not same and alike and self._is_accepted(state, alike[0][0], wanted.action):
            same = [(alike[0][0], wanted.action)]
        if same or (alike and rng.random() < 0.8):
            left.pop()
            own = [offer for offer in same if offer[0] == wanted.seat]
            return Move(*rng.choice(own or same or alike), wanted.outcomes)
        kinds = {type(action) for _, action in offers}
        soon = any(move and type(move.action) in kinds for move in left[-LOOK_AHEAD - 1 : -1])
        if rng.random() < (0.7 if soon else 0.2):
            left.pop()
            return None
        return self._improvise(state, offers)

    def _is_accepted(self, state: GameState, seat: int, action: Action) -> bool:
        return action.attested and not runner.guarded(self._ruleset.objection, state, seat, action)

    def _improvise(self, state: GameState, offers: Sequence[tuple[int, Action]]) -> Move:
        rng, ruleset = self._rng, self._ruleset
        # What was done shortly before the failure is likely to matter for it.
        for move in reversed(
            self._best.moves[-rng.choice([1, 3, 8]) :] if rng.random() < 0.6 else ()
        ):
            if fitting := [seat for seat, action in offers if action == move.action]:
                return Move(fitting[0], move.action, move.outcomes)
        seat = offers[0][0]
        if rng.random() < self._trust_in_bot:
            own = [action for other, action in offers if other == seat]
            view = runner.guarded(ruleset.view, state, Viewer(seat))
            return Move(seat, runner.guarded(ruleset.bot(ruleset.bot_names[-1]), view, own, rng))
        if rng.random() < 0.5:
            kind = type(rng.choice(list({type(action): action for _, action in offers}.values())))
            offers = [offer for offer in offers if type(offer[1]) is kind]
        return Move(*rng.choice(offers))

    def _chance(self, wanted: Outcomes) -> RecordingChance:
        if self._forgetting:
            wanted = tuple(one for one in wanted if self._rng.random() >= self._forgetting)
        return RecordingChance(ForcedChance(wanted, self._draw))

    def _draw(self, stream: str, outcomes: Sequence[object]) -> int:
        rng = self._rng
        if stream not in self._biases:
            self._biases[stream] = rng.choice(["latest", "latest", "seen", "high", "low", "any"])
        bias = self._biases[stream] if rng.random() < 0.9 else "any"
        if bias in ("high", "low"):
            return len(outcomes) - 1 if bias == "high" else 0
        if bias != "any" and (seen := self._seen.get(stream)):
            outcome = rng.choice(seen[-rng.choice([1, 2]) :] if bias == "latest" else seen)
            if outcome in outcomes:
                return outcomes.index(outcome)
        return rng.randrange(len(outcomes))
