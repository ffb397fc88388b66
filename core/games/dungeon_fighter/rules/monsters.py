"""Which monster comes next, and peeking at it: DF-28, DF-70, DF-80, DF-81 and DF-124."""

from dungeonlog.core.games.dungeon_fighter.facts.monsters import MonsterRevealed, Peeked
from dungeonlog.core.games.dungeon_fighter.model.content import Monster
from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay, player_of
from dungeonlog.rules import Pile


def next_level(state: State) -> int | None:
    """The lowest whose pile is not empty."""
    for level, pile in enumerate(state.piles, 1):
        if pile.size:
            return level
    return None


def could_be_on_top(state: State, unseen: Pile) -> Pile:
    new = [c for c in unseen if state.pack.monster[c].fire] if state.options.showcase else []
    return tuple(new) or unseen


def bosses(state: State) -> Pile:
    return state.pack.box[state.options.fire].monsters["boss"]


def _top_of(play: FighterPlay, level: int) -> Monster:
    state, pile = play.state, play.state.piles[level - 1]
    if pile.top or not pile.unknown:
        return state.pack.monster[pile.top or pile.bottom[0]]
    return state.pack.monster[play.pick(f"monster_{level}", could_be_on_top(state, pile.unseen))]


def _boss(play: FighterPlay) -> Monster:
    state = play.state
    return state.pack.monster[state.boss or play.pick("boss", bosses(state))]


def reveal_next(play: FighterPlay, rule: str) -> None:
    if level := next_level(play.state):
        monster = _top_of(play, level)
        play.emit(MonsterRevealed(rule, level, monster.id, monster.name, monster.life))


def reveal_boss(play: FighterPlay) -> None:
    boss = _boss(play)
    play.emit(MonsterRevealed("DF-62", None, boss.id, boss.name, boss.life))


def peek(play: FighterPlay, hero: int, level: int | None) -> None:
    """At a level's pile, or else at the boss. Only the hero's player sees it (DF-125)."""
    seat = player_of(play.state, hero)
    monster = _top_of(play, level) if level else _boss(play)
    play.emit(Peeked("DF-80", seat, level, monster.id, monster.name, seen_by=(seat,)))
