"""The README's examples run as they stand."""

import re
from pathlib import Path
from typing import Any

import pytest

README = (Path(__file__).parent.parent / "README.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", README, re.DOTALL)
GAME, CHANCE, OPEN_SPIEL, SIMULATE, ZOO, GYM, BATCH, LAYOUT = EXAMPLES


@pytest.mark.parametrize(
    ("example", "printed"),
    [
        (GAME, r"(?s)[012] player_0: .*Game over"),
        (CHANCE, r"\[\('dice 1 1', 0.027.*\('dice 1 2', 0.055.*\n\['buy', 'pass'\]"),
        (SIMULATE, r"0\.\d+\n\{'game': 0, 'winner': [01], 'turns'"),
    ],
)
def test_an_example_prints_what_it_says(
    example: str, printed: str, capsys: pytest.CaptureFixture[str]
) -> None:
    exec(example, {})
    assert re.match(printed, capsys.readouterr().out)


def test_the_openspiel_example_rolls() -> None:
    names: dict[str, Any] = {}
    exec(OPEN_SPIEL, names)
    assert names["state"].is_chance_node()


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
