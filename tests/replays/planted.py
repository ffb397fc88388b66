"""Three faults for each game, planted in its rules for the length of a `with`."""

from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.games.dungeon_noob.facts.endings import BelongingsLost
from dungeonlog.replays.simulate import Match, Playout
from dungeonlog.replays.verify.verifier import verify

# So that a fault which no longer fits its game fails a test, and does not hang it.
MOST_GAMES = 3_000


@dataclass(frozen=True)
class Fault:
    """Whenever the rules emit a fact of this type that is `picked`, they emit `instead` of it."""

    game: str
    kind: str
    fact: str
    picked: object
    instead: object

    def __str__(self):
        return f"{self.game} {self.kind}"

    @contextmanager
    def planted(self):
        emit = Play.emit

        def faulty(play, fact):
            is_picked = type_of(fact) == self.fact and self.picked(fact)
            for emitted in self.instead(fact) if is_picked else [fact]:
                emit(play, emitted)

        with patch.object(Play, "emit", faulty):
            yield

    def found_by_simulation(self, at_least):
        """Replays that fail with the fault, each after so many actions or more."""
        ruleset = find_ruleset(self.game)
        for seed in range(MOST_GAMES):
            rng, seats = Random(seed), ruleset.seats[-1]
            bots = [rng.choice(["random", "greedy"])] * seats
            match = Match(
                ruleset, str(seed), bots, ruleset.random_options(seats, rng), ruleset.default_pack
            )
            if self.kind == "number":
                # A wrong number crashes nothing: it shows against games recorded before it.
                playout = Playout(match)
                if len(playout.moves) < at_least:
                    continue
                replay = playout.replay()
                with self.planted():
                    failing = verify(replay).version
                if failing and failing - 2 >= at_least:
                    yield replay
                continue
            with self.planted():
                playout = Playout(match)
                replay = playout.failure and len(playout.moves) >= at_least and playout.replay()
            if replay:
                yield replay


def crash(fact):
    raise KeyError("planted")


def named(name):
    return lambda fact: fact.card.endswith(name)


FAULTS = [
    Fault("dungeon-noob", "crash", "card_drawn", named("draw_1"), crash),
    Fault(
        "dungeon-noob",
        "number",
        "fight_settled",
        lambda f: f.name == "Orc",
        lambda f: [replace(f, needs=f.needs + 1)],
    ),
    Fault(
        "dungeon-noob",
        "invariant",
        "card_played",
        named("atk_4"),
        lambda f: [f, BelongingsLost(f.rule, f.seat, ("atk_4",), (), (), False)],
    ),
    Fault("dungeonquest", "crash", "card_drawn", named("trap/blade"), crash),
    Fault(
        "dungeonquest",
        "number",
        "tested",
        lambda f: f.rule == "DQ-26",
        lambda f: [replace(f, score=f.score + 1)],
    ),
    Fault("dungeonquest", "invariant", "card_resolved", named("naga"), lambda f: []),
    Fault("dungeon-fighter", "crash", "card_drawn", named("thorn_mail"), crash),
    Fault(
        "dungeon-fighter",
        "number",
        "monster_revealed",
        lambda f: f.monster == "hydra",
        lambda f: [replace(f, life=f.life - 1)],
    ),
    Fault(
        "dungeon-fighter",
        "invariant",
        "fight_won",
        lambda f: f.monster == "sphinx",
        lambda f: [replace(f, monster="giant")],
    ),
]
