"""The bar of `progress=True`."""

import sys

WIDTH = 30


def show(done: int, total: int) -> None:
    bar = "#" * (WIDTH * done // total if total else WIDTH)
    end = "\n" if done == total else ""
    print(f"\r[{bar:{WIDTH}}] {done:,} of {total:,}", end=end, file=sys.stderr, flush=True)
