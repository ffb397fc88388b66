"""What a duel and a fight with a monster share: who plays each side, and how it ends."""

from dungeonlog.core.games.dungeonquest.facts.monsters import FightEnded, Outcome
from dungeonlog.core.games.dungeonquest.model.state import Corner, Fight, State, Token
from dungeonlog.core.games.dungeonquest.rules.steps import InFight, QuestPlay


def player_of(fight: Fight, corner: Corner) -> int:
    seat = fight.corner(corner).seat
    if seat is None:
        raise LookupError("nobody plays the monster")
    return seat


def hero_is_dead(state: State, corner: Corner) -> bool:
    """Whether a hero's damage stack, with his earlier wounds, reaches his life."""
    seat = player_of(state.combat, corner)
    wounds = state.heroes[seat].wounds + len(state.combat.corner(corner).damage)
    return wounds >= state.sheet(seat).life


def token_of(fight: Fight) -> Token:
    if fight.monster is None:
        raise LookupError("a duel has no monster")
    return fight.monster.token


def monster_is_dead(fight: Fight) -> bool:
    return len(fight.foe.damage) + fight.hurt >= token_of(fight).life


def close(play: QuestPlay, rule: str, outcome: Outcome) -> None:
    """A monster that was not beaten stays, if it is above ground and the chamber has no other."""
    state, fight = play.state, play.state.combat
    hero = state.heroes[fight.seat]
    has_room = hero.whereabouts == "inside" and not state.lurker(hero.at)
    stays = fight.monster is not None and outcome in ("lost", "escaped") and has_room
    play.emit(FightEnded(rule, fight.seat, outcome, stays))
    drop_steps(play)


def drop_steps(play: QuestPlay) -> None:
    play.agenda[:] = [step for step in play.agenda if not isinstance(step, InFight)]
