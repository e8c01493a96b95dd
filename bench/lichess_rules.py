"""How Lichess marks moves and rates accuracy, by the rules that it publishes (lichess.org/page/accuracy)."""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence

from chess.engine import Score

GRADES = ("", "?!", "?", "??")
SLOPE = 0.00368208
POINTS_A_GRADE = 5
CEILING = 1000


def chances(centipawns: float) -> float:
    return 100 / (1 + math.exp(-SLOPE * centipawns))


def capped_chances(score: Score) -> float:
    return chances(max(-CEILING, min(CEILING, score.score(mate_score=100_000))))


def grade(before: Score, after: Score) -> str:
    """The mark of a move that was not the engine's choice. Both scores are the mover's."""
    old, new = before.score(), after.score()
    if old is not None and new is not None:
        return GRADES[max(0, min(3, int((chances(old) - chances(new)) / POINTS_A_GRADE)))]
    if old is not None:
        return mate_grade(-old) if after < before else ""
    if capped_chances(before) < 50:
        return ""
    if new is not None:
        return mate_grade(new)
    return "??" if capped_chances(after) < 50 else ""


def mate_grade(winners_lead: int) -> str:
    """A mate missed or allowed matters less where the game is decided without it."""
    return "?!" if winners_lead >= CEILING else "?" if winners_lead > 700 else "??"


def move_accuracy(loss: float) -> float:
    return max(0, min(100, 103.1668 * math.exp(-0.04354 * loss) - 3.1669 + 1))


def accuracy(scores: Sequence[Score], first_ply: int) -> float:
    """For the player who moves at plies first_ply, first_ply + 2, ..., from that player's score in every position."""
    curve = [capped_chances(score) for score in scores]
    width = max(2, min(8, (len(curve) - 1) // 10))
    plies = range(first_ply, len(curve) - 1, 2)
    values = [move_accuracy(curve[ply] - curve[ply + 1]) for ply in plies]
    starts = [max(0, ply + 2 - width) for ply in plies]
    weights = [max(0.5, min(12, statistics.pstdev(curve[start : start + width]))) for start in starts]
    weighted = sum(value * weight for value, weight in zip(values, weights)) / sum(weights)
    return (weighted + statistics.harmonic_mean([max(1, value) for value in values])) / 2
