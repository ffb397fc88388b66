"""How a Dungeon Noob pack plays between `greedy` bots. See docs/reference/dungeon-noob.md.

python -m tests.benchmarks.balance_dungeon_noob --games 200 --seats 2
"""

import subprocess
import sys
from argparse import ArgumentParser
from collections import Counter
from random import Random
from types import ModuleType

from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import CommittedDice
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.games.dungeon_noob.model.options import NoobOptions
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.benchmarks.sizes import size

GAINS = {"KeyTaken", "ItemTaken", "ChestSearched", "ThiefFreed", "CardStolen", "TileRevealed"}


def greedy_of(commit):
    """The bot as it was, playing by today's rules."""
    for name in ("paths", "greedy"):
        file = f"{commit}:core/games/dungeon_noob/bot/{name}.py"
        source = subprocess.check_output(["git", "show", file], text=True)
        source = source.replace("dungeonlog.core.games.dungeon_noob.bot.paths", "earlier_paths")
        module = sys.modules[f"earlier_{name}"] = ModuleType(f"earlier_{name}")
        exec(source, module.__dict__)
    return module.greedy


def play(seed, bots, pack):
    """The last state, the facts in order, and how many actions it took."""
    rng, draws = Random(seed), CommittedDice(str(seed).encode(), {})
    state = runner.start(RULESET, RULESET.initial(len(bots), NoobOptions(), pack), draws).state
    facts, actions = [], 0
    while not state.result:
        seat = state.turn.seat
        legal = runner.legal_actions(RULESET, state, seat)
        action = bots[seat](RULESET.view(state, Viewer(seat)), legal, rng)
        done = runner.act(RULESET, state, seat, action, draws)
        state, actions = done.state, actions + 1
        facts += done.facts
    return state, facts, actions


def shuttles(facts):
    """Whether a hero's moves ended on A, B, A and B, with no gain and no fight with Noob."""
    ends = {}
    for fact in facts:
        kind = type(fact).__name__
        if kind in GAINS or (kind == "FightBegan" and fact.monster == "N"):
            ends[fact.seat] = []
        elif kind == "Moved":
            cells = ends[fact.seat] = [*ends.get(fact.seat, [])[-3:], fact.path[-1]]
            if len(cells) == 4 and cells[:2] == cells[2:]:
                return True
    return False


def measures(state, facts):
    def first(kind):
        return next((fact for fact in facts if type(fact).__name__ == kind), None)

    won = state.result.reason == "noob_beaten"
    figures = {
        "Noob beaten": won,
        "a guild dies": bool(first("GuildDied")),
        "the thief is freed": bool(first("ThiefFreed")),
        "a card is stolen": bool(first("CardStolen")),
        "a bot shuttles": shuttles(facts),
    }
    if won:
        blow, guild, atk = facts[-2], state.guild, state.pack.sources["atk"]
        helped = blow.atk - guild.hearts - atk.heroes[guild.hero]
        figures["the first key wins"] = first("KeyTaken").seat == blow.seat
        figures["the final blow counts Atk from a card or item"] = helped > 0
        figures["it would have failed without"] = blow.total - helped < blow.needs
    return figures


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=size(200, tiny=2))
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--pack", default=RULESET.default_pack)
    parser.add_argument("--against", metavar="COMMIT", help="play each deal from both seats")
    args = parser.parse_args()
    pack, greedy = RULESET.packs[args.pack], RULESET.bot("greedy")
    seeds = range(args.seed, args.seed + args.games)
    if args.against:
        earlier = greedy_of(args.against)
        tables = enumerate([(greedy, earlier), (earlier, greedy)])
        wins = [
            seat in play(n, bots, pack)[0].result.winners for seat, bots in tables for n in seeds
        ]
        print(f"today's greedy wins {sum(wins)} of {len(wins)}")
        return
    totals, actions = Counter(), 0
    for seed in seeds:
        state, facts, taken = play(seed, [greedy] * args.seats, pack)
        totals.update({name: int(met) for name, met in measures(state, facts).items()})
        actions += taken
    for name, games in totals.items():
        print(f"{games / args.games:4.0%} {name}")
    print(f"{actions / args.games:4.0f} actions a game")


if __name__ == "__main__":
    main()
