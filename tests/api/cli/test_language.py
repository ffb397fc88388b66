"""`--lang` and `--all`, and `lang=` in Python."""

import gzip
import re
from base64 import b64decode

import pytest

import dungeonlog as library
from tests.support.cli import run_cli


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    path = tmp_path_factory.mktemp("language") / "game.json"
    game = library.new_game("dungeonquest", ["👩\u200d🚀", "Bob"], seed="1")
    for _ in range(12):
        game.play(seat := game.to_act[0], game.suggest(seat))
    game.save(path)
    return path


def test_show_speaks_french_with_its_spaces_and_names_intact(replay):
    told = run_cli("show", replay, "--lang", "fr").stdout

    assert "préparée pour 👩\u200d🚀 et Bob." in told
    assert "Pas encore de résultat\xa0: la partie est en cours." in told


def test_show_leaves_out_minor_facts_unless_asked(replay):
    events = library.load(replay).events("referee")
    facts = [fact for event in events for fact in event.get("facts", ())]

    short, whole = (run_cli("show", replay, *flags).stdout for flags in ([], ["--all"]))

    assert all(fact["text"] in whole for fact in facts)
    assert all(fact["text"] in short for fact in facts if "minor" not in fact)
    assert whole.count("\n") - short.count("\n") == sum("minor" in fact for fact in facts) > 0


def test_diff_html_and_play_take_a_language(replay, tmp_path):
    changes = run_cli("diff", replay, "--at", 2, "--at", 9, "--lang", "fr").stdout
    page = run_cli("html", replay, "--lang", "fr").stdout
    played = run_cli("play", "dungeonquest", "--lang", "fr", typed="q\n", cwd=tmp_path)

    assert changes.startswith("Changements de la version 2 à la version 9")
    packed = re.search(r'id="flipbook"[^>]*>([^<]+)', page)[1]
    data = gzip.decompress(b64decode(packed)).decode()
    assert "La partie commence." in data
    assert '"minor":true' in data
    assert played.returncode == 0
    assert "q pour arrêter" in played.stdout


def test_a_loaded_game_has_a_language_and_a_call_may_ask_for_another(replay):
    game = library.load(replay, lang="fr")

    assert game.events()[1]["text"] == "La partie commence."
    assert game.events(lang="en")[1]["text"] == "The game starts."
    assert library.new_game("dungeonquest", 2).view(lang="fr")["names"] == ["Place 1", "Place 2"]
    assert "graine" in library.verify(replay, lang="fr")["warnings"][0]["detail"]
    with pytest.raises(library.Refusal, match="début de la partie"):
        game.undo(1)
    with pytest.raises(library.Refusal, match="`lang` is not usable"):
        game.view(lang=3)
