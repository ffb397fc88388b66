"""What a seat sees of the game: everything but the cards that another has peeked at."""

from collections.abc import Iterable

from dungeonlog.core.games.dungeon_fighter.model import view as shown
from dungeonlog.core.games.dungeon_fighter.model.content import Style
from dungeonlog.core.games.dungeon_fighter.model.state import Fight, Hero, MonsterPile, State
from dungeonlog.core.games.dungeon_fighter.rules import hits, throwing, tosses
from dungeonlog.core.games.dungeon_fighter.rules.steps import PartyChoice, player_of
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.core.games.dungeon_fighter.words.prompts import PROMPTS
from dungeonlog.rules import Viewer, agenda, distinct, type_of

WORKED_OUT = ("/heroes/*/player", "/fight/styles", "/fight/dice", "/fight/throw/styles")


def view(state: State, viewer: Viewer) -> shown.FighterView:
    # Most lists of cards are empty, and a comprehension costs a call even then.
    pack, offer = state.pack, state.offer
    sees_boss = state.boss_revealed or viewer.sees(*state.boss_peeked_by)
    return shown.FighterView(
        options=state.options,
        decision=None if state.result else _decision(state),
        heroes=[_hero(state, seat, hero) for seat, hero in enumerate(state.heroes)],
        leader=state.leader,
        starter=state.starter,
        treasury=state.treasury,
        maps=[shown.MapView(name, pack.rooms[name], pack.corridors[name]) for name in state.maps],
        path=state.path,
        fight=_fight(state, state.fight) if state.fight else None,
        last_throw=state.last_throw,
        piles=[_pile(state, pile, viewer) for pile in state.piles],
        boss=pack.monster[state.boss] if state.boss and sees_boss else None,
        boss_peeked_by=state.boss_peeked_by,
        beaten=state.beaten,
        pool=[pack.card[card] for card in state.pool] if state.pool else [],
        offer=[pack.card[card] for card in offer if card in pack.card] if offer else [],
        power_offer=[pack.power[card] for card in offer if card in pack.power] if offer else [],
        equipment_deck=len(state.equipment.cards),
        equipment_discards=state.equipment.discards,
        power_deck=len(state.power.cards),
        power_discards=state.power.discards,
    )


def _decision(state: State) -> shown.DecisionView:
    decision = agenda.pending(state.agenda)[0]
    seat = state.leader if isinstance(decision, PartyChoice) else decision.seat
    tile = decision.tile if isinstance(decision, tosses.TellToss) else None
    kind = type_of(decision)
    return shown.DecisionView(kind, seat, decision.rule, tr(PROMPTS[kind].brief), tile)


def _hero(state: State, seat: int, hero: Hero) -> shown.HeroView:
    pack = state.pack
    return shown.HeroView(
        sheet=pack.hero[hero.id] if hero.id else None,
        player=player_of(state, seat) if len(state.resigned) < len(state.heroes) else None,
        life=hero.life,
        max_life=hero.max_life,
        scars=hero.scars,
        eliminated=hero.eliminated,
        burn=hero.burn,
        equipment=[pack.card[card] for card in hero.equipment] if hero.equipment else [],
        powers=[pack.power[card] for card in hero.powers] if hero.powers else [],
        charmed=[pack.monster[card] for card in hero.charmed] if hero.charmed else [],
    )


def _fight(state: State, fight: Fight) -> shown.FightView:
    def in_words(styles: Iterable[str | None]) -> list[Style]:
        return [state.pack.style[style] for style in styles if style]

    throw = hits.declared(state) if fight.declared else None
    carried = () if fight.active is None else state.heroes[fight.active].equipment
    return shown.FightView(
        monster=state.monster,
        life=fight.life,
        burn=fight.burn,
        active=fight.active,
        styles=in_words(hits.required_styles(state, ())),
        weapon_styles=in_words(distinct([state.pack.card[card].style for card in carried])),
        dice=throwing.available_colours(state),
        recalled=fight.recalled,
        tiles=fight.tiles,
        track=fight.track,
        toad=fight.toad,
        song=fight.song,
        beer=fight.beer,
        charmer=fight.charmer,
        thefts=fight.thefts,
        throw=shown.ThrowView(
            throw.die, throw.weapons, throw.aim, in_words(throw.styles), state.pack.faces[throw.die]
        )
        if throw
        else None,
    )


def _pile(state: State, pile: MonsterPile, viewer: Viewer) -> shown.PileView:
    top = state.pack.monster[pile.top] if pile.top and viewer.sees(*pile.peeked_by) else None
    return shown.PileView(pile.size, top, pile.peeked_by, pile.bottom)
