"""Trains an agent for the classic game of two with sb3-contrib's MaskablePPO, and measures it."""

import time
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv

from monopoly_env import Batch, Game, simulate

Floats = NDArray[np.float32]

GAMES_AT_ONCE, STAGES, STEPS_PER_STAGE = 256, 10, 524_288
# The seed of the measurements, which training doesn't use.
TEST_SEED = 2026
# The actions on a property have the numbers from here on, and each costs this much of a win.
FIRST_ON_A_PROPERTY, COST = 17, 0.003


class Games(VecEnv):  # type: ignore[misc]
    """Batches as one environment of Stable-Baselines3, with the agent in either seat.

    A win comes only after hundreds of steps, so each step is paid what it adds to the agent's
    chance of winning, by the coach's network. Once a game is decided that chance hardly moves, so each
    action on a property also costs a little, or the agent would mortgage and redeem for ever.
    """

    def __init__(self, rival: str) -> None:
        self.batches = [
            Batch(GAMES_AT_ONCE // 2, 2, seat, opponents=opponents, rules={"turn_limit": 300})
            for seat, opponents in enumerate([[None, rival], [rival, None]])
        ]
        actions = spaces.Discrete(self.batches[0].action_count)
        super().__init__(GAMES_AT_ONCE, self.batches[0].observation_space, actions)

    def chances(self) -> NDArray[np.float64]:
        return np.concatenate([it.chances()[:, seat] for seat, it in enumerate(self.batches)])

    def reset(self) -> Floats:
        parts = [batch.reset() for batch in self.batches]
        observations, self.masks, _ = map(np.concatenate, zip(*parts, strict=True))
        self.last_chances = self.chances()
        return observations

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[Floats, NDArray[Any], NDArray[np.bool_], list[dict[str, Any]]]:
        parts = map(Batch.step, self.batches, np.split(self.actions, 2))
        observations, self.masks, seats, ends, done = map(np.concatenate, zip(*parts, strict=True))
        results = (ends[np.arange(self.num_envs), seats] + 1) / 2
        before, self.last_chances = self.last_chances, self.chances()
        rewards = np.where(done, results, self.last_chances) - before
        rewards -= COST * (self.actions >= FIRST_ON_A_PROPERTY)
        return observations, 10 * rewards, done, [{} for _ in done]

    def env_method(self, name: str, *_: object, **__: object) -> NDArray[np.bool_]:
        """MaskablePPO asks for the masks this way."""
        return self.masks

    def get_attr(self, name: str, indices: object = None) -> list[None]:
        return [None] * self.num_envs

    def set_attr(self, name: str, value: object, indices: object = None) -> None:
        raise NotImplementedError

    def env_is_wrapped(self, wrapper: object, indices: object = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        pass


def win_rate(model: MaskablePPO, rival: str, games: int) -> float:
    """The share of games that it wins, half from each seat."""
    rng = np.random.default_rng(TEST_SEED)

    def agent(game: Game) -> int:
        mask = game.mask()
        if mask.sum() == 1:
            return int(mask.argmax())
        features = model.policy.mlp_extractor.forward_actor(torch.from_numpy(game.observation()))
        # With Gumbel's noise, the highest score is a draw from the policy, as in training.
        scores = model.policy.action_net(features).numpy() + rng.gumbel(size=mask.size)
        return int(np.where(mask, scores, -np.inf).argmax())

    with torch.no_grad():
        rows = simulate([agent, rival], games, TEST_SEED).rows
    return sum(row["winner"] == 0 for row in rows) / games


def main() -> None:
    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)
    began, stage = time.monotonic(), 0
    model = MaskablePPO(
        "MlpPolicy",
        Games("computer"),
        n_steps=32,
        batch_size=1_024,
        n_epochs=2,
        # It falls from stage to stage, so that the agent settles.
        learning_rate=lambda _: 1e-3 * min(1, 0.6 ** (stage - 4)),
        gamma=0.98,
        gae_lambda=0.7,
        ent_coef=0.003,
        policy_kwargs={"net_arch": {"pi": [128, 128], "vf": [64]}, "activation_fn": torch.nn.ReLU},
        seed=1,
    )
    print("    steps  minutes  wins against computer, in 200 games")
    for stage in range(STAGES + 1):
        if stage > 0:
            model.learn(STEPS_PER_STAGE, reset_num_timesteps=False)
        rate, minutes = win_rate(model, "computer", 200), (time.monotonic() - began) / 60
        print(f"{model.num_timesteps:9,} {minutes:8.1f}  {rate:.1%}", flush=True)
    model.save("agent.zip")
    for rival in "computer", "greedy", "investor":
        print(f"against {rival}: {win_rate(model, rival, 1_000):.1%} of 1,000 games")


if __name__ == "__main__":
    main()
