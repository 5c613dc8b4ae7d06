"""Trains an agent for the classic game of two with sb3-contrib's MaskablePPO, and measures it."""

from functools import partial
from typing import Any, SupportsIndex

import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from monopoly_env import Batch, GymEnv

Observation = NDArray[np.float32]

STAGES, STEPS_PER_STAGE = 6, 131_072
GAMMA = 0.995
# The properties' prices, as shares of their sum, which is the unit of money in an observation.
PRICES = np.array([
    60, 60, 200, 100, 100, 120, 140, 150, 140, 160, 200, 180, 180, 200,
    220, 220, 240, 200, 260, 260, 150, 280, 300, 300, 320, 200, 350, 400,
]) / 5690  # fmt: skip


class Shaped(GymEnv):
    """Also rewards each gain of a rough lead, since a win comes only after hundreds of steps."""

    def lead(self, observation: Observation) -> float:
        cash, houses, mortgaged, owners = (
            observation[self.layout[part]] for part in ("cash", "houses", "mortgaged", "owners")
        )
        worth = cash + owners.reshape(2, -1) @ (PRICES * (1.7 - 0.7 * mortgaged) + 0.25 * houses)
        return float(worth[0] - worth[1])

    def reset(self, **arguments: Any) -> tuple[Observation, dict[str, Any]]:  # noqa: ANN401
        observation, info = super().reset(**arguments)
        self.last_lead = self.lead(observation)
        return observation, info

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = super().step(action)
        lead = self.last_lead if terminated else self.lead(observation)
        gain, self.last_lead = lead - self.last_lead, lead
        return observation, reward + 3 * gain, terminated or truncated, False, info


def win_rate(model: MaskablePPO, rival: str, games: int) -> float:
    """The share of games that it wins, half from each seat, on a seed that training doesn't use."""
    wins = 0
    for seat, opponents in enumerate([[None, rival], [rival, None]]):
        batch = Batch(games // 2, players=2, seed=2026 + seat, opponents=opponents)
        observations, masks, _ = batch.reset()
        # Only each table's first game counts, or short games would count more than long ones.
        playing = np.ones(batch.size, np.bool_)
        while playing.any():
            actions = masks.argmax(axis=1)
            actions[playing] = model.predict(
                observations[playing], action_masks=masks[playing], deterministic=True
            )[0]
            observations, masks, _, rewards, done = batch.step(actions)
            wins += int((rewards[playing, seat] > 0).sum())
            playing &= ~done
    return wins / games


def main() -> None:
    torch.set_num_threads(1)
    tables = [[None, "random"], ["random", None], [None, "computer"], ["computer", None]]
    games = [partial(Shaped, 2, opponents=table, rules={"turn_limit": 300}) for table in tables]
    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv(games * 16),
        n_steps=128,
        batch_size=512,
        n_epochs=3,
        learning_rate=5e-4,
        gamma=GAMMA,
        gae_lambda=0.8,
        ent_coef=0.003,
        seed=1,
    )
    print("    steps  wins against random, and computer, in 200 games")
    for stage in range(STAGES + 1):
        if stage > 0:
            model.learn(STEPS_PER_STAGE, reset_num_timesteps=False)
        rates = [f"{win_rate(model, rival, 200):6.1%}" for rival in ("random", "computer")]
        print(f"{model.num_timesteps:9,}", *rates, flush=True)
    model.save("agent.zip")
    for rival in "random", "computer":
        print(f"against {rival}: {win_rate(model, rival, 2_000):.1%} of 2,000 games")


if __name__ == "__main__":
    main()
