"""Flags and variables, against `serve --help` and docs/reference/cli.md."""

import re

import pytest

from dungeonlog.api.server.settings import Settings
from tests.support.cli import run_cli, settings_from
from tests.support.server import ROOT

PAGE = (ROOT / "docs/reference/cli.md").read_text("utf-8")
HELP = run_cli("serve", "--help").stdout.partition("\nSettings")[2]


def row(entry):
    """A setting's flag, variable and default, from its entry in the help."""
    flag, kind, words = re.fullmatch(r"([\w-]+)(.*?): (.*)", " ".join(entry.split())).groups()
    default = re.search(r"\[default: (.*?)\]", words)
    variable = "DUNGEONLOG_" + flag.upper().replace("-", "_")
    return f"--{flag}", variable, default[1] if default else "none" if kind else "off"


ROWS = [row(entry) for entry in HELP.split("\n  --")[1:]]
OTHER = {"--cors-origins": "http://a.example", "--log-level": "DEBUG"}
OTHER |= dict.fromkeys(("--trusted-proxies", "--webhook-networks"), "10.0.0.0/8, ::1")


def test_the_table_has_every_flag():
    table = PAGE.partition("| For | Settings |")[2].partition("\n\n")[0]

    assert ROWS
    assert sorted(re.findall(r"`(--[\w-]+)`", table)) == sorted(flag for flag, _, _ in ROWS)


@pytest.mark.parametrize(("flag", "variable", "default"), ROWS)
def test_a_variable_does_what_its_flag_does_and_the_flag_wins(flag, variable, default):
    other = OTHER.get(flag, "7")
    changed = settings_from(flag) if default == "off" else settings_from(flag, other)

    assert settings_from(**{variable: other}) == changed != Settings()
    assert settings_from(**{variable: ""}) == Settings()
    if default != "off":
        assert settings_from(flag, other, flag, default, **{variable: other}) == Settings()


@pytest.mark.parametrize(("text", "closed"), [("ture", True), (" Off", False), ("0", False)])
def test_only_a_clear_no_leaves_a_server_open(text, closed):
    assert settings_from(DUNGEONLOG_CLOSED=text).closed is closed


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("serve --max-game-mib 121", "--max-game-mib: '121' is not a whole number from 1 to 120"),
        ("serve --max-reports 0.4", "not a whole number from 0"),
        ("serve --poll-seconds nan", "not a number of seconds above 0"),
        ("serve --cors-origins [bold]x", "'[bold]x' is not * or an origin"),
        ("serve --operator-key secret", "Unknown option"),
        ("diff a --at 1 --at 0", "not a whole number from 1"),
        ("show a --[/b]\x1b[2J", "--[/b]\\x1b[2J"),
        ("acknowledge a", "either --reason or --withdraw"),
        ("acknowledge a --reason b --withdraw", "either --reason or --withdraw"),
        ("chess", "Unknown command"),
    ],
)
def test_bad_usage_is_named(words, cause):
    done = run_cli(*words.split())

    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize("words", [(), ("pack",)])
def test_help_that_was_not_asked_for_is_bad_usage(words):
    assert [run_cli(*words, *more).returncode for more in ((), ("-h",))] == [2, 0]
