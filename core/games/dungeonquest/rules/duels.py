"""Hero against hero: DQ-77 and DQ-78."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.facts.cards import LootShown, LootTaken
from dungeonlog.core.games.dungeonquest.facts.monsters import DuelBegan, Outcome
from dungeonlog.core.games.dungeonquest.model.actions import Go, TakeLoot
from dungeonlog.core.games.dungeonquest.model.board import TREASURE
from dungeonlog.core.games.dungeonquest.model.content import deck_of
from dungeonlog.core.games.dungeonquest.model.state import CORNERS, Corner, State, other
from dungeonlog.core.games.dungeonquest.rules import cards, combat, fights, moving, passages, wounds
from dungeonlog.core.games.dungeonquest.rules.steps import (
    Choice,
    InFight,
    OutlivesTurn,
    QuestPlay,
    Task,
    cut_short,
)
from dungeonlog.rules import distinct

DECISIVE_DAMAGE = 4


def begin(play: QuestPlay, seat: int, defender: int) -> None:
    play.emit(DuelBegan("DQ-77", seat, defender))
    play.then(combat.NextRound(seat))


def check_for_end(play: QuestPlay, beaten: Corner) -> None:
    state, fight = play.state, play.state.combat
    if len(fight.corner(beaten).damage) < DECISIVE_DAMAGE and not fights.hero_is_dead(
        state, beaten
    ):
        return
    winner, loser = fights.player_of(fight, other(beaten)), fights.player_of(fight, beaten)
    fights.drop_steps(play)
    cut_short(play, loser)
    if state.options.camouflage and (loot := state.heroes[loser].loot):
        play.emit(LootShown("DQ-86", loser, winner, loot, seen_by=tuple(sorted((winner, loser)))))
    play.then(Rob(winner, loser), EndDuel(winner), GiveWay(loser))


class Rob(Choice[TakeLoot], InFight, frozen=True, tag="rob"):
    """The winner of a duel takes a loot card from the loser."""

    rule: ClassVar[str] = "DQ-78"

    loser: int

    def offers(self, state: State) -> list[TakeLoot]:
        return [TakeLoot(card) for card in distinct(state.heroes[self.loser].loot)]

    def always_asked(self, state: State) -> bool:
        """Or others would learn that all the face-down cards are alike."""
        return state.options.camouflage and len(state.heroes[self.loser].loot) > 1

    def answer(self, play: QuestPlay, action: TakeLoot) -> None:
        kept = cards.loot_card(play.state, self.loser, action.card)
        seen_by = tuple(sorted((self.seat, self.loser))) if play.state.options.camouflage else None
        play.emit(
            LootTaken("DQ-78", self.seat, self.loser, deck_of(kept.card), kept, seen_by=seen_by)
        )


class EndDuel(Task, InFight, frozen=True, tag="end_duel"):
    """The duel ends, won by this seat."""

    def run(self, play: QuestPlay) -> None:
        finish(play, "won" if self.seat == play.state.combat.seat else "lost")


def finish(play: QuestPlay, outcome: Outcome) -> None:
    """Both damage stacks become wounds, for those who are still there to take them."""
    fight = play.state.combat
    fights.close(play, "DQ-78", outcome)
    for corner in CORNERS:
        seat = fights.player_of(fight, corner)
        if play.state.heroes[seat].in_dungeon:
            wounds.take(play, "DQ-78", seat, len(fight.corner(corner).damage), "duel")


class GiveWay(Choice[Go], OutlivesTurn, frozen=True, tag="give_way"):
    """After a duel, a hero gives way to an adjacent chamber."""

    rule: ClassVar[str] = "DQ-78"

    def offers(self, state: State) -> list[Go]:
        ways = passages.of_hero(state, self.seat)
        return [
            Go(to)
            for to in ways
            if state.chamber(to) and to not in TREASURE and not state.lurker(to)
        ]

    def answer(self, play: QuestPlay, action: Go) -> None:
        moving.enter_adjacent(play, "DQ-78", self.seat, action.to, encounter="none")
