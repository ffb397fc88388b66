"""A dead hero's player serves the dragon: DQ-79 to DQ-81."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.effects.effects import Monster, Shuffle
from dungeonlog.core.games.dungeonquest.facts.cards import CardResolved
from dungeonlog.core.games.dungeonquest.facts.monsters import ServantActed, TokenPlaced
from dungeonlog.core.games.dungeonquest.facts.turns import Waited
from dungeonlog.core.games.dungeonquest.model import actions as do
from dungeonlog.core.games.dungeonquest.model.board import TOWERS, TREASURE, Cell, neighbours
from dungeonlog.core.games.dungeonquest.model.state import State, Token
from dungeonlog.core.games.dungeonquest.rules import cards, monsters, passages
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, QuestPlay
from dungeonlog.rules import clockwise, distinct


def _steps(state: State) -> list[do.MoveMonster]:
    several = len(state.lurkers) > 1
    return [
        do.MoveMonster(lurker.cell, to)
        for lurker in state.lurkers
        if not (several and lurker.just_moved)
        for to in passages.from_cell(state, lurker.cell)
        if _has_room(state, to)
    ]


def _has_room(state: State, cell: Cell) -> bool:
    return bool(state.chamber(cell)) and cell not in (*TOWERS, *TREASURE) and not state.lurker(cell)


def _monster_on(state: State, card: str) -> str | None:
    return next((e.kind for e in state.pack.card[card].effects if isinstance(e, Monster)), None)


def _additions(state: State) -> list[do.AddMonster]:
    stock = state.stock("dungeon")
    if len(state.lurkers) >= sum(hero.in_dungeon for hero in state.heroes):
        return []
    if not any(_monster_on(state, card) for card in distinct(stock.cards + stock.discards)):
        return []
    return [do.AddMonster(c) for tower in TOWERS for c in neighbours(tower) if _has_room(state, c)]


class Serve(Choice[do.MoveMonster | do.AddMonster | do.Wait], frozen=True, tag="serve"):
    """A servant moves a monster, adds one, or waits."""

    rule: ClassVar[str] = "DQ-79"

    def offers(self, state: State) -> list[do.MoveMonster | do.AddMonster | do.Wait]:
        return [*_steps(state), *_additions(state), do.Wait()]

    def answer(self, play: QuestPlay, action: do.MoveMonster | do.AddMonster | do.Wait) -> None:
        play.emit(ServantActed("DQ-79", self.seat))
        match action:
            case do.MoveMonster(origin, to):
                token = monsters.token_at(play.state, origin)
                _place(play, self.seat, token, origin, to, moved=True)
            case do.AddMonster(cell):
                _add(play, self.seat, cell)
            case do.Wait():
                play.emit(Waited("DQ-79", self.seat))


def _draw_until_monster(play: QuestPlay, seat: int) -> str | None:
    drawn: list[str] = []
    shuffle = kind = None
    while not kind and (card := cards.take(play, "DQ-80", seat, "dungeon")):
        kind = _monster_on(play.state, card)
        if kind or shuffle or Shuffle() not in play.state.pack.card[card].effects:
            drawn.append(card)
        else:
            _discard(play, seat, drawn)
            cards.remake(play, "DQ-80", "dungeon")
            shuffle, drawn = card, []
    _discard(play, seat, drawn)
    if shuffle:
        play.emit(CardResolved("DQ-80", seat, shuffle, "deck"))
    return kind


def _discard(play: QuestPlay, seat: int, drawn: list[str]) -> None:
    for card in drawn:
        play.emit(CardResolved("DQ-80", seat, card, "discards"))


def _add(play: QuestPlay, seat: int, cell: Cell) -> None:
    kind = _draw_until_monster(play, seat)
    if kind and (token := monsters.draw_token(play, kind)):
        _place(play, seat, token, None, cell)
    elif kind:
        play.then(FetchForServant(seat, kind, cell))


class FetchForServant(Choice[do.TakeToken], frozen=True, tag="fetch_for_servant"):
    """A servant takes the token for a new monster from the board."""

    rule: ClassVar[str] = "DQ-80"

    kind: str
    cell: Cell

    def offers(self, state: State) -> list[do.TakeToken]:
        return monsters.tokens_on_board(state, self.kind)

    def answer(self, play: QuestPlay, action: do.TakeToken) -> None:
        _place(play, self.seat, monsters.token_at(play.state, action.cell), action.cell, self.cell)


def _place(
    play: QuestPlay,
    seat: int,
    token: Token,
    origin: Cell | None,
    cell: Cell,
    *,
    moved: bool = False,
) -> None:
    rule = "DQ-79" if moved else "DQ-80"
    play.emit(TokenPlaced(rule, token.kind, token.life, origin, cell, moved, seen_by=()))
    present = passages.occupants(play.state, cell)
    if prey := [other for other in clockwise(seat, play.state.seats) if other in present]:
        monsters.meet(play, prey[0], token, cell, servant=seat)
