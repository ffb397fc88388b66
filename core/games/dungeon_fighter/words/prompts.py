"""What the game waits for, by the type of the decision."""

from typing import NamedTuple

from dungeonlog.rules import N_


class Prompt(NamedTuple):
    """The view's few words, a sentence for everyone, and one for the player who decides."""

    brief: str
    told: str
    instruction: str


PROMPTS = {
    "choose_hero": Prompt(
        N_("choose a hero"), N_("{name} is to choose a hero."), N_("Choose a hero.")
    ),
    "choose_room": Prompt(
        N_("choose the next room"),
        N_("{name} is to choose the next room."),
        N_("Choose the next room."),
    ),
    "step_down": Prompt(
        N_("face this monster or step down"),
        N_("{name} is to say whether the party faces this monster."),
        N_("Face this monster, or step down."),
    ),
    "turn": Prompt(N_("take a turn"), N_("{name} is to take a turn."), N_("Take your turn.")),
    "report_throw": Prompt(
        N_("throw the die and report it"),
        N_("{name} is to throw the die and report it."),
        N_("Throw the die, and report how it fell."),
    ),
    "report_toss": Prompt(
        N_("toss the tile and report it"),
        N_("{name} is to toss the tile and report it."),
        N_("Toss the tile, and report how it fell."),
    ),
    "resolve_throw": Prompt(
        N_("resolve the throw"),
        N_("{name} is to choose what goes with the throw."),
        N_("Choose an ability or cards, or let the throw stand."),
    ),
    "discard_equipment": Prompt(
        N_("discard an equipment card"),
        N_("{name} is to choose the card that the monster breaks."),
        N_("Choose the card that the monster breaks."),
    ),
    "place_scar": Prompt(
        N_("cover an ability with a scar"),
        N_("{name} is to cover an ability with a scar."),
        N_("Cover an ability with a scar."),
    ),
    "shop": Prompt(
        N_("do the shopping"),
        N_("{name} is to shop for the party."),
        N_("Buy what the party can afford, or finish shopping."),
    ),
    "arrange": Prompt(
        N_("arrange the equipment"),
        N_("{name} is to share out the equipment."),
        N_("Share out the equipment."),
    ),
    "power_shop": Prompt(
        N_("buy power cards"), N_("{name} may buy power cards."), N_("Buy a power card, or finish.")
    ),
    "discard_power": Prompt(
        N_("discard an older power card"),
        N_("{name} is to discard an older power card."),
        N_("Discard an older power card."),
    ),
}
