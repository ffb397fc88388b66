from random import Random

import pytest

from dungeonlog.core.games.dungeon_fighter.bot.determinization import imagine
from dungeonlog.core.games.dungeon_fighter.model.actions import UsePower
from tests.core.games.dungeon_fighter.party import PACK, Party

PEEK_MONSTER, PEEK_BOSS = UsePower("light_of_knowledge", 0), UsePower("light_of_knowledge", 1)


def seer(**options):
    return Party("torm", "kesh", fire=True, **options).fund(xp=2).give(0, "light_of_knowledge")


def imagined(party, seat):
    return [imagine(party.state, seat, Random(seed)) for seed in range(200)]


def tops(party, seat):
    return {state.piles[0].top for state in imagined(party, seat)}


@pytest.mark.parametrize(
    ("peek", "stream", "cards"),
    [
        (PEEK_MONSTER, "monster_1", ("slime", "sentry")),
        (PEEK_BOSS, "boss", ("bullrog", "archfiend")),
    ],
)
def test_a_peek_is_kept_for_its_seat_and_tells_another_nothing(peek, stream, cards):
    one, two = (seer().fight("cellar_rat").play(peek, **{stream: card}) for card in cards)

    assert all(state == one.state for state in imagined(one, 0))
    assert imagined(one, 1) == imagined(two, 1)


def test_another_seat_imagines_any_monster_that_it_has_not_seen():
    party = seer().fight("cellar_rat").play(PEEK_MONSTER, monster_1="slime")

    assert tops(party, 1) == {m.id for m in PACK.monsters if m.level == 1} - {"cellar_rat"}


def test_df_70_a_showcased_monster_is_imagined_on_top():
    party = seer(showcase=True).fight("circus_goblin")

    assert tops(party.play(PEEK_MONSTER, monster_1="smoked_zombie"), 1) == {"smoked_zombie"}


def test_df_30_everyone_knows_a_monster_that_was_put_back():
    party = seer().fight("cellar_rat")
    party.state = party.state.with_pile(1, unknown=0, bottom=("slime",))

    assert tops(party.play(PEEK_MONSTER), 1) == {"slime"}
