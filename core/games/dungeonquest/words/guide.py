"""The game, for someone who has not read its rules."""

from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.rules import Guide


def guide() -> Guide:
    return Guide(
        tr("Carry the most gold out of the dragon's dungeon before night falls."),
        [
            tr(
                "You start in a corner tower. On your turn, move to an adjacent cell or search "
                "your chamber. An unexplored cell gets a random tile, and most chambers give a "
                "card: loot, a trap, a monster or nothing. A door may be jammed, and a portcullis "
                "needs a test of strength."
            ),
            tr(
                "For a test, roll two dice: you pass unless they come to more than your "
                "attribute. You die when your wounds reach your life. Your rune and your hero's "
                "ability can help, but soon run out."
            ),
            tr(
                "When you meet a monster, the next player plays its cards. Try to escape, or "
                "attack: each side picks a card in secret, the weaker may counterattack, and the "
                "higher total deals 1 damage for each card played. Alone, you face the top "
                "cards of the combat deck."
            ),
            tr(
                "The richest loot is in the treasure chamber, at the centre. Each turn there "
                "draws one of 8 dragon cards. Seven give 2 treasure cards. The other wakes the "
                "dragon, which takes your treasure back and deals two dice of wounds."
            ),
            tr(
                "The sun moves one space each game turn. On the last spaces of its track a die "
                "may bring the night, which kills everyone still inside. Leave by any tower with "
                "at least one loot card. Of those who get out, the richest wins. Alone, you must "
                "bring out a treasure card."
            ),
        ],
        {
            tr("Cell"): tr(
                "A square of the board, given as (column, row) from (0, 0) in the north-west."
            ),
            tr("Chamber"): tr(
                "An explored cell. Only the treasure chamber can be entered freely while another "
                "hero is in it."
            ),
            tr("Life"): tr("How many wounds kill a hero, or how much damage kills a monster."),
            tr("Loot"): tr("Any card that is kept for its worth in gold."),
            tr("Treasure card"): tr("Loot from the treasure deck, which the dragon can take back."),
            tr("Item"): tr("A rune, a potion or a hero's ability, which is used at a set moment."),
            tr("Determination"): tr(
                "A token for failing a test that can be tried again. Each adds 1 to the attribute "
                "on the next try."
            ),
            tr("Catacombs"): tr(
                "Tunnels under the board. You draw a card and go one cell each turn, until you "
                "take an exit."
            ),
            tr("Power card"): tr(
                "A hero's or monster's own combat card. It may gain 2, block a type of card, or "
                "pierce for 1 more damage."
            ),
            tr("Counterattack"): tr(
                "If you are not ahead and your card counters the other's type, you may add cards "
                "that do so too."
            ),
            tr("Combat stack"): tr("The cards that lost or tied in the earlier rounds of a fight."),
            tr("Deathblow"): tr(
                "Each card in the combat stack with the type of a winning card deals 1 more damage."
            ),
            tr("1d6, 2d6"): tr("The roll of one six-sided die, or the sum of two."),
        },
    )
