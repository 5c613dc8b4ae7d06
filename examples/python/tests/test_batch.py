import multiprocessing
import signal
import sys
import threading
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import monopoly_env
from monopoly_env import Batch


def test_the_arrays_have_a_row_for_each_game_and_are_never_reused() -> None:
    batch = Batch(5, players=4)
    first, masks, _ = batch.reset()
    assert np.allclose(first[:, batch.layout["cash"]], 1_500 / 5_690)
    kept = first.copy()
    arrays = (*batch.step(masks.argmax(axis=1)), batch.truncated)
    assert [(array.shape, array.dtype.name) for array in arrays] == [
        ((5, 480), "float32"),
        ((5, 381), "bool"),
        ((5,), "int64"),
        ((5, 4), "float32"),
        ((5,), "bool"),
        ((5,), "bool"),
    ]
    assert np.array_equal(first, kept)


def test_any_threads_and_integer_types_give_the_games_of_the_single_environment() -> None:
    rules = {"turn_limit": 9}
    batches = [Batch(7, 3, 5, threads, rules=rules) for threads in (1, 2, 3)]
    env = monopoly_env.env(3, rules=rules)
    env.reset(seed=5)
    observations, masks, seats = batches[0].reset()
    done = np.zeros(7, np.bool_)
    while not done[0]:
        assert env.agent_selection == f"player_{seats[0]}"
        assert np.array_equal(env.observe(env.agent_selection)["observation"], observations[0])
        actions = masks.argmax(axis=1)
        acting = env.agent_selection
        env.step(actions[0])
        kinds = [actions.astype(np.uint8), actions.astype(">i4"), np.repeat(actions, 2)[::2]]
        results = [batch.step(kind) for batch, kind in zip(batches, kinds, strict=True)]
        for arrays in zip(*results, strict=True):
            assert all(np.array_equal(array, arrays[0]) for array in arrays)
        observations, masks, seats, rewards, done = results[0]
    assert batches[0].at_turn_limit[0]
    assert not batches[0].truncated.any()
    for batch in batches:
        assert list(batch.final_observations) == list(np.flatnonzero(done))
        assert np.array_equal(batch.final_observations[0], env.observe(acting)["observation"])
    assert list(rewards[0]) == list(env.rewards.values())


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([0, 0], ValueError, r"the shape \(3,\), not \(2,\)"),
        ([[0, 0, 0]], ValueError, r"not \(1, 3\)"),
        ([0.0, 0.0, 0.0], TypeError, "integers, not float64"),
        ([True, False, False], TypeError, "integers, not bool"),
        ([0, -4, 0], ValueError, "action -4 of game 1 is negative"),
        ([0, 0, 2], ValueError, "action 2 isn't legal now in game 2"),
        ([0, 999, 0], ValueError, "action 999 isn't legal now in game 1"),
    ],
)
def test_wrong_actions_are_named_and_change_nothing(
    actions: list[Any], error: type[Exception], words: str
) -> None:
    batch = Batch(3)
    with pytest.raises(error, match=words):
        batch.step(actions)
    assert np.array_equal(batch.step([0, 0, 0])[0], Batch(3).step([0, 0, 0])[0])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"size": 0}, "size must be 1 to"),
        ({"size": 2**20}, "size must be 1 to 65536, not 1048576"),
        ({"players": 9}, "players must be 2 to 8"),
        ({"players": "four"}, "players must be a whole number"),
        ({"seed": -1}, "seed must be 0 to"),
        ({"threads": 0}, "threads must be 1 to"),
        ({"board": "paris"}, "the built-in boards are"),
        ({"preset": "long"}, "is no preset"),
        ({"board": "course", "preset": "short"}, "preset"),
        ({"rules": {"salary": -1}}, "salary"),
        ({"rules": ["salary"]}, "rules must be a dict"),
        ({"opponents": "champion"}, "no bot is named"),
        ({"opponents": ["greedy"] * 4}, "no agent gets to decide"),
        ({"opponents": ["greedy"] * 5}, "5 opponents don't fit"),
    ],
)
def test_a_wrong_argument_is_named(arguments: dict[str, Any], words: str) -> None:
    with pytest.raises((TypeError, ValueError), match=words):
        Batch(**{"size": 2, **arguments})


def test_a_board_file_and_opponents_in_any_seats() -> None:
    board = Path(__file__).parents[2] / "harbour.toml"
    _, _, seats = Batch(8, 3, board=board, opponents=["greedy", None, "computer"]).reset()
    assert set(seats) == {1}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
def test_a_batch_with_threads_works_after_a_fork() -> None:
    batch, context = Batch(64, threads=2), multiprocessing.get_context("fork")
    actions = batch.step([0] * 64)[1].argmax(axis=1)
    results = context.Queue()
    child = context.Process(target=lambda: results.put(batch.step(actions)[0]), daemon=True)
    child.start()
    assert np.array_equal(results.get(timeout=30), batch.step(actions)[0])


def test_a_step_that_ctrl_c_interrupts_changes_nothing() -> None:
    batch, twin = Batch(2_000, 2, opponents="investor"), Batch(2_000, 2, opponents="investor")
    masks, taken = batch.reset()[1], []
    for _ in range(8):
        threading.Timer(0.02, signal.raise_signal, [signal.SIGINT]).start()
        with pytest.raises(KeyboardInterrupt):
            while True:
                actions = masks.argmax(axis=1)
                masks = batch.step(actions)[1]
                taken += [actions]
    for actions in taken:
        twin.step(actions)
    assert np.array_equal(batch.observe()[0], twin.observe()[0])


def test_the_chances_of_a_batch_are_those_of_its_games() -> None:
    assert Batch(2, 3).chances().tolist() == [monopoly_env.Game(3).chances(quick=True)] * 2


def test_a_step_releases_the_gil() -> None:
    batch, stepping, seen = Batch(20_000), threading.Event(), []
    actions = np.zeros(20_000, np.uintp)
    arrays = batch._new_arrays()

    def watch() -> None:
        stepping.wait()
        seen.append(stepping.is_set())

    # With so long an interval, the watcher runs only when this thread lets go of its own accord.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(60)
    watcher = threading.Thread(target=watch)
    watcher.start()
    stepping.set()
    for _ in range(50):
        if not seen:
            batch._tables.step(actions, arrays)
            actions[:] = [row.tobytes().index(1) for row in arrays[1]]
    stepping.clear()
    watcher.join()
    sys.setswitchinterval(interval)
    assert seen == [True]
