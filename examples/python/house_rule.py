"""Which house rule makes the game longer? A study with pandas, and its plot."""

import matplotlib.pyplot as plt
import pandas as pd

from monopoly_env import simulate

RULES: dict[str, dict[str, int | bool]] = {
    "by the book": {},
    "money on Free Parking": {"parking_pot": True},
    "no trades": {"trade_offers": 0},
}


def study(games: int) -> pd.DataFrame:
    """A row for each game of four investors, under each of the rules."""
    return pd.concat(
        pd.DataFrame(simulate(["investor"] * 4, games, seed=1, rules=rules).rows).assign(rules=name)
        for name, rules in RULES.items()
    )


def main(games: int, path: str) -> None:
    table = study(games).assign(undecided=lambda it: it["reason"] == "turn_limit")
    print(table.groupby("rules").agg(turns=("turns", "median"), undecided=("undecided", "mean")))

    figure, axes = plt.subplots(figsize=(7, 4), layout="constrained")
    for name, rows in table.groupby("rules"):
        axes.ecdf(rows["turns"], complementary=True, label=name)
    axes.set(title="How long four investors play", xlim=(0, 800))
    axes.set(xlabel="turns", ylabel="share of the games that are still going")
    axes.legend()
    figure.savefig(path)
    print(f"The plot is in {path}.")


if __name__ == "__main__":
    main(5_000, "house_rule.svg")
