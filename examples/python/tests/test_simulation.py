import signal
import threading
from typing import Any

import pytest

from monopoly_env import Game, simulate


def investor(game: Game) -> str:
    return game.suggest("investor")


def test_rows_and_report_tell_of_the_same_games_on_any_threads() -> None:
    one, two = (simulate(["greedy", "computer"], 60, 1, threads) for threads in (1, 2))
    assert one == two
    assert [row["game"] for row in one.rows] == list(range(60))
    assert {row["reason"] for row in one.rows} == {"last_solvent", "turn_limit"}
    wins = [sum(row["winner"] == place for row in one.rows) for place in range(2)]
    assert [player["wins"] for player in one.report["players"]] == wins


@pytest.mark.parametrize("threads", [None, 2])
def test_a_callable_that_plays_as_a_bot_gives_that_bots_games(threads: int | None) -> None:
    own = simulate([investor, "random", "computer"], 6, 3, threads, preset="official")
    assert own.rows == simulate(["investor", "random", "computer"], 6, 3, preset="official").rows
    assert own.report["players"][0]["policy"] == "investor"


def test_a_callable_sees_no_dice_to_come_and_cannot_change_the_game() -> None:
    foreseen: list[list[int]] = []
    thrown: list[int] = []

    def peek(game: Game) -> str:
        action = investor(game)
        if action == "roll" and game.position["turns_played"] == 0 == game.position["last_throw"]:
            foreseen.append(next(it["dice"] for it in game.act("roll") if "dice" in it))
        elif game.position["turns_played"] == 0 and len(thrown) < len(foreseen):
            thrown.append(game.position["last_throw"])
        return action

    rows = simulate([peek, peek], 100, rules={"turn_limit": 2}).rows
    assert rows == simulate(["investor"] * 2, 100, rules={"turn_limit": 2}).rows
    # Two throws have the same sum in 146 cases of 1,296.
    assert len(thrown) > 90
    assert sum(sum(dice) == throw for dice, throw in zip(foreseen, thrown, strict=False)) < 25


@pytest.mark.parametrize("threads", [1, 2])
def test_a_callables_exception_or_illegal_action_ends_the_run(threads: int) -> None:
    def broken(_game: Game) -> str:
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        simulate(["greedy", broken], 10**9, threads=threads)
    with pytest.raises(ValueError, match="in game 0, seat 0 chose the illegal action `buy`"):
        simulate([lambda _: "buy", "greedy"], 10**9, threads=threads)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_long_run_lets_other_threads_work_shows_progress_and_answers_ctrl_c(threads: int) -> None:
    told: list[int] = []
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        simulate(["investor"] * 2, 10**12, threads=threads, progress=lambda n, _: told.append(n))
    assert told
    assert told == sorted(told)


def test_the_bar_ends_full(capsys: pytest.CaptureFixture[str]) -> None:
    simulate(["greedy"] * 2, 1_000, progress=True)
    assert capsys.readouterr().err.endswith("#] 1,000 of 1,000\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"players": "greedy,greedy"}, "players must be a list"),
        ({"players": ["greedy"]}, "players must be 2 to 8, not 1"),
        ({"players": ["greedy", 7]}, "a bot's name or a callable, not 7"),
        ({"games": 0}, "games must be 1 to"),
        ({"threads": 0}, "threads must be 1 to"),
        ({"progress": "yes"}, "progress must be"),
    ],
)
def test_a_wrong_argument_is_named(arguments: dict[str, Any], words: str) -> None:
    with pytest.raises((TypeError, ValueError), match=words):
        simulate(**{"players": ["greedy"] * 2, "games": 1, **arguments})
