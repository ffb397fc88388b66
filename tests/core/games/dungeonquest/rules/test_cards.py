"""Every card outside the rune deck, drawn the way play draws it. Runes are in `test_items.py`."""

import msgspec
import pytest

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.piles import Stock
from dungeonlog.core.games.dungeonquest.facts.cards import CardDrawn
from dungeonlog.core.games.dungeonquest.facts.turns import TurnLost
from dungeonlog.core.games.dungeonquest.model.actions import (
    Accept,
    Attack,
    Decline,
    Descend,
    Escape,
    Go,
    Leave,
    Move,
    Plunder,
    Proceed,
    Search,
    Surface,
    Use,
)
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.content import QuestPack, deck_of
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions
from dungeonlog.core.games.dungeonquest.model.state import Token
from dungeonlog.core.games.dungeonquest.ruleset import RULESET
from tests.core.games.dungeonquest.dungeon import PACK, Dungeon

HERE, EAST = Cell(3, 3), Cell(4, 3)
LINDEL = {"strength": 5, "agility": 8, "armor": 4, "luck": 6}
TESTED = set()


def cards(**names_by_deck):
    """Run a test for each of these cards, and count them as tested."""
    ids = [f"{deck}/{name}" for deck, names in names_by_deck.items() for name in names.split()]
    TESTED.update(ids)
    return pytest.mark.parametrize("card", ids)


