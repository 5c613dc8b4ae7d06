"""The README's examples run as they stand."""

import re
from pathlib import Path
from typing import Any

import pytest

README = (Path(__file__).parent.parent / "README.md").read_text(encoding="utf-8")
ZOO, GYM, BATCH, LAYOUT = re.findall(r"```python\n(.*?)```", README, re.DOTALL)


def test_the_pettingzoo_example_rewards_all_four(capsys: pytest.CaptureFixture[str]) -> None:
    exec(ZOO, {})
    assert capsys.readouterr().out.count("ends with the reward") == 4


@pytest.mark.parametrize(
    ("example", "name", "shape"),
    [(GYM, "observation", (310,)), (BATCH, "observations", (256, 480))],
)
def test_an_example_ends_with_an_observation(example: str, name: str, shape: tuple[int]) -> None:
    names: dict[str, Any] = {}
    exec(example, names)
    assert names[name].shape == shape


def test_the_layout_example_shows_the_starting_cash(capsys: pytest.CaptureFixture[str]) -> None:
    exec(LAYOUT, {})
    assert capsys.readouterr().out == "{0: 'roll'}\n1500\n"
