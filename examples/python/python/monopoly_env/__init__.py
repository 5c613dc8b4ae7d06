"""Monopoly for reinforcement learning.

`env` is a PettingZoo environment, `GymEnv` is a Gymnasium one for a single seat, and `Batch` steps
many games at once. `VERSION` is the version of the actions' numbers and the observations' layout.
"""

import gymnasium

from ._batch import Batch
from ._gym import GymEnv
from ._native import VERSION
from ._zoo import ZooEnv

__all__ = ["VERSION", "Batch", "GymEnv", "ZooEnv", "env"]

env = ZooEnv

gymnasium.register(f"Monopoly-v{VERSION}", "monopoly_env:GymEnv")
