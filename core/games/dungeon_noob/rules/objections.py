"""Why an action that is not listed is illegal, from what its seat can see."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_noob.model import actions
from dungeonlog.core.games.dungeon_noob.model.floor_plan import floor_plan
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Direction, Path
from dungeonlog.core.games.dungeon_noob.model.state import Phase, State
from dungeonlog.core.games.dungeon_noob.model.tiles import DOORS, LAVA
from dungeonlog.core.games.dungeon_noob.rules import dice, dungeon, hearts, moving, reach, supply
from dungeonlog.core.games.dungeon_noob.words.narrator import tr, trn
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS, PURPLE_KEY, noun_of
from dungeonlog.rules import N_, Refusal, illegal, series

_AWAITED: dict[Phase, tuple[str, str]] = {
    "choosing": ("DN-4", N_("The game has not begun: choose a hero.")),
    "rolling": ("DN-7", N_("The dice are not rolled yet: roll them.")),
    "moving": ("DN-7", N_("Your movement has not ended: move on, or stop.")),
    "placing": ("DN-24", N_("You have revealed a tile: lay it first.")),
    "fighting": ("DN-37", N_("The fight is not over: settle it.")),
    "ending": ("DN-7", N_("Your movement has ended: end the turn.")),
}


def objection(state: State, seat: int, action: actions.NoobAction) -> Refusal:
    turn = state.turn
    if state.guilds[seat].resigned:
        return illegal("DN-45", tr("Your guild has left the game, so you can only watch."))
    if seat != turn.seat:
        rule = "DN-4" if turn.phase == "choosing" else "DN-7"
        return illegal(rule, tr("It is another guild's turn. Wait for yours."))
    match action, turn.phase:
        case actions.ChooseHero(), "choosing":
            heroes = series(tr("{thing:the}", thing=noun_of(hero)) for hero in state.pack.heroes)
            return illegal(
                "DN-3", tr("There is no such hero. Choose among {heroes}.", heroes=heroes)
            )
        case actions.ChooseHero(), _:
            return _out_of_phase(
                state,
                "DN-6",
                tr("You choose only your first hero, and the others follow in order."),
            )
        case actions.PlayCard(card), _:
            return _to_card(state, card)
        case actions.Reroll(die), "moving" | "fighting":
            return _to_reroll(state, die)
        case actions.Reroll(), _:
            return _out_of_phase(state, "DN-11", tr("A die is rerolled just after its throw."))
        case actions.BuyHeart(), "moving":
            return _to_purchase(state)
        case actions.BuyHeart(), _:
            return _out_of_phase(state, "DN-17", tr("A heart is bought during the movement."))
        case actions.Move(to), "moving":
            return _to_move(state, to)
        case actions.Explore(direction), "moving":
            return _to_exploring(state, direction)
        case actions.Stop(), "moving":
            return _to_stopping(state)
        case actions.Move() | actions.Explore(), "fighting":
            return _out_of_phase(state, "DN-26", tr("Entering a monster's cell ends the movement."))
        case actions.PlaceTile(), "placing":
            legal = series(f"{rotation}°" for rotation in moving.rotations(state))
            return illegal(
                "DN-25",
                tr(
                    "Turned that way, the tile bars your step. It can be turned by: {angles}.",
                    angles=legal,
                ),
            )
        case actions.Steal(victim), "ending":
            return _to_theft(state, victim)
        case actions.Steal(), _:
            return _out_of_phase(state, "DN-36", tr("The thief acts at the end of your turn."))
        case _:
            return _out_of_phase(state, _AWAITED[turn.phase][0], tr("You cannot do that now."))


def _out_of_phase(state: State, rule: str, cause: str) -> Refusal:
    return illegal(rule, f"{cause} {tr(_AWAITED[state.turn.phase][1])}")


def _to_card(state: State, card: str) -> Refusal:
    if card not in state.guild.hand:
        return illegal("DN-8", tr("That card is not in your hand. Play one that is."))
    return EFFECTS[state.pack.card[card].effect].objection()


def _to_reroll(state: State, die: actions.Die) -> Refusal:
    throw = dice.dice_in_throw(state.turn)
    if not throw:
        return illegal("DN-11", tr("A pip has been spent, so the dice stand. Play on with them."))
    if die not in throw:
        if "red" in throw:
            return illegal("DN-11", tr("In a fight, only the red die can be rerolled."))
        return illegal(
            "DN-11", tr("The red die is not in this throw. Reroll the green or the black.")
        )
    return illegal("DN-10", tr("You have no reroll left. Play a Roll card, or keep the dice."))


def _to_purchase(state: State) -> Refusal:
    turn = state.turn
    if turn.bought_heart:
        return illegal("DN-16", tr("You have bought a heart this turn. Buy the next in another."))
    if supply.hearts_left(state) == 0:
        return illegal("DN-49", tr("The guilds hold every heart card. Wait until one is lost."))
    if not hearts.may_buy_heart(state):
        return illegal(
            "DN-17", tr("A guild holds {n} hearts at most. Keep your pips.", n=hearts.MAX_HEARTS)
        )
    detail = tr(
        "This heart costs {price} action points. After your AP bonuses, pay exactly {due} from "
        "the pips that you have left: green {green} and black {black}.",
        price=hearts.heart_price(state.guild),
        due=hearts.pips_for_heart(state),
        green=turn.green_left,
        black=turn.black_left,
    )
    return illegal("DN-16", detail)


def _to_move(state: State, to: Cell) -> Refusal:
    plan, hero = floor_plan(state.tiles), reach.walker(state)
    square = plan.square(to)
    if square is None:
        return illegal("DN-24", tr("No face-up tile has that cell. Walk to an edge and explore."))
    if to == hero.at:
        return illegal("DN-18", tr("You are on that cell. Choose another, or stop."))
    if square.ground == LAVA:
        return illegal("DN-18", tr("That cell is lava. Choose another."))
    if plan.is_taken(to, hero):
        return illegal("DN-22", tr("Another hero is on that cell. Stop short of it, or go round."))
    # Lift one hindrance after another: the one that opens a way is the cause.
    steps = dice.steps_left(state)
    fearless = replace(hero, halts=frozenset())
    if to in plan.paths(fearless, steps) or to in plan.paths(fearless).keys() - plan.paths(hero):
        return illegal("DN-26", tr("A monster is in the way. Move onto it and fight, or go round."))
    alone = replace(hero, others=())
    if to in plan.paths(alone, steps) or (
        to not in plan.paths(hero) and to in plan.paths(replace(fearless, others=()))
    ):
        return illegal("DN-22", tr("Another hero is in the way. Go round, or wait a turn."))
    if path := plan.paths(hero).get(to):
        far = trn(
            "That cell is {n} step away, and you have {left} left. Choose a nearer one, or stop.",
            "That cell is {n} steps away, and you have {left} left. Choose a nearer one, or stop.",
            len(path),
            left=steps,
        )
        return illegal("DN-12", far)
    if path := plan.paths(replace(fearless, locks=frozenset(), others=())).get(to):
        return illegal("DN-20", _locked(state, path))
    if square.ground != dungeon.square_at(state, hero.at).ground:
        return illegal("DN-19", tr("No stairs lead to that cell from here. Choose another."))
    return illegal("DN-18", tr("No chain of steps leads to that cell from here. Choose another."))


def _to_stopping(state: State) -> Refusal:
    owed = trn(
        "Moves are exact in this game. Take {n} more step before you stop.",
        "Moves are exact in this game. Take {n} more steps before you stop.",
        dice.steps_owed(state),
    )
    return illegal("DN-47", owed)


def _locked(state: State, path: Path) -> str:
    hero = reach.walker(state)
    for cell in path:
        feature = dungeon.square_at(state, cell).feature
        if hero.is_barred(cell, feature):
            key = KEYS[DOORS[feature]] if feature in DOORS else PURPLE_KEY
            return tr("The way there is locked. Fetch {key:the}.", key=key)
    return tr("The way there is locked. Fetch a key for each door.")


def _to_exploring(state: State, direction: Direction) -> Refusal:
    if direction in moving.unexplored_directions(state):
        return illegal("DN-25", tr("Exploring takes a step, and you have none left. Stop here."))
    return illegal(
        "DN-24", tr("No face-down tile lies one step that way. Walk to the edge of one.")
    )


def _to_theft(state: State, victim: int) -> Refusal:
    turn, guilds = state.turn, state.guilds
    if state.thief != turn.seat:
        return illegal("DN-35", tr("Your guild does not have the thief. Free him from the jail."))
    if turn.stole:
        return illegal("DN-36", tr("The thief has stolen this turn. End the turn."))
    if not turn.took_a_step:
        return illegal("DN-27", tr("A hero who rests steals nothing. End the turn."))
    if victim in range(len(guilds)) and guilds[victim].at.touches(state.guild.at):
        return illegal("DN-36", tr("That guild has no card in hand. Rob another, or end the turn."))
    return illegal(
        "DN-36", tr("That guild's hero is not next to yours. Rob one who is, or end the turn.")
    )
