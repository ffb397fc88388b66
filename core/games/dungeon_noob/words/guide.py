"""The game, for someone who has not read its rules."""

from dungeonlog.core.games.dungeon_noob.words.narrator import tr
from dungeonlog.rules import Guide


def guide() -> Guide:
    return Guide(tr("Be the first guild to beat the dragon Noob."), _how_to_play(), _glossary())


def _how_to_play() -> list[str]:
    return [
        tr(
            "You lead a guild of heroes, with one pawn and 3 hearts. Each turn your next hero "
            "takes over, and brings a different bonus."
        ),
        tr(
            "Roll the green die and the black die. Each green pip pays for a step. Black pips "
            "can pay for more steps, or be kept for a fight, but never both. Once a turn you may "
            "spend pips of either die on a heart."
        ),
        tr(
            "Walk across or up and down, never diagonally, and never on lava or through another "
            "hero. High slabs are "
            "reached by stairs, and a door needs the key of its colour. Step toward a face-down "
            "tile to reveal it, then choose which way round it lies."
        ),
        tr(
            "Only the cell where you stop counts: take its key or item, or draw from its chest. "
            "Permanent cards stay in play. Keep the others, and play them in any of your turns."
        ),
        tr(
            "Stepping onto a monster ends your movement. Roll the red die, and add the black "
            "pips that you kept and your Atk bonuses. You may still play cards and reroll. Reach "
            "the monster's resistance, or lose a heart. With no heart left, you lose all that "
            "you hold and start again."
        ),
        tr(
            "Explore to find Noob, and the keys to the doors on your way. You need a total of 12 "
            "against Noob, and each of your hearts adds 1, so buy hearts and save Atk cards."
        ),
    ]


def _glossary() -> dict[str, str]:
    return {
        tr("Guild"): tr("A player's heroes, who share one pawn and all that it finds."),
        tr("Heart"): tr(
            "A life of the guild. The first that you buy costs 3 action points, the next 4, then "
            "5, then always 6. You can hold 12."
        ),
        tr("Pip"): tr("One point of a die. Those that you do not use are lost when the turn ends."),
        tr("AP"): tr(
            "Action points, which buy hearts. They come from cards and from green or black pips."
        ),
        tr("Atk"): tr("A bonus to your total in a fight."),
        tr("Mov"): tr("A bonus of more steps."),
        tr("Roll"): tr("A bonus that lets you reroll a die. The new result stands."),
        tr("Draw"): tr("A bonus of more cards from a chest."),
        tr("Resistance"): tr("The total that beats a monster. A beaten monster stays on its cell."),
        tr("Tile"): tr(
            "A room of 5 by 5 cells. A cell is named by two numbers: across, then down."
        ),
        tr("Round"): tr("One turn of each guild."),
        tr("Rest"): tr("A turn with no step. You fight nothing and take nothing."),
        tr("Thief"): tr(
            "An ally from the jail. Once a turn, when you stop next to another hero, he can "
            "steal a card at random from that guild's hand."
        ),
    }
