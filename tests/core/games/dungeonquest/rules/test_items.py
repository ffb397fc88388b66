"""Runes and abilities, and the moments at which items are used."""

import msgspec
import pytest

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.games.dungeonquest.facts.monsters import MonsterKilled
from dungeonlog.core.games.dungeonquest.model.actions import (
    Attack,
    Decline,
    Escape,
    Go,
    Move,
    Plunder,
    Proceed,
    Search,
    Use,
)
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions
from dungeonlog.core.games.dungeonquest.model.state import Token
from dungeonlog.core.games.dungeonquest.ruleset import RULESET
from tests.core.games.dungeonquest.dungeon import PACK, Dungeon
from tests.core.games.dungeonquest.rules.test_cards import (
    EAST,
    dice,
    draw,
    drawn,
    is_spent,
    pack_with,
    room,
    turn_is_over,
)
from tests.support.scene import Scene

TROLL = Token("troll", 4)


def heals(wounds):
    def check(game, use):
        assert game.put(0, wounds=6).begin().play(use).hero().wounds == 6 - wounds

    return check


def strikes(life):
    def check(game, use):
        assert draw("dungeon/troll", game, token=TROLL).play(use).state.fight.hurt == life

    return check


def passes_a_wall(game, use):
    game.tile(4, 3, sides="ooo-").begin().play(use).play(Go(EAST), dungeon="dungeon/empty")

    assert game.hero().at == EAST


def sends_a_monster_to_the_pool_unkilled(game, use):
    draw("dungeon/troll", game, token=TROLL).play(use)

    assert (len(game.state.pool), game.state.fight, game.happened(MonsterKilled)) == (20, None, [])
    assert turn_is_over(game)


def discards_a_trap_unresolved(game, use):
    draw("trap/explosion", game).play(use)

    assert (game.hero().wounds, game.hero().turns_to_lose) == (0, 0)
    assert is_spent(game, "trap/explosion")


def opens_a_door_without_a_card(game, use):
    game.tile(4, 3, sides="oood").begin().play(Move(EAST)).play(use, dungeon="dungeon/empty")

    assert (game.hero().at, drawn(game)) == (EAST, ["dungeon/empty"])


def makes_a_failed_roll_a_pass(game, use):
    draw("trap/trapdoor", game, test=dice(12)).play(use)

    assert (game.hero().held_by, game.hero().wounds, game.hero().determination) == (None, 0, 0)


def spares_him_the_dragons_wounds_alone(game, use):
    draw("dragon/rage", game.give(0, "treasure/gold_500")).play(use)

    assert (game.hero().wounds, game.hero().loot) == (0, ())
    assert Go(Cell(7, 4)) in game.actions()


RUNES = {
    "rune/healing": heals(4),
    "rune/passing": passes_a_wall,
    "rune/fire": strikes(2),
    "rune/banishing": sends_a_monster_to_the_pool_unkilled,
    "rune/warding": discards_a_trap_unresolved,
    "rune/opening": opens_a_door_without_a_card,
    "rune/fortune": makes_a_failed_roll_a_pass,
    "rune/shelter": spares_him_the_dragons_wounds_alone,
}
ABILITIES = {
    "challara": (strikes(1), 3),
    "gherinn": (heals(2), 3),
    "hugo": (discards_a_trap_unresolved, 1),
    "krutzbeck": (opens_a_door_without_a_card, 2),
    "lindel": (makes_a_failed_roll_a_pass, 1),
    "tatianna": (sends_a_monster_to_the_pool_unkilled, 1),
}


def new_game(*heroes, **options):
    chosen = QuestOptions(heroes=heroes, **options)
    RULESET.check_options(len(heroes), chosen, PACK)
    return Scene(RULESET, RULESET.initial(len(heroes), chosen, PACK), len(heroes))


def test_every_rune_and_ability_of_the_first_pack_has_a_test():
    assert set(RUNES) == {card for card in PACK.card if card.startswith("rune/")}
    assert set(ABILITIES) == set(PACK.hero)


@pytest.mark.parametrize("rune", RUNES)
def test_dq_38_a_rune_acts_at_its_moment_and_is_discarded(rune):
    game = room().give(0, rune)

    RUNES[rune](game, Use(rune))

    assert game.hero().kept == ()
    assert game.state.stock("rune").discards == (rune,)


@pytest.mark.parametrize("hero", ABILITIES)
def test_dq_38_an_ability_acts_at_its_moment_and_costs_one_of_its_uses(hero):
    check, uses = ABILITIES[hero]
    dealt = new_game(hero).start(rune="rune/fire").state.heroes[0].uses
    game = Dungeon(hero, "lindel" if hero == "hugo" else "hugo").put(0, 3, 3, uses=dealt)

    check(game, Use("ability"))

    assert (dealt, game.hero().uses) == (uses, uses - 1)


def test_dq_38_an_ability_is_spent_after_its_uses():
    game = Dungeon("gherinn", "hugo").put(0, 3, 3, uses=3, wounds=9).begin()

    for _ in range(3):
        game.play(Use("ability"))

    assert game.hero().wounds == 3
    assert game.refuses(Use("ability")).rule == "DQ-38"


def test_dq_38_items_are_used_one_by_one_until_he_declines():
    game = Dungeon("challara", "hugo").put(0, 3, 3, uses=3).give(0, "rune/fire", "rune/warding")

    draw("dungeon/troll", game, token=TROLL)
    assert set(game.actions()) == {Use("ability"), Use("rune/fire"), Decline()}
    assert game.play(Use("rune/fire")).actions() == [Use("ability"), Decline()]
    game.play(Use("ability")).play(Decline())

    assert (game.state.fight.hurt, game.hero().uses) == (3, 2)
    assert game.actions() == [Attack(), Escape()]


