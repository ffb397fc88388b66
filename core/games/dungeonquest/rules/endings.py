"""Nightfall, scoring and resigning: DQ-7, and DQ-72 to DQ-75."""

from dungeonlog.core.games.dungeonquest.facts.endings import LootScored, NightFell
from dungeonlog.core.games.dungeonquest.facts.heroes import HeroKilled, HeroResigned
from dungeonlog.core.games.dungeonquest.facts.monsters import KeeperChanged
from dungeonlog.core.games.dungeonquest.rules import dice, duels, fights, monsters, solo, wounds
from dungeonlog.core.games.dungeonquest.rules.steps import QuestPlay
from dungeonlog.rules import GameEnded, Result, clockwise


def nightfall(play: QuestPlay) -> None:
    play.emit(NightFell("DQ-7"))
    for seat, hero in enumerate(play.state.heroes):
        if hero.in_dungeon:
            wounds.remove(play, "DQ-7", seat)
            play.emit(HeroKilled("DQ-7", seat, "nightfall"))
    _score(play, "nightfall")


def end_if_empty(play: QuestPlay) -> bool:
    if not any(hero.in_dungeon for hero in play.state.heroes):
        _score(play, "dungeon_empty")
    return play.state.result is not None


def _score(play: QuestPlay, reason: str) -> None:
    state = play.state
    out = [
        seat
        for seat in clockwise(state.first_seat, state.seats)
        if state.heroes[seat].whereabouts == "left"
    ]
    hauls = {seat: [_value(play, seat, card) for card in state.heroes[seat].loot] for seat in out}
    ranks = {seat: (sum(haul), max(haul), len(haul)) for seat, haul in hauls.items()}
    winners = sorted(seat for seat in out if ranks[seat] == max(ranks.values()))
    if state.seats == 1 and not state.heroes[0].treasure:
        winners = []
    scores = tuple(sum(hauls.get(seat, ())) for seat in range(state.seats))
    play.emit(GameEnded("DQ-72", Result(tuple(winners), reason, scores)))


def _value(play: QuestPlay, seat: int, card: str) -> int:
    gold = dice.amount(play, "DQ-72", seat, "gold", play.state.pack.loot[card].n)
    play.emit(LootScored("DQ-72", seat, card, gold))
    return gold


def resign(play: QuestPlay, seat: int) -> None:
    fight = play.state.fight
    if fight and fight.monster and fight.seat == seat:
        fights.close(play, "DQ-75", "lost")
    wounds.remove(play, "DQ-74", seat)
    play.emit(HeroResigned("DQ-74", seat))
    if fight and fight.monster and fight.foe.seat == seat:
        _hand_over_monster(play)
    elif fight and not fight.monster and seat in (fight.seat, fight.foe.seat):
        duels.finish(play, "lost" if seat == fight.seat else "won")
    end_if_empty(play)


def _hand_over_monster(play: QuestPlay) -> None:
    fight = play.state.combat
    keeper, life = monsters.keeper_for(play.state, fight.seat), fights.token_of(fight).life
    if keeper is None:
        play.emit(KeeperChanged("DQ-75", None, life, (), None))
        solo.take_over(play)
    else:
        foe = fight.foe
        play.emit(KeeperChanged("DQ-75", keeper, life, foe.hand, foe.pick, seen_by=(keeper,)))
