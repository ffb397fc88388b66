"""Attacking a monster, or escaping it: DQ-46, DQ-47 and DQ-48."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.facts.monsters import EscapeCardDrawn
from dungeonlog.core.games.dungeonquest.model.actions import Attack, Escape
from dungeonlog.core.games.dungeonquest.model.board import PORTCULLIS
from dungeonlog.core.games.dungeonquest.model.content import PowerCard
from dungeonlog.core.games.dungeonquest.model.state import CORNERS, Corner, State
from dungeonlog.core.games.dungeonquest.rules import combat, fights, monsters, moving, wounds
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, InFight, QuestPlay, cut_short


def may_escape(state: State, seat: int) -> bool:
    hero = state.heroes[seat]
    if hero.held_by or hero.stuck:
        return False
    if hero.whereabouts == "below":
        return True
    barred = PORTCULLIS in state.chamber_of(seat).sides
    return hero.way_back is not None and not barred


class AttackOrEscape(Choice[Attack | Escape], InFight, frozen=True, tag="attack_or_escape"):
    """The hero attacks the monster, or tries to escape."""

    rule: ClassVar[str] = "DQ-46"

    def offers(self, state: State) -> list[Attack | Escape]:
        return [Attack(), Escape()] if may_escape(state, self.seat) else [Attack()]

    def answer(self, play: QuestPlay, action: Attack | Escape) -> None:
        play.then(combat.NextRound(self.seat))
        if isinstance(action, Attack):
            return
        own, theirs = (draw_escape_card(play, corner) for corner in CORNERS)
        if own.escape < theirs.escape:
            kind = fights.token_of(play.state.combat).kind
            wounds.take(play, "DQ-47", self.seat, theirs.damage, kind)
        else:
            escape(play, "DQ-48")


def draw_escape_card(play: QuestPlay, corner: Corner) -> PowerCard:
    fighter = play.state.combat.corner(corner)
    drawn = play.pick(f"{corner}_power", fighter.powers, fighter.seat)
    card = play.state.pack.power_card[drawn]
    play.emit(EscapeCardDrawn("DQ-47", corner, card.id, card.escape))
    return card


def escape(play: QuestPlay, rule: str) -> None:
    seat = play.state.combat.seat
    hero = play.state.heroes[seat]
    monsters.finish(play, rule, "escaped")
    cut_short(play, seat)
    if hero.whereabouts == "inside" and hero.way_back:
        moving.enter_adjacent(play, rule, seat, hero.way_back, encounter="owed")
