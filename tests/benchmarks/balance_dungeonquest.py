"""How deadly a DungeonQuest pack is, and how it is won. See docs/reference/dungeonquest.md."""

import argparse
import runpy
from collections import Counter
from random import Random

from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import CommittedDice, dice_key, secret_from_seed
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.games.dungeonquest.bot.greedy import greedy
from dungeonlog.core.games.dungeonquest.model.actions import Move
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions
from dungeonlog.core.games.dungeonquest.ruleset import DEFAULT_PACK, PACKS, RULESET
from tests.benchmarks.sizes import size


def last_state(pack, bots, seed, moves=None):
    """`moves` gets, by seat, the cell that each of its moves made for."""
    dice, rng = CommittedDice(dice_key(secret_from_seed(seed), [""] * len(bots)), {}), Random(seed)
    state = runner.start(RULESET, RULESET.initial(len(bots), QuestOptions(), pack), dice).state
    while not state.result:
        seat = runner.awaited(RULESET, state)[0]
        actions = runner.legal_actions(RULESET, state, seat)
        action = bots[seat](RULESET.view(state, Viewer(seat)), actions, rng)
        if moves is not None and isinstance(action, Move):
            moves[seat].append(action.to)
        state = runner.act(RULESET, state, seat, action, dice).state
    return state


def shuttles(cells):
    """Whether it went to and fro three times running."""
    runs = (cells[n : n + 6] for n in range(len(cells) - 5))
    return any(run[0] != run[1] and run == run[:2] * 3 for run in runs)


def balance(pack, seeds):
    count = Counter()
    for seed in seeds:
        moves = [[], [], [], []]
        state = last_state(pack, [greedy] * 4, str(seed), moves)
        count["shuttled"] += sum(map(shuttles, moves))
        count["heroes"] += 4
        count["got out"] += sum(hero.whereabouts == "left" for hero in state.heroes)
        count["winners"] += len(state.result.winners)
        count["robbed"] += sum(bool(state.heroes[seat].treasure) for seat in state.result.winners)
    for part, whole in (("got out", "heroes"), ("robbed", "winners"), ("shuttled", "heroes")):
        print(f"{part}: {count[part]} of {count[whole]} {whole}", end=" ")
        print(f"({count[part] / max(count[whole], 1):.0%})")


def against(rival, pack, seeds):
    """Two seats each, which alternate."""
    wins = Counter()
    for seed in seeds:
        bots = [greedy, rival, greedy, rival][:: 1 if seed % 2 else -1]
        wins.update(bots[seat] for seat in last_state(pack, bots, str(seed)).result.winners)
    print(f"wins: {wins[greedy]} for greedy, {wins[rival]} for its rival")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", choices=PACKS, default=DEFAULT_PACK)
    parser.add_argument("--games", type=int, default=size(400, tiny=2))
    parser.add_argument("--seed", type=int, default=1, help="that of the first game")
    parser.add_argument("--against", metavar="FILE", help="another version of bot/greedy.py")
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.games)
    if args.against:
        against(runpy.run_path(args.against)["greedy"], PACKS[args.pack], seeds)
    else:
        balance(PACKS[args.pack], seeds)
