"""What the environments add to the standard interfaces."""

import copy
import pickle
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest

import monopoly_env
from monopoly_env import Batch, Game, GymEnv

POSITION = '[[players]]\nname = "Ada"\ncash = 569\n[[players]]\nname = "Bo"\n'


def investor(game: Game) -> str:
    return game.suggest("investor")


def episode(env: Any, steps: int = 150) -> list[Any]:  # noqa: ANN401
    """Takes the first legal action each time, and gives all that it saw."""
    seen = []
    for _ in range(steps):
        if isinstance(env, Batch):
            seen.append([array.tolist() for array in env.step(env.observe()[1].argmax(axis=1))])
            continue
        if not env.legal_actions():
            env.reset()
        env.step(min(env.legal_actions()))
        seen.append(env.game.position)
    return seen


def test_the_turn_limit_terminates_an_episode_with_its_reward() -> None:
    env = GymEnv(2, rules={"turn_limit": 6})
    env.reset(seed=1)
    terminated = False
    while not terminated:
        _, reward, terminated, truncated, _ = env.step(min(env.legal_actions()))
        assert not truncated
    assert env.game.position["turns_played"] == 6
    assert reward == {0: 1, 1: -1, None: 0}[env.game.winner]


def test_rescaling_keeps_observations_apart() -> None:
    env = gymnasium.wrappers.RescaleObservation(GymEnv(2), np.float32(-1), np.float32(1))
    observation, _ = env.reset(seed=1)
    layout = GymEnv(2).layout
    assert observation[layout["mover"]].tolist() == [1, -1]
    assert observation[layout["cash"]][0] == pytest.approx(2 * 1_500 / 5_690 / 64 - 1)


@pytest.mark.parametrize("make", [GymEnv, monopoly_env.env])
def test_a_reset_can_start_from_a_position_for_that_episode(make: Any, tmp_path: Path) -> None:  # noqa: ANN401
    (path := tmp_path / "position.toml").write_text(POSITION)
    env = make(2)
    env.reset(seed=1, options={"position": path})
    assert env.game.position["players"][0]["cash"] == 569
    assert episode(pickle.loads(pickle.dumps(env))) == episode(env)
    env.reset(seed=1)
    assert env.game.position["players"][0]["cash"] == 1_500
    with pytest.raises(ValueError, match="'positon' is no option"):
        env.reset(options={"positon": path})
    with pytest.raises(ValueError, match="has 2 players, but the environment has 3"):
        make(3).reset(options={"position": path})


@pytest.mark.parametrize("make", [GymEnv, monopoly_env.env])
def test_an_environment_renders_as_text_and_as_pixels(make: Any) -> None:  # noqa: ANN401
    assert make(render_mode=None).render() is None
    assert "player_0: 1,500 in cash" in make(render_mode="ansi").render()
    frame = make(render_mode="rgb_array").render()
    assert (frame.shape, frame.dtype.name) == ((815, 815, 3), "uint8")
    # The band of Boardwalk, which is the second tile down the left side, is dark blue.
    red, green, blue = frame[74 + 4, 37]
    assert blue > max(red, green)
    with pytest.raises(ValueError, match="render_mode must be"):
        make(render_mode="human")


@pytest.mark.parametrize("make", [GymEnv, monopoly_env.env, lambda **it: Batch(3, **it)])
def test_a_callable_opponent_plays_as_its_bot_and_a_pickle_or_copy_is_exact(make: Any) -> None:  # noqa: ANN401
    own, built_in = (
        make(players=3, rules={"turn_limit": 30}, opponents=[it, None, "computer"])
        for it in (investor, "investor")
    )
    for env in own, built_in:
        env.reset(seed=1)
    assert episode(own, 8) == episode(built_in, 8)
    twins = pickle.loads(pickle.dumps(own)), copy.deepcopy(own)
    expected = episode(own)
    assert all(episode(twin) == expected for twin in twins)


def test_a_callables_exception_comes_through_and_changes_no_game() -> None:
    def moody(game: Game) -> str:
        if fails and game.position["turns_played"] > 2:
            raise KeyError("mine")
        return investor(game)

    batch, fails = Batch(4, 2, opponents=moody), True
    with pytest.raises(KeyError, match="mine"):
        while True:
            before = batch.observe()
            batch.step(before[1].argmax(axis=1))
    assert np.array_equal(batch.observe()[0], before[0])
    fails = False
    assert episode(batch, 5)


def test_the_game_of_an_environment_is_a_clone() -> None:
    env, twin = GymEnv(2), GymEnv(2)
    env.reset(seed=1)
    twin.reset(seed=1)
    assert len({str(env.game.act("roll")) for _ in range(20)}) > 1
    assert episode(env, 20) == episode(twin, 20)