def dice(total):
    return [total // 2, total - total // 2]


def name_of(card):
    return card.partition("/")[2]


def room(**options):
    """Lindel in an open room. His turn has ended when Hugo is to act."""
    return Dungeon("lindel", "hugo", **options).put(0, 3, 3)


def reach(game, deck):
    """Play up to a draw from this deck. Answers the action that draws, and any draw before it."""
    match deck:
        case "search":
            game.begin()
            return Search(), {}
        case "dungeon" | "trap":
            game.tile(4, 3, "room" if deck == "dungeon" else "trap_room").begin()
            return Move(EAST), {}
        case "door":
            game.tile(4, 3, "corridor", "oood").begin()
            return Move(EAST), {}
        case "crypt" | "corpse":
            game.tile(4, 3).begin().play(Move(EAST), dungeon=f"dungeon/{deck}")
            return Accept(), {}
        case "catacomb":
            game.put(0, whereabouts="below", heading="east").begin()
            return game.actions(Proceed | Decline)[0], {}
        case "dragon" | "treasure":
            game.put(0, 6, 4).begin()
            return Plunder(), {"dragon": "dragon/sleeping"} if deck == "treasure" else {}


def draw(card, game=None, **draws):
    game = game or room()
    action, before = reach(game, deck_of(card))
    return game.play(action, **before, **{deck_of(card): card} | draws)


def is_spent(game, card):
    """It is on its discards, or among the cards of his trip below."""
    below = deck_of(card) == "catacomb" and game.hero().whereabouts == "below"
    return card in (game.hero().trail if below else game.state.stock(deck_of(card)).discards)


def turn_is_over(game):
    return game.to_act == (1,) and not game.state.resolving


def drawn(game):
    return [fact.card for fact in game.happened(CardDrawn)]


def score(game, **draws):
    """Lindel walks out with what he has, and nobody else is left."""
    game.put(0, 0, 0, whereabouts="inside").put(1, whereabouts="dead")
    return game.begin().play(Leave(), **draws).state.result.scores[0]


def pack_with(deck, *effects, card="novelty"):
    """The default pack and one more card, read and checked as a user's pack is."""
    data = msgspec.json.decode(msgspec.json.encode(PACK))
    data["cards"].append({"id": card, "name": "Novelty", "effects": effects})
    next(d for d in data["decks"] if d["id"] == deck)["cards"].append({"card": card, "copies": 1})
    pack = msgspec.convert(data, QuestPack)
    RULESET.check_pack(pack)
    return pack


def test_every_card_of_the_first_pack_has_a_test():
    assert {card for card in PACK.card if deck_of(card) != "rune"} == TESTED


@cards(dungeon="empty", search="empty", crypt="empty", corpse="empty", catacomb="empty")
def test_empty_does_nothing(card):
    game = draw(card)

    assert (game.hero().wounds, game.hero().kept, drawn(game)) == (0, (), [card])
    assert is_spent(game, card)
    assert turn_is_over(game)


@cards(
    dungeon="gold_50 gold_100",
    search="gold_50 gold_150",
    crypt="gold_100 gold_250",
    corpse="gold_50 gold_150",
    catacomb="gold_200 gold_5000",
)
def test_gold_is_loot_worth_its_number(card):
    game = draw(card)

    assert game.hero().loot == (card,)
    assert not is_spent(game, card)
    assert score(game) == int(card.partition("_")[2])


@cards(
    treasure="gold_100 gold_200 gold_300 gold_400 gold_500 gold_700 gold_1000 gold_1500"
    " gold_2000 gold_2500 gold_3000 gold_4000"
)
def test_treasure_is_loot_worth_its_number(card):
    game = draw(card, treasure=[card, "treasure/gold_100"])

    assert score(game) == int(card.partition("_")[2]) + 100


@cards(catacomb="chest", treasure="chest")
def test_a_chest_is_worth_300_for_each_pip_rolled_at_scoring(card):
    also = ["treasure/gold_100"] if deck_of(card) == "treasure" else []
    game = draw(card, **{deck_of(card): [card, *also]})

    assert score(game, gold=4) == 1200 + 100 * len(also)


@cards(search="potion", crypt="potion", corpse="potion")
def test_a_potion_is_worthless_loot_that_heals_3(card):
    assert score(draw(card)) == 0

    game = draw(card, room().put(0, wounds=5)).begin().play(Use(card))

    assert (game.hero().wounds, game.hero().kept) == (2, ())
    assert is_spent(game, card)


@cards(
    dungeon="skeleton sorcerer troll golem demon",
    search="skeleton",
    catacomb="skeleton troll demon",
)
def test_a_monster_card_brings_a_token_of_its_kind(card):
    token = Token(name_of(card), 4)
    game = draw(card, room().give(0, "rune/banishing"), token=token)

    assert game.state.fight.monster.token == token
    assert is_spent(game.play(Use("rune/banishing")), card)


@cards(dungeon="crypt corpse")
def test_a_crypt_or_corpse_may_be_searched_or_left(card):
    deck = name_of(card)
    searched = draw(card).play(Accept(), **{deck: f"{deck}/potion"})
    left = draw(card).play(Decline())

    assert (searched.hero().loot, left.hero().loot) == ((f"{deck}/potion",), ())
    assert all(is_spent(game, card) and turn_is_over(game) for game in (searched, left))


@cards(**dict.fromkeys(("dungeon", "search", "door", "crypt", "catacomb"), "hidden_trap"))
def test_a_hidden_trap_draws_a_trap_card(card):
    game = draw(card, trap="trap/explosion")

    assert game.hero().wounds == 4
    assert is_spent(game, card)
    assert is_spent(game, "trap/explosion")
    assert turn_is_over(game)


@cards(crypt="old_bones")
@pytest.mark.parametrize("face", [1, 2, 3, 4, 5, 6])
def test_old_bones_rise_on_1_to_3(card, face):
    game = room()
    action, _ = reach(game, "crypt")
    rises = {"token": Token("skeleton", 2)} if face <= 3 else {}

    game.play(action, crypt=card, card=face, **rises)

    assert game.actions(Attack) == ([Attack()] if rises else [])
    assert turn_is_over(game) == (not rises)


@cards(search="scorpion", corpse="scorpion")
@pytest.mark.parametrize(("face", "wounds"), [(1, 0), (2, 0), (3, 1), (6, 4)])
def test_a_scorpion_deals_a_die_less_2(card, face, wounds):
    assert draw(card, room().put(0, wounds=1), wounds=face).hero().wounds == 1 + wounds


@cards(dungeon="razorwing", catacomb="razorwing naga", trap="snakes")
def test_a_failed_test_costs_fixed_wounds(card):
    attribute, wounds = {"razorwing": ("armor", 2), "naga": ("strength", 3), "snakes": ("luck", 3)}[
        name_of(card)
    ]

    assert draw(card, test=dice(LINDEL[attribute])).hero().wounds == 0
    assert draw(card, test=dice(LINDEL[attribute] + 1)).hero().wounds == wounds


@cards(catacomb="shade")
def test_a_shade_takes_a_loot_card_from_the_unlucky(card):
    def rich():
        return room().give(0, "crypt/gold_100", "crypt/gold_250", "rune/fire")

    assert len(draw(card, rich(), test=dice(6)).hero().kept) == 3
    assert draw(card, room().give(0, "rune/fire"), test=dice(7)).hero().kept[0].card == "rune/fire"

    game = draw(card, rich(), test=dice(7), lost_loot="crypt/gold_250")

    assert [kept.card for kept in game.hero().kept] == ["crypt/gold_100", "rune/fire"]
    assert is_spent(game, "crypt/gold_250")


@cards(dungeon="spider torch_out", catacomb="spider torch_out", trap="trapdoor")
def test_a_holding_card_holds_one_who_fails(card):
    holds = {"spider": ("strength", 1), "torch_out": ("luck", 0), "trapdoor": ("agility", 1)}
    attribute, wounds = holds[name_of(card)]
    free = draw(card, test=dice(LINDEL[attribute]))
    held = draw(card, test=dice(LINDEL[attribute] + 1))

    assert (free.hero().held_by, free.hero().wounds, is_spent(free, card)) == (None, 0, True)
    assert (held.hero().held_by, held.hero().wounds, is_spent(held, card)) == (card, wounds, False)


@cards(trap="crossfire")
def test_crossfire_deals_a_die_through_armor(card):
    assert draw(card, test=dice(4)).hero().wounds == 0
    assert draw(card, test=dice(5), wounds=5).hero().wounds == 5


@cards(trap="gas")
@pytest.mark.parametrize(("face", "wounds"), [(1, 0), (3, 0), (4, 1), (6, 3)])
def test_gas_deals_a_die_less_3_and_costs_a_turn(card, face, wounds):
    hero = draw(card, wounds=face).hero()

    assert (hero.wounds, hero.turns_to_lose) == (wounds, 1)


@cards(trap="explosion")
def test_an_explosion_deals_4_and_costs_a_turn(card):
    game = draw(card, room().put(1, 9, 3)).play(Search(), search="search/empty")

    assert game.hero().wounds == 4
    assert [lost.seat for lost in game.happened(TurnLost)] == [0]
    assert game.hero().turns_to_lose == 0


@cards(trap="chute")
def test_a_chute_wounds_and_drops_the_clumsy_into_the_catacombs(card):
    safe = draw(card, test=dice(8)).hero()
    game = draw(card, test=dice(9)).play(Descend("south"))

    assert (safe.wounds, safe.whereabouts) == (0, "inside")
    assert (game.hero().wounds, game.hero().whereabouts) == (1, "below")
    assert is_spent(game, card)


@cards(trap="blade")
def test_a_blade_kills_through_armor(card):
    assert draw(card, test=dice(4)).hero().whereabouts == "inside"
    assert draw(card, test=dice(5)).hero().whereabouts == "dead"


@cards(search="secret_door")
def test_a_secret_door_may_be_taken(card):
    taken = draw(card).play(Accept()).play(Go(EAST), tile="room:oooo", dungeon="dungeon/empty")
    left = draw(card).play(Decline())

    assert (taken.hero().at, left.hero().at) == (EAST, HERE)
    assert all(is_spent(game, card) for game in (taken, left))


@cards(dungeon="passage_down", search="passage_down")
def test_a_passage_down_marks_the_chamber(card):
    game = draw(card)

    assert game.state.chamber_of(0).entrance
    assert Descend("north") in game.begin().actions()


def come_up(game):
    """One card east of (3, 3), and then two cells to the right."""
    return game.tile(4, 5).play(Accept()).play(Surface("right"), surfacing=2).hero()


@cards(catacomb="exit")
def test_an_exit_may_be_taken(card):
    hero = come_up(draw(card))

    assert (hero.whereabouts, hero.at) == ("inside", Cell(4, 5))
    assert draw(card).play(Decline()).hero().whereabouts == "below"


@cards(catacomb="shaft")
def test_a_shaft_is_an_exit_for_the_agile(card):
    failed = draw(card, test=dice(9))

    assert come_up(draw(card, test=dice(8))).whereabouts == "inside"
    assert draw(card, test=dice(8)).play(Decline()).hero().whereabouts == "below"
    assert (failed.hero().whereabouts, failed.hero().wounds) == ("below", 0)
    assert turn_is_over(failed)


@cards(door="open jammed")
def test_a_door_card_opens_the_door_or_leaves_it_shut(card):
    game = draw(card)

    assert game.hero().at == (EAST if card == "door/open" else HERE)
    assert is_spent(game, card)


@cards(dragon="sleeping")
def test_a_sleeping_dragon_gives_two_treasures(card):
    game = draw(card, treasure=["treasure/gold_200", "treasure/gold_500"])

    assert game.hero().loot == ("treasure/gold_200", "treasure/gold_500")
    assert is_spent(game, card)
    assert turn_is_over(game)


@cards(dragon="rage")
def test_rage_takes_treasure_wounds_and_drives_out(card):
    game = draw(card, room().give(0, "treasure/gold_500"), wounds=[3, 4])

    assert (game.hero().wounds, game.hero().loot) == (7, ())
    assert game.play(Go(Cell(7, 4)), tile="room:oooo").hero().at == Cell(7, 4)


@cards(**dict.fromkeys(("dungeon", "search", "door", "trap", "crypt", "corpse"), "shuffle"))
def test_shuffle_brings_back_the_discards_for_another_card_and_goes_back(card):
    deck = deck_of(card)
    other = f"{deck}/" + {"door": "jammed", "trap": "explosion"}.get(deck, "empty")

    game = draw(card, room().deck(deck, [card], [other, other]), **{deck: [card, other]})

    assert drawn(game) == [card, other]
    assert game.state.stock(deck) == Stock(tuple(sorted([card, other])), (other,))
    assert game.hero().wounds == (4 if deck == "trap" else 0)


def test_dq_36_a_card_goes_from_its_deck_to_its_own_discards():
    game = draw("search/hidden_trap", trap="trap/explosion")

    for card, left in (("search/hidden_trap", 29), ("trap/explosion", 14)):
        stock = game.state.stock(deck_of(card))
        assert (len(stock.cards), stock.discards) == (left, (card,))


def test_dq_36_loot_is_kept_face_up():
    game = draw("crypt/gold_250")

    assert b"crypt/gold_250" in msgspec.json.encode(game.view(1))
    assert game.state.stock("crypt").discards == ()


def test_dq_36_a_card_being_resolved_is_in_neither_deck_nor_pile():
    game = draw("dungeon/crypt", room().deck("dungeon", ["dungeon/crypt", "dungeon/empty"]))

    assert game.state.stock("dungeon") == Stock(("dungeon/empty",), ())


def wounds(n):
    return {"effect": "wounds", "n": n}


HEAL, LOSE_TURN = {"effect": "heal", "n": 3}, {"effect": "lose_turn"}
SKELETON = {"effect": "monster", "kind": "skeleton"}
ESCAPE = {"hero_power": "lindel_4", "foe_power": "skeleton_1"}


def novelty(*effects, **draws):
    return draw("dungeon/novelty", room(pack=pack_with("dungeon", *effects)), **draws)


def test_dq_36_effects_run_in_order():
    assert novelty(wounds(2), HEAL).hero().wounds == 0
    assert novelty(HEAL, wounds(2)).hero().wounds == 2


@pytest.mark.parametrize(
    ("effect", "draws", "action", "later"),
    [
        ({"effect": "die"}, {}, None, {}),
        (SKELETON, {"token": Token("skeleton", 2)}, Escape(), ESCAPE),
        ({"effect": "fall"}, {}, Descend("east"), {}),
        ({"effect": "secret_door"}, {}, Go(HERE), {"dungeon": "dungeon/empty"}),
    ],
    ids=["killed", "escapes", "falls", "steps out"],
)
def test_dq_36_the_rest_of_a_card_is_dropped_and_it_is_discarded(effect, draws, action, later):
    game = novelty(effect, LOSE_TURN, **draws)
    if action:
        game.play(action, **later)

    assert game.hero().turns_to_lose == 0
    assert is_spent(game, "dungeon/novelty")
    assert turn_is_over(game)


def test_dq_36_a_failed_hold_drops_the_rest_of_the_card_and_a_passed_one_does_not():
    hold = {"effect": "hold", "attribute": "luck"}

    assert novelty(hold, wounds(2), test=dice(7)).hero().wounds == 0
    assert novelty(hold, wounds(2), test=dice(6)).hero().wounds == 2


def test_dq_36_loot_is_still_kept_by_one_who_escapes():
    game = novelty({"effect": "loot", "n": 70}, SKELETON, token=Token("skeleton", 2))

    assert game.play(Escape(), **ESCAPE).hero().loot == ("dungeon/novelty",)


def test_dq_36_shuffle_still_goes_back_when_the_next_card_kills():
    game = draw("trap/shuffle", trap=["trap/shuffle", "trap/blade"], test=dice(12))

    assert "trap/shuffle" in game.state.stock("trap").cards
    assert game.state.stock("trap").discards == ("trap/blade",)


def test_dq_37_an_empty_deck_is_remade_from_its_discards():
    game = room().deck("search", [], ["search/empty", "search/gold_50"])

    draw("search/gold_50", game)

    assert game.hero().loot == ("search/gold_50",)
    assert game.state.stock("search") == Stock(("search/empty",), ())


@pytest.mark.parametrize(
    "deck", ["dungeon", "search", "trap", "crypt", "corpse", "treasure", "dragon"]
)
def test_dq_37_with_no_card_at_all_nothing_is_drawn_and_play_goes_on(deck):
    game = room().deck(deck)
    action, before = reach(game, deck)

    game.play(action, **before)

    assert drawn(game) == list(before.values())
    assert (game.hero().wounds, game.hero().kept) == (0, ())
    assert turn_is_over(game)


def test_dq_37_with_no_door_card_the_door_opens():
    game = room().deck("door")
    action, _ = reach(game, "door")

    assert game.play(action).hero().at == EAST


def test_dq_37_with_no_catacomb_card_the_draw_acts_and_counts_as_an_exit():
    game = room().deck("catacomb")
    action, _ = reach(game, "catacomb")

    assert game.play(action).actions() == [Accept(), Decline()]
    assert come_up(game).at == Cell(4, 5)


def test_dq_37_an_empty_rune_deck_stops_nothing_once_the_runes_are_dealt():
    game = room().put(0, wounds=4).give(0, "rune/healing").deck("rune")

    game.begin().play(Use("rune/healing")).play(Search(), search="search/empty")

    assert game.hero().wounds == 0
    assert turn_is_over(game)


def test_a_pack_without_runes_cannot_start_a_game():
    data = msgspec.json.decode(msgspec.json.encode(PACK))
    next(deck for deck in data["decks"] if deck["id"] == "rune")["cards"] = []

    with pytest.raises(Refusal) as caught:
        RULESET.check_options(1, QuestOptions(), msgspec.convert(data, QuestPack))

    assert caught.value.rule == "DQ-87"


def test_a_new_card_of_nested_effects_pauses_for_each_decision_and_goes_on():
    rob = {"effect": "may", "do": [{"effect": "draw", "deck": "crypt"}, wounds(1)]}
    roll = {"effect": "roll", "outcomes": [{"faces": [5, 6], "do": [rob, wounds("2d6+1")]}]}
    test = {"effect": "test", "attribute": "luck", "fail": [{"effect": "die"}], "pass": [roll]}
    game = room(pack=pack_with("search", {"effect": "may", "do": [test]}, LOSE_TURN))

    draw("search/novelty", game).play(Accept(), test=dice(6), card=5)

    assert game.actions() == [Accept(), Decline()]
    assert (game.hero().wounds, game.hero().turns_to_lose) == (0, 0)

    game.play(Accept(), crypt="crypt/gold_250", wounds=[2, 3])

    assert (game.hero().wounds, game.hero().turns_to_lose) == (1 + 6, 1)
    assert game.hero().loot == ("crypt/gold_250",)
    assert is_spent(game, "search/novelty")
    assert turn_is_over(game)
