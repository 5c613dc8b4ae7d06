"""The libraries' own checks, and whole episodes through each."""

import copy
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import monopoly_env

TABLES: list[dict[str, Any]] = [
    {},
    {"players": 2, "board": "course"},
    {"players": 8, "board": "london", "preset": "official"},
    {"players": 3, "preset": "short"},
    {"preset": "family", "rules": {"turn_limit": 40}},
]
ROLL = 0
BUY = 2


# PettingZoo lets only its own board games have a dict for an observation without a warning.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("table", [*TABLES, {"opponents": ["greedy", None, "investor"]}])
def test_pettingzoo_accepts_it(table: dict[str, Any]) -> None:
    api_test(monopoly_env.env(**table), num_cycles=3_000)
    seed_test(lambda: monopoly_env.env(**table))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("table", TABLES)
def test_gymnasium_accepts_it(table: dict[str, Any]) -> None:
    check_env(gymnasium.make("Monopoly-v1", **table).unwrapped)


def play(env: monopoly_env.ZooEnv) -> list[tuple[float, bool, bool]]:
    """Plays at random, and gives each agent's last reward and flags, in the order that they left."""
    rng, ends = np.random.default_rng(1), []
    env.reset(seed=1)
    for _ in env.agent_iter():
        observation, reward, terminated, truncated, _info = env.last()
        assert observation is not None
        if terminated or truncated:
            ends.append((reward, terminated, truncated))
            env.step(None)
        else:
            assert reward == 0
            env.step(rng.choice(np.flatnonzero(observation["action_mask"])))
    return ends


def test_each_agent_leaves_with_its_reward() -> None:
    ends = play(monopoly_env.env(rules={"start_cash": 300, "salary": 0}))
    assert sorted(ends) == [(-1, True, False)] * 3 + [(1, True, False)]


def test_the_turn_limit_terminates() -> None:
    ends = play(monopoly_env.env(rules={"turn_limit": 12}))
    assert sorted(ends) == [(-1, True, False)] * 3 + [(1, True, False)]


def test_a_copy_plays_on_by_itself() -> None:
    env = monopoly_env.env()
    twin = copy.deepcopy(env)
    twin.step(ROLL)
    assert env.legal_actions() == {ROLL: "roll"}
    env.step(ROLL)
    assert env.legal_actions() == twin.legal_actions()


def test_a_masked_action_raises_in_pettingzoo_and_in_a_strict_gymnasium() -> None:
    for env in monopoly_env.env(), monopoly_env.GymEnv(strict=True):
        with pytest.raises(ValueError, match="action 2 isn't legal now"):
            env.step(BUY)
        with pytest.raises(ValueError, match="action must be 0 to 380, not -1"):
            env.step(-1)
        with pytest.raises(TypeError, match=r"action must be a whole number, not 0\.0"):
            env.step(0.0)  # type: ignore[arg-type]


def test_masked_actions_change_nothing_in_gymnasium_until_a_hundred_lose() -> None:
    env = monopoly_env.GymEnv()
    first, _ = env.reset(seed=1)
    for count in range(1, 101):
        observation, reward, terminated, truncated, info = env.step(BUY)
        assert (reward, terminated, truncated, info["illegal"]) == (
            -(count == 100),
            count == 100,
            False,
            True,
        )
        assert np.array_equal(observation, first)
    with pytest.raises(ValueError, match="the episode is over"):
        env.step(ROLL)
    env.reset()
    assert not env.step(ROLL)[4]["illegal"]
