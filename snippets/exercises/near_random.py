"""Pick out the near-random model.

`models` maps each model's name to its scores. Return the name of the one whose ranking is
closest to random guessing.

Hints:
- Find each model's AUC first. The helper does that.
- The lowest AUC is not the most random one. An AUC near 0 gets almost every pair backwards.
- `min(models, key=...)` returns the name for which `key` is smallest.

Explanation:
Guessing gives an AUC of one half, so what matters is the distance from that, on either side. On
enough rows, a model far below it does separate the classes, the wrong way round. On a few rows it
may be luck, so find the cause before you flip it.
"""

import numpy as np


def auc(y_true: np.ndarray, y_score: np.ndarray) -> float:
    gaps = y_score[y_true == 1, None] - y_score[y_true == 0]
    return (np.sign(gaps).mean() + 1) / 2


def nearest_chance(y_true: np.ndarray, models: dict[str, np.ndarray]) -> str:
    # solution
    return min(models, key=lambda name: abs(auc(y_true, models[name]) - 0.5))
    # end solution


# ---- The checks. You need not read or change anything below. ----
import random
from typing import Any

from snippets.exercises.checker import (
    Answer,
    Mistakes,
    compare,
    random_rows,
    random_scores,
    true_auc,
)


def gaps(y: Any, models: Any) -> dict[str, float]:
    return {name: true_auc(y, scores) - 0.5 for name, scores in models.items()}


def pick(key: Answer = abs) -> Answer:
    return lambda *case: min(gaps(*case).items(), key=lambda item: key(item[1]))[0]


MISTAKES: Mistakes = {
    "You chose the lowest AUC. Far below 0.5 is reversed, not random: measure the distance from 0.5.": pick(
        lambda gap: gap
    ),
    "You chose the highest AUC. Look for the one nearest 0.5.": pick(
        lambda gap: -gap
    ),
    "You chose the AUC farthest from 0.5. Look for the nearest.": pick(
        lambda gap: -abs(gap)
    ),
    "That is the model's AUC. Return its name.": lambda *case: (
        gaps(*case)[pick()(*case)] + 0.5
    ),
    "That is the distance from 0.5. Return the model's name.": lambda *case: abs(
        gaps(*case)[pick()(*case)]
    ),
    "That is the model's position. Return its name.": lambda y, models: list(
        models
    ).index(pick()(y, models)),
    "Those are the model's scores. Return its name.": lambda y, models: models[
        pick()(y, models)
    ],
}


def check(nearest_chance: Answer) -> None:
    draw, cases = random.Random(0), []
    for rows in random_rows(draw, least=2):
        y = rows["y_true"]
        names = draw.sample(["ash", "box", "elm", "fir", "oak"], draw.randint(2, 4))
        models = {name: random_scores(draw, len(y)) for name in names}
        distances = [round(abs(gap), 9) for gap in gaps(y, models).values()]
        if len(set(distances)) == len(names):  # or two answers could be right
            cases.append({"y_true": y, "models": models})
    rule = "Return the name of the model whose AUC is nearest 0.5, on either side."
    compare(nearest_chance, pick(), cases, MISTAKES, rule)
