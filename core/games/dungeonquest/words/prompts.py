"""The words for each decision, by its tag."""

from collections.abc import Sequence
from typing import NamedTuple

from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator, fighter_of
from dungeonlog.rules import N_, numbered


class Prompt(NamedTuple):
    heading: str
    """A view's `prompt`."""
    instruction: str
    waiting: str
    """For everyone. `{name}` decides."""
    for_monster: str | None = None
    """In place of `waiting`, where `{name}` decides for `{monster}`."""


_FETCH = Prompt(
    N_("take a monster token from the board"),
    N_("Take a token of that monster from the board."),
    N_("{name} is to take the monster's token from the board, as the pool has none."),
)
PROMPTS = {
    "fetch_monster": _FETCH,
    "fetch_for_servant": _FETCH,
    "take_tower": Prompt(
        N_("choose a tower room"),
        N_("Choose a free tower room."),
        N_("{name} is to choose a tower room to start in."),
    ),
    "begin": Prompt(
        N_("proceed"),
        N_("Proceed, as your turn begins with no choice."),
        N_("{name} is to proceed."),
    ),
    "choose_deed": Prompt(
        N_("take a turn"),
        N_("Move, or take another listed action."),
        N_("{name} is to take a turn."),
    ),
    "move_again": Prompt(N_("move again"), N_("Move again."), N_("{name} is to move again.")),
    "in_tower": Prompt(
        N_("leave the dungeon or move on"),
        N_("Leave the dungeon if you may, or move on."),
        N_("{name} is to leave the dungeon or move on."),
    ),
    "cross_at_once": Prompt(
        N_("try to cross, or wait"),
        N_("Try to cross, or wait."),
        N_("{name} is to try to cross, or wait."),
    ),
    "take_side": Prompt(
        N_("choose a side of the chamber"),
        N_("Choose an open side of the chamber."),
        N_("{name} is to choose a side of the chamber."),
    ),
    "turn_tile": Prompt(
        N_("turn the new tile"),
        N_("Choose which way the new tile faces."),
        N_("{name} is to turn the new tile."),
    ),
    "pass_secret_door": Prompt(
        N_("step through a secret door"),
        N_("Choose where the secret door leads."),
        N_("{name} is to choose where the secret door leads."),
    ),
    "accept_or_decline": Prompt(
        N_("accept or decline what the card offers"),
        N_("Accept or decline what the card offers."),
        N_("{name} is to accept or decline what the card offers."),
    ),
    "use_items": Prompt(
        N_("use an item, or decline"),
        N_("Use an item, or decline."),
        N_("{name} is to use an item, or decline."),
    ),
    "fall_down": Prompt(
        N_("choose a heading in the catacombs"),
        N_("You are falling into the catacombs. Choose a heading."),
        N_("{name} is to choose a heading, after a fall into the catacombs."),
    ),
    "before_drawing": Prompt(
        N_("go on through the catacombs"),
        N_("Go on through the catacombs."),
        N_("{name} is to go on through the catacombs."),
    ),
    "come_up": Prompt(
        N_("come up to the left or the right"),
        N_("Come up to the left or the right."),
        N_("{name} is to come up to the left or the right."),
    ),
    "retreat": Prompt(
        N_("retreat from the treasure chamber"),
        N_("Retreat from the treasure chamber."),
        N_("{name} is to retreat from the treasure chamber."),
    ),
    "attack_or_escape": Prompt(
        N_("attack or escape"),
        N_("Attack the monster, or try to escape."),
        N_("{name} is to attack or try to escape."),
    ),
    "pick_card": Prompt(
        N_("pick a combat card"),
        N_("Pick a card from your hand."),
        N_("{name} is to pick a combat card."),
        N_("{name} is to pick a card for {monster:the}."),
    ),
    "counterattack": Prompt(
        N_("counterattack, or decline"),
        N_("Add a card with the same counter icon, or decline."),
        N_("{name} is to counterattack, or decline."),
        N_("{name} is to counterattack for {monster:the}, or decline."),
    ),
    "press_or_flee": Prompt(
        N_("deal the damage, or make to flee"),
        N_("Deal the damage, or give it up to flee."),
        N_("{name} is to deal the round's damage, or give it up to flee."),
    ),
    "rob": Prompt(
        N_("take a loot card from the loser"),
        N_("Take one of the loser's loot cards."),
        N_("{name} is to take a loot card from the loser."),
    ),
    "give_way": Prompt(
        N_("give way"),
        N_("Give way to an adjacent explored chamber."),
        N_("{name} is to give way to an adjacent chamber."),
    ),
    "pay_with_loot": Prompt(
        N_("discard a loot card"),
        N_("Discard one of your loot cards."),
        N_("{name} is to discard a loot card, as the price of living on."),
    ),
    "break_out": Prompt(
        N_("choose a cell to break out to"),
        N_("Choose an adjacent cell to break out to."),
        N_("{name} is to choose a cell to break out to."),
    ),
    "serve": Prompt(
        N_("move a monster, add one, or wait"),
        N_("Move a monster, add one, or wait."),
        N_("{name} is to move a monster, add one, or wait."),
    ),
}


def waiting_for(decision: str, seats: Sequence[int], narrator: QuestNarrator) -> str:
    prompt, said = PROMPTS[decision], []
    foe = narrator.context.foe if prompt.for_monster else None
    for seat in seats:
        name = narrator[seat] if 0 <= seat < len(narrator) else numbered(seat)
        if prompt.for_monster and foe and foe.monster and seat == foe.seat:
            said.append(tr(prompt.for_monster, name=name, monster=fighter_of(foe, narrator)))
        else:
            said.append(tr(prompt.waiting, name=name))
    return " ".join(said)
