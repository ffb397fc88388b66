"""Why an action that is not listed is illegal, from what its seat can see."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.actions import (
    BuyHeart,
    ChooseHero,
    Die,
    Explore,
    Move,
    NoobAction,
    PlaceTile,
    PlayCard,
    Reroll,
    Steal,
)
from dungeonlog.core.games.dungeon_noob.floor_plan import floor_plan
from dungeonlog.core.games.dungeon_noob.geometry import Cell, Direction, Path
from dungeonlog.core.games.dungeon_noob.rules import dice, dungeon, hearts, moving, reach
from dungeonlog.core.games.dungeon_noob.state import Phase, State
from dungeonlog.core.games.dungeon_noob.tiles import DOORS, LAVA
from dungeonlog.rules import Refusal, illegal, type_of

_AWAITED: dict[Phase, tuple[str, str]] = {
    "choosing": ("DN-4", "The game has not begun: post `choose_hero`."),
    "rolling": ("DN-7", "The dice are not rolled yet: post `roll`."),
    "moving": ("DN-7", "The movement has not ended: move on, or post `stop`."),
    "placing": ("DN-24", "The revealed tile must be laid first: post `place_tile`."),
    "fighting": ("DN-37", "The fight is not over: post `settle_fight`."),
    "ending": ("DN-7", "The movement has ended and the cell is resolved: post `end_turn`."),
}


def objection(state: State, seat: int, action: NoobAction) -> Refusal:
    turn = state.turn
    if state.guilds[seat].resigned:
        return illegal("DN-45", "Your guild has resigned, so it can only watch.")
    if seat != turn.seat:
        rule = "DN-4" if turn.phase == "choosing" else "DN-7"
        return illegal(rule, f"It is the turn of seat {turn.seat}. Wait for yours.")
    match action, turn.phase:
        case ChooseHero(), "choosing":
            return illegal("DN-3", f"No such hero. Choose from {', '.join(state.pack.hero)}.")
        case ChooseHero(), _:
            return _out_of_phase(state, "DN-6", "Heroes take over in order after the setup.")
        case PlayCard(card), _:
            return _to_card(state, card)
        case Reroll(die), "moving" | "fighting":
            return _to_reroll(state, die)
        case Reroll(), _:
            return _out_of_phase(state, "DN-11", "A die is rerolled just after its throw.")
        case BuyHeart(), "moving":
            return _to_purchase(state)
        case BuyHeart(), _:
            return _out_of_phase(state, "DN-17", "A heart is bought during the movement.")
        case Move(to), "moving":
            return _to_move(state, to)
        case Explore(direction), "moving":
            return _to_exploring(state, direction)
        case Move() | Explore(), "fighting":
            return _out_of_phase(state, "DN-26", "Entering a monster's cell ends the movement.")
        case PlaceTile(), "placing":
            legal = ", ".join(map(str, moving.rotations(state)))
            return illegal("DN-25", f"Turned so, the tile bars your step. Turn it by {legal}.")
        case Steal(victim), "ending":
            return _to_theft(state, victim)
        case Steal(), _:
            return _out_of_phase(state, "DN-36", "The thief acts once the cell is resolved.")
        case _:
            return _out_of_phase(state, _AWAITED[turn.phase][0], f"No `{type_of(action)}` now.")


def _out_of_phase(state: State, rule: str, cause: str) -> Refusal:
    return illegal(rule, f"{cause} {_AWAITED[state.turn.phase][1]}")


def _to_card(state: State, card: str) -> Refusal:
    if card not in state.guild.hand:
        return illegal("DN-8", "That card is not in your hand. Play one that is, by its id.")
    match state.pack.card[card].effect:
        case "lottery":
            return illegal("DN-34", "Keep the lottery until a movement ends on an empty chest.")
        case "draw":
            return illegal("DN-33", "A Draw card is played before the movement ends. Keep it.")
        case "ap":
            return illegal("DN-17", "No heart can be bought for the rest of this turn. Keep it.")
        case _:
            return illegal("DN-8", "That card can no longer act this turn. Keep it for another.")


def _to_reroll(state: State, die: Die) -> Refusal:
    throw = dice.dice_in_throw(state.turn)
    if not throw:
        return illegal("DN-11", "A pip has been spent, so the dice stand. Play on with them.")
    if die not in throw:
        return illegal("DN-11", f"That die is not in this throw. Name {' or '.join(throw)}.")
    return illegal("DN-10", "You have no reroll left. Play a Roll card, or keep the dice.")


def _to_purchase(state: State) -> Refusal:
    turn = state.turn
    if turn.bought_heart:
        return illegal("DN-16", "You have bought a heart this turn. Buy the next in another.")
    if not hearts.may_buy_heart(state):
        return illegal(
            "DN-17", f"A guild holds {hearts.MAX_HEARTS} hearts at most. Keep your pips."
        )
    return illegal(
        "DN-16",
        f"This heart costs {hearts.heart_price(state.guild)} AP. After your AP bonuses, pay "
        f"exactly {hearts.pips_for_heart(state)} from the {turn.green_left} green and "
        f"{turn.black_left} black pips that you have left.",
    )


def _to_move(state: State, to: Cell) -> Refusal:
    plan, hero = floor_plan(state.tiles), reach.walker(state)
    square = plan.square(to)
    if square is None:
        return illegal("DN-24", "No face-up tile has that cell. Walk to an edge and `explore`.")
    if to == hero.at:
        return illegal("DN-18", "You are on that cell. Name another, or post `stop`.")
    if square.ground == LAVA:
        return illegal("DN-18", "That cell is lava. Name another.")
    if plan.is_taken(to, hero):
        return illegal("DN-22", "Another hero is on that cell. Stop short of it, or go past.")
    # Lift one hindrance after another: the one that opens a way is the cause.
    steps = dice.steps_left(state)
    fearless = replace(hero, halts=frozenset())
    if to in plan.paths(fearless, steps) or to in plan.paths(fearless).keys() - plan.paths(hero):
        return illegal("DN-26", "A monster is in the way. Move onto it and fight, or go round.")
    if path := plan.paths(hero).get(to):
        far = f"That cell is too far: the way takes {len(path)}, and you have {steps} steps left."
        return illegal("DN-12", f"{far} Name a nearer one, or post `stop`.")
    if path := plan.paths(replace(fearless, locks=frozenset())).get(to):
        return illegal("DN-20", f"The way there is locked. Fetch {_missing_key(state, path)}.")
    if square.ground != dungeon.square_at(state, hero.at).ground:
        return illegal("DN-19", "No stairs lead to that cell from here. Name another.")
    return illegal("DN-18", "No chain of steps leads to that cell from here. Name another.")


def _missing_key(state: State, path: Path) -> str:
    hero = reach.walker(state)
    for cell in path:
        feature = dungeon.square_at(state, cell).feature
        if hero.is_barred(cell, feature):
            return f"the {DOORS.get(feature, 'purple')} key"
    return "a key for each door"


def _to_exploring(state: State, direction: Direction) -> Refusal:
    if direction in moving.unexplored_directions(state):
        return illegal("DN-25", "Exploring takes a step, and you have none left. Post `stop`.")
    return illegal("DN-24", "No face-down tile lies one step that way. Walk to the edge of one.")


def _to_theft(state: State, victim: int) -> Refusal:
    turn, guilds = state.turn, state.guilds
    if state.thief != turn.seat:
        return illegal("DN-35", "Your guild does not have the thief. Free him from the jail.")
    if turn.stole:
        return illegal("DN-36", "The thief has stolen this turn. Post `end_turn`.")
    if not turn.took_a_step:
        return illegal("DN-27", "A hero who rests steals nothing. Post `end_turn`.")
    if victim in range(len(guilds)) and guilds[victim].at.touches(state.guild.at):
        return illegal("DN-36", "That guild has no card in hand. Rob another, or end the turn.")
    return illegal("DN-36", "No hero of that seat is next to yours. Name the seat of one who is.")