def test_dq_38_a_strike_that_takes_the_last_life_kills():
    game = room().give(0, "rune/fire", "rune/banishing")

    draw("dungeon/skeleton", game, token=Token("skeleton", 2)).play(Use("rune/fire"))

    assert game.happened(MonsterKilled)
    assert turn_is_over(game)


def test_dq_38_healing_is_offered_only_to_the_wounded_and_stops_at_none():
    game = room().give(0, "rune/healing", "search/potion").put(0, wounds=1).begin()

    game.play(Use("rune/healing"))

    assert (game.hero().wounds, game.actions(Use)) == (0, [])


def test_dq_38_a_secret_door_is_offered_only_above_ground_with_a_cell_to_go_to():
    below = room().give(0, "rune/passing").put(0, whereabouts="below")
    hemmed_in = Dungeon("lindel", "hugo", "gherinn").put(1, 1, 0).put(2, 0, 1)

    assert below.begin().actions() == [Proceed()]
    assert hemmed_in.give(0, "rune/passing").begin().actions(Use) == []


def test_dq_39_a_turn_item_stands_beside_the_choice_and_does_not_use_it_up():
    game = room().give(0, *RUNES).put(0, wounds=5).begin()

    assert set(game.actions(Use)) == {Use("rune/healing"), Use("rune/passing")}
    assert {Search(), Move(EAST)} <= set(game.play(Use("rune/healing")).actions(by=0))


def test_dq_39_a_turn_item_comes_before_a_catacomb_draw():
    game = room().give(0, "rune/healing").put(0, wounds=5, whereabouts="below").begin()

    game.play(Use("rune/healing"), catacomb="catacomb/empty")

    assert (game.hero().wounds, game.hero().trail) == (1, ("catacomb/empty",))


def test_dq_39_a_cancelled_token_leaves_the_board_and_the_chamber_is_encountered():
    game = room().give(0, "rune/banishing").tile(4, 3).monster(4, 3, "troll", 4).begin()

    game.play(Move(EAST)).play(Use("rune/banishing"), dungeon="dungeon/gold_50")

    assert (game.state.lurkers, len(game.state.pool)) == ((), 20)
    assert game.hero().loot == ("dungeon/gold_50",)


def test_dq_39_the_trap_moment_passes_over_shuffle_and_comes_with_the_next_card():
    game = room().give(0, "rune/warding")

    draw("trap/shuffle", game, trap=["trap/shuffle", "trap/blade"]).play(Use("rune/warding"))

    assert game.state.stock("trap").discards == ("trap/blade",)
    assert "trap/shuffle" in game.state.stock("trap").cards


def test_dq_39_one_who_declines_keeps_the_item_and_takes_what_comes():
    game = draw("trap/explosion", room().give(0, "rune/warding")).play(Decline())

    assert (game.hero().wounds, len(game.hero().kept)) == (4, 1)


def test_dq_39_a_passed_roll_is_no_moment():
    assert turn_is_over(draw("trap/blade", room().give(0, "rune/fortune"), test=dice(4)))


def test_dq_39_a_cancelled_failure_does_what_a_pass_does():
    game = room().give(0, "rune/fortune").tile(4, 3, sides="ooop").begin()

    game.play(Move(EAST), test=dice(12)).play(Use("rune/fortune"), dungeon="dungeon/empty")

    assert game.hero().at == EAST


def test_dq_39_cancel_closes_the_moment():
    game = draw("trap/blade", room().give(0, "rune/warding", "rune/warding"))

    assert turn_is_over(game.play(Use("rune/warding")))
    assert len(game.hero().kept) == 1


@pytest.mark.parametrize("cancels", [1, 2])
def test_dq_39_cancel_spares_no_other_hero_the_rage(cancels):
    shelter = {"effect": "keep", "moment": "rage", "do": [{"effect": "cancel"}] * cancels}
    game = room(pack=pack_with("rune", shelter)).put(0, 6, 4).put(1, 6, 5).give(0, "rune/novelty")

    game.begin().play(Plunder(), dragon="dragon/rage").play(Use("rune/novelty"))
    game.play(Go(Cell(7, 4)), tile="room:oooo", wounds=[3, 4])

    assert [hero.wounds for hero in game.state.heroes] == [0, 7]


def test_dq_87_each_hero_draws_the_agreed_number_of_runes():
    runes = ["rune/fire", "rune/healing", "rune/healing", "rune/warding"]

    game = new_game("lindel", "hugo", first_seat=0, magic_power=2).start(rune=runes)

    assert [[k.card for k in hero.kept] for hero in game.state.heroes] == [runes[:2], runes[2:]]
    assert game.state.stock("rune").cards == ()


def test_dq_87_the_number_is_1_by_default():
    assert len(new_game("lindel").start(rune="rune/fire").state.heroes[0].kept) == 1


def test_dq_87_a_number_below_1_is_refused():
    with pytest.raises(msgspec.ValidationError, match="magic_power"):
        msgspec.convert({"magic_power": 0}, RULESET.options_type)


def test_dq_87_the_twelve_runes_must_go_round():
    new_game("lindel", "hugo", magic_power=6)

    with pytest.raises(Refusal) as caught:
        new_game("lindel", "hugo", magic_power=7)

    assert caught.value.rule == "DQ-87"
