import msgspec
import pytest
from msgspec.structs import replace

from dungeonlog.core.engine.text.languages import languages, speaking
from dungeonlog.core.engine.text.telling import show_facts
from dungeonlog.core.engine.viewers import SPECTATOR
from dungeonlog.core.games.dungeon_fighter.facts.monsters import DamagePart, MonsterHurt
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    BuyCard,
    BuyDie,
    ReportThrow,
    ResolveThrow,
    Throw,
)
from dungeonlog.core.games.dungeon_fighter.model.content import Effect, FighterPack
from dungeonlog.core.games.dungeon_fighter.picture.monster_card import monster_card
from dungeonlog.core.games.dungeon_fighter.ruleset import RULESET
from dungeonlog.core.games.dungeon_fighter.words.entries import called, is_built_in, style_text
from tests.core.games.dungeon_fighter.party import PACK, Party


def typed(text):
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def failed_style():
    return Party("torm").fight("mummy").throw("red", "off", failed_styles=("elbow",))


def fury():
    party = Party("torm", fire=True).fight("smoked_zombie").throw("red", "ring5", "hero")
    return party.play(ResolveThrow("ability", "red"))


def purchase():
    party = Party("torm").fund(gold=9).fight("cellar_rat", room="D")
    party.throw("red", "ring4", equipment=["bomb", "boomerang", "maul", "stool"])
    return party.play(BuyCard("boomerang"))


def softened_blow():
    party = Party("dagna").give(0, "chain_shirt").fight("giant").change_fight(toad=True)
    return party.throw("red", "hole")


def weapon():
    party = Party("torm").give(0, "arbalest").fight("hydra")
    return party.throw("red", "ring3", weapons=("arbalest",))


def die_bought():
    party = Party("torm").fund(gold=9, white_dice=0).fight("cellar_rat", room="D")
    party.throw("red", "ring4", equipment=["bomb", "boomerang", "maul", "stool"])
    return party.play(BuyDie())


def two_styles():
    return Party("torm").fight("mummy", room="B2")


def lost_reward():
    return Party("torm").fund(gold=30, white_dice=8).fight("cellar_rat").throw("red", "ring4")


def lucky_charm():
    party = Party("torm").give(0, "lucky_charm").fight("giant").throw("red", "off")
    return party.play(ResolveThrow(cards=("lucky_charm",)))


def fire_die():
    return Party("torm", fire=True).fight("ash_drake").play(Throw("fire"))


def victory():
    party = Party("torm", "dagna").boss("lich_queen").throw("red", "bullseye", "hero")
    return party.play(ResolveThrow())


@pytest.mark.parametrize(
    ("moment", "english", "french"),
    [
        (
            failed_style,
            "Ann misses the target. The die did not roll off the elbow.",
            "Ann rate la cible. Le dé n'a pas roulé depuis le coude.",
        ),
        (
            fury,
            "The Smoked Zombie takes 10 damage: ring 5, doubled by Fury.",
            "Le Zombie Fumé subit 10 dégâts : anneau 5, doublé par Furie.",
        ),
        (
            purchase,
            "The party buys the Boomerang for 4 gold.",
            "Le groupe achète le Boomerang pour 4 pièces d'or.",
        ),
        (
            softened_blow,
            "The Giant strikes back for 4, less 2 for Toad and 1 for armour: Ann takes 1 damage,",
            "contre-attaque à 4, moins 2 pour Crapaud et 1 pour l'armure : Ann subit 1 dégât et",
        ),
        (
            weapon,
            "The Hydra takes 6 damage: ring 3, +3 from the Arbalest. It has 8 life left.",
            "L'Hydre subit 6 dégâts : anneau 3, +3 pour l'Arbalète. Il lui reste 8 PV.",
        ),
        (
            die_bought,
            "The party buys 1 white die for 2 gold, and now has 3 white dice.",
            "achète 1 dé blanc pour 2 pièces d'or et a maintenant 3 dés blancs.",
        ),
        (
            two_styles,
            "Required (weak hand): Throw with the hand that you do not write with.",
            "Chaque lancer doit respecter ce style : du coude.",
        ),
        (
            lost_reward,
            "The supply runs short, so the party misses out on 1 gold and 1 white die.",
            "le groupe doit renoncer à 1 pièce d'or et 1 dé blanc.",
        ),
        (
            lucky_charm,
            "Ann uses up the Lucky Charm, and throws the die again.",
            "Ann utilise le Porte-bonheur et relance le dé.",
        ),
        (fire_die, "Ann throws the fire die.", "Ann lance le dé Élémentaire de Feu."),
        (
            victory,
            "scores 15: +5 for the difficulty, +2 for the number of heroes, +2 for white dice,",
            "Le Boss de Fin est vaincu : Ann et Bob gagnent ensemble, avec un score de 15.",
        ),
    ],
)
def test_a_moment_is_told_with_its_names_and_its_sum(moment, english, french):
    party = moment()

    assert english in party.story()
    with speaking("fr"):
        assert french in typed(party.story())


