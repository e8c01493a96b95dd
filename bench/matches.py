"""Short fastchess matches, and the rating differences that they show, with 95% intervals."""

from __future__ import annotations

import math
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Z_95 = 1.96
PAIR_SCORES = (0.0, 0.25, 0.5, 0.75, 1.0)
PRIOR_PAIRS = 0.1  # Added to each kind of result, so that a whitewash has a finite rating.


@dataclass(frozen=True)
class Estimate:
    elo: float
    error: float

    def __str__(self) -> str:
        return f"{self.elo:.0f} +/- {self.error:.0f}"


def estimate(pair_counts: Sequence[int]) -> Estimate:
    """The rating difference shown by the numbers of pairs that scored 0, 0.5, 1, 1.5 and 2 points."""
    counts = [count + PRIOR_PAIRS for count in pair_counts]
    pairs = sum(counts)
    mean = sum(count * score for count, score in zip(counts, PAIR_SCORES)) / pairs
    variance = sum(count * (score - mean) ** 2 for count, score in zip(counts, PAIR_SCORES)) / pairs
    elo_per_score = 400 / math.log(10) / (mean * (1 - mean))
    return Estimate(400 * math.log10(mean / (1 - mean)), Z_95 * math.sqrt(variance / pairs) * elo_per_score)


def play(
    fastchess: str,
    engines: Sequence[list[str]],
    each: list[str],
    openings: Path,
    games: int,
    concurrency: int,
    *,
    resign: bool,
) -> Estimate:
    """The first engine's lead. A forfeit ends the program, as it would distort the figure."""
    command = [fastchess, "-engine", *engines[0], "-engine", *engines[1], "-each", *each]
    command += ["-openings", f"file={openings}", "format=epd", "order=random", "-srand", "1"]
    command += ["-rounds", str((games + 1) // 2), "-repeat", "-concurrency", str(concurrency)]
    command += ["-draw", "movenumber=40", "movecount=10", "score=10", "-autosaveinterval", "0"]
    command += ["-resign", "movecount=4", "score=500", "twosided=true"] if resign else []
    with tempfile.TemporaryDirectory() as folder:
        command += ["-config", f"outname={Path(folder) / 'config.json'}"]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
    results = re.findall(r"Ptnml\(0-2\): \[([\d, ]+)\]", run.stdout)
    if run.returncode or not results or re.search("illegal move|disconnects|loses on time|stalls", run.stdout):
        sys.exit(f"the match did not end properly:\n{run.stdout}{run.stderr}")
    return estimate([int(count) for count in results[-1].split(",")])
