"""Monopoly for search, simulation and reinforcement learning.

`Game` is one game, and `simulate` plays many between bots or your own agents. `env` is a PettingZoo
environment, `GymEnv` is a Gymnasium one for a single seat, and `Batch` steps many games at once.
`VERSION` is the version of the actions' numbers and the observations' layout.
"""

import gymnasium

from ._batch import Batch
from ._gym import GymEnv
from ._native import VERSION, Game
from ._simulation import Simulation, simulate
from ._zoo import ZooEnv

__all__ = ["VERSION", "Batch", "Game", "GymEnv", "Simulation", "ZooEnv", "env", "simulate"]

env = ZooEnv

gymnasium.register(f"Monopoly-v{VERSION}", "monopoly_env:GymEnv")
