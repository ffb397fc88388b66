"""The decisions: which actions are legal, and the rule that carries each one out."""

from itertools import starmap
from typing import assert_never

from dungeonlog.core.games.dungeon_noob.model.actions import (
    BuyHeart,
    ChooseHero,
    EndTurn,
    Explore,
    Move,
    NoobAction,
    PlaceTile,
    PlayCard,
    Reroll,
    Roll,
    SettleFight,
    Steal,
    Stop,
)
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.rules import (
    cards,
    dice,
    fights,
    hearts,
    moving,
    reach,
    setup,
    stopping,
    turns,
)
from dungeonlog.rules import Play


def legal_actions(state: State, seat: int) -> list[NoobAction]:
    """The plain action of the phase comes first: roll, stop, settle the fight, end the turn."""
    if seat != state.turn.seat:
        return []
    actions = _of_the_phase(state)
    if (throw := dice.dice_in_throw(state.turn)) and dice.rerolls_left(state):
        actions += map(Reroll, throw)
    if state.guild.hand:
        actions += map(PlayCard, cards.playable(state))
    return actions


def _of_the_phase(state: State) -> list[NoobAction]:
    match state.turn.phase:
        case "choosing":
            return [ChooseHero(hero.id) for hero in state.pack.heroes]
        case "rolling":
            return [Roll()]
        case "moving":
            purchases = starmap(BuyHeart, hearts.heart_payments(state))
            steps = _steps(state)
            if steps and dice.steps_owed(state):
                return [*steps, *purchases]
            return [Stop(), *steps, *purchases]
        case "placing":
            return [PlaceTile(rotation) for rotation in moving.rotations(state)]
        case "fighting":
            return [SettleFight()]
        case "ending":
            return [EndTurn(), *map(Steal, cards.victims(state))]


def _steps(state: State) -> list[NoobAction]:
    steps = dice.steps_left(state)
    if not steps:
        return []
    directions = moving.unexplored_directions(state)
    return [*map(Move, reach.destinations(state, steps)), *map(Explore, directions)]


def decide(play: Play[State], seat: int, action: NoobAction) -> None:
    match action:
        case ChooseHero(hero):
            setup.choose_hero(play, hero)
        case Roll():
            dice.roll(play)
        case Reroll(die):
            dice.reroll(play, die)
        case PlayCard(card):
            cards.play_card(play, card)
        case BuyHeart(green, black):
            hearts.buy_heart(play, green, black)
        case Move(to):
            moving.move(play, to)
        case Explore(direction):
            moving.explore(play, direction)
        case PlaceTile(rotation):
            moving.place_tile(play, rotation)
        case Stop():
            stopping.stop(play)
        case SettleFight():
            fights.settle(play)
        case Steal(victim):
            cards.steal(play, victim)
        case EndTurn():
            turns.end_turn(play)
        case _:
            assert_never(action)