def test_the_story_leaves_out_whose_turn_it_is_and_tells_a_price_once():
    assert "turn" not in weapon().story()
    assert purchase().story() == "The party buys the Boomerang for 4 gold."


def test_the_english_words_are_the_built_in_packs_own():
    assert all(is_built_in(c) and str(called(c)) == c.name for c in PACK.any_card.values())
    assert [style_text(style) for style in PACK.styles] == [style.words for style in PACK.styles]
    with speaking("fr"):
        assert all(style_text(style) != style.words for style in PACK.styles)


def custom(part, entry, **changes):
    entries = (replace(e, **changes) if e.id == entry else e for e in getattr(PACK, part))
    edited = replace(PACK, **{part: tuple(entries)})
    return msgspec.json.decode(msgspec.json.encode(edited), type=FighterPack)


def test_a_custom_name_is_shown_as_written_in_every_language():
    party = Party("torm", pack=custom("monsters", "troll", name="{gros} Léon")).fight("troll")
    party.throw("red", "ring2")

    assert "{gros} Léon takes 2 damage" in party.story()
    with speaking("fr"):
        assert "{gros} Léon subit 2 dégâts" in party.story()


def test_a_cards_text_follows_its_effect_unless_the_pack_gives_one():
    stronger = custom("equipment", "picnic", does=Effect("heal_all", 7))
    described = custom("styles", "far", name="Loin", text="Un pas en arrière.")

    assert "Every conscious hero regains 7 life." in RULESET.names(stronger)["picnic"].text
    assert msgspec.structs.astuple(RULESET.names(described)["far"]) == (
        "Loin",
        "Un pas en arrière.",
    )


def test_a_hero_with_a_cards_id_hides_neither():
    names = RULESET.names(custom("heroes", "torm", id="bomb"))

    assert (names["bomb"].name, names["hero/bomb"].name) == ("Bomb", "Torm")


def test_a_monster_that_the_pack_lacks_is_still_told():
    party = Party("torm").fight("giant").change_fight(monster="no_such")
    hurt = MonsterHurt("DF-42", 2, 3, (DamagePart("odd_card", 2),))

    assert RULESET.sentences.whole(MonsterHurt)(hurt, party.narrator).startswith(
        "no such takes 2 damage: 2 from odd card."
    )


@pytest.mark.parametrize("language", languages())
def test_every_built_in_monsters_name_fits_its_card(language):
    party = Party("torm").fight("giant")
    views = {card: party.change_fight(monster=card).view() for card in PACK.monster}

    with speaking(language):
        assert [card for card, view in views.items() if "…" in monster_card(PACK, view)[0]] == []


@pytest.mark.parametrize(
    ("language", "throws", "is_hurt"),
    [
        ("en", "Bob (for {hero}) misses the target.", "{hero} takes "),
        ("fr", "Bob (pour {hero}) rate la cible.", "{hero} subit "),
    ],
)
def test_the_next_player_throws_for_a_hero_whose_player_left(language, throws, is_hurt):
    party = Party("torm", "dagna").fight("mummy").set(resigned=(0,)).play(Throw("red", ()))
    before = party.state
    party.play(ReportThrow(bounced=True, zone="off", contact="table", face="blank"))

    with speaking(language):
        told = show_facts(RULESET, PACK, ["Ann", "Bob"], lambda: before, party.facts, SPECTATOR)
        said = " ".join(shown["text"] for _, shown in told)

    hero = PACK.hero["torm"].name
    assert throws.format(hero=hero) in said and is_hurt.format(hero=hero) in said
    assert "Ann" not in said
