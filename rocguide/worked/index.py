from collections.abc import Callable, Iterator
from itertools import product

import numpy as np

import rocguide as rg
from rocguide.formatting import count, fixed, percent
from rocguide.inputs import Array
from rocguide.worked import Values

THRESHOLD = 0.5
HALF_WAY = 19  # of the crowd's stops
Order = tuple[int, ...]  # the labels, highest score first


def presets() -> dict[str, list[float]]:
    """Other scores for the ten payments. Guessing gives both classes the same five."""
    y, score = rg.datasets.ten_rows()
    frauds_first = np.argsort(np.argsort(-y, kind="stable"))
    return {
        "Perfect": score[frauds_first].tolist(),
        "Guessing": np.tile(np.linspace(0.9, 0.1, y.sum()), 2)[frauds_first].tolist(),
        "Reversed": score[::-1][frauds_first].tolist(),
        "All tied": [0.7] * len(y),
    }


def auc_of(order: Order) -> float:
    return rg.roc_auc(order, -np.arange(len(order)))


def one_move_from(order: Order) -> Iterator[Order]:
    for source, target in product(range(len(order)), repeat=2):
        rest = order[:source] + order[source + 1 :]
        yield (*rest[:target], order[source], *rest[target:])


def fewest_moves(is_goal: Callable[[Order], bool]) -> int:
    """Try every arrangement that one move reaches, then two moves, and so on."""
    reached = {tuple(rg.datasets.ten_rows().y_true.tolist())}
    moves = 0
    while not any(map(is_goal, reached)):
        reached = {after for order in reached for after in one_move_from(order)}
        moves += 1
    return moves


def scene() -> Values:
    """The home page's ten payments as they open, and its challenges.

    >>> v = show(scene)
    scene.auc = 0.84
    scene.lowest = 0.64
    scene.moves_to_perfect = 2
    scene.moves_to_lowest = 1
    scene.moves_to_one_false_alarm = 2
    >>> assert [rg.roc_auc(rg.datasets.ten_rows().y_true, s) for s in presets().values()] == [1, 0.5, 0, 0.5]
    """
    y, score = rg.datasets.ten_rows()
    auc = rg.roc_auc(y, score)
    lowest = min(map(auc_of, one_move_from(tuple(y.tolist()))))

    def one_false_alarm(order: Order) -> bool:
        return auc_of(order) == auc and sum(order[: y.sum() + 1]) == y.sum()

    return {
        "auc": fixed(auc, 2),
        "lowest": fixed(lowest, 2),
        "moves_to_perfect": count(fewest_moves(lambda order: auc_of(order) == 1)),
        "moves_to_lowest": count(fewest_moves(lambda order: auc_of(order) == lowest)),
        "moves_to_one_false_alarm": count(fewest_moves(one_false_alarm)),
    }


def random_pairs() -> Array:
    """The rows of a fraud and of an honest payment, picked again and again.

    The seed was picked for a typical tally, whose first few pairs show both outcomes.
    """
    y, rng = rg.datasets.ten_rows().y_true, np.random.default_rng(165)
    return np.column_stack([rng.choice(np.flatnonzero(y == label), 200) for label in (1, 0)])


def tally() -> Values:
    """How often the fraud wins those random pairs.

    >>> v = show(tally)
    tally.pairs = 200
    tally.won = 167
    >>> assert abs(number(v["won"]) / number(v["pairs"]) - 0.84) < 0.03
    """
    fraud, honest = rg.datasets.ten_rows().y_score[random_pairs()].T
    return {"pairs": count(len(fraud)), "won": count((fraud > honest).sum())}


def crowd_stops() -> list[rg.Confusion]:
    """The rare positives, as each fraud is caught."""
    y, score = rg.datasets.rare_positives()
    return [rg.confusion(y, score, threshold) for threshold in np.sort(score[y == 1])[::-1]]


def crowd() -> Values:
    """The pile of flagged payments at each of those thresholds. The words quote the middle one.

    >>> v = show(crowd)
    crowd.stops =
      flagged  real  false  tpr     fpr    share
      3        1     2      2.5%    0.1%   33%
      4        2     2      5.0%    0.1%   50%
      8        3     5      7.5%    0.1%   38%
      9        4     5      10.0%   0.1%   44%
      16       5     11     12.5%   0.3%   31%
      29       6     23     15.0%   0.6%   21%
      31       7     24     17.5%   0.6%   23%
      35       8     27     20.0%   0.7%   23%
      37       9     28     22.5%   0.7%   24%
      59       10    49     25.0%   1.2%   17%
      64       11    53     27.5%   1.3%   17%
      69       12    57     30.0%   1.4%   17%
      86       13    73     32.5%   1.8%   15%
      91       14    77     35.0%   1.9%   15%
      96       15    81     37.5%   2.0%   16%
      104      16    88     40.0%   2.2%   15%
      113      17    96     42.5%   2.4%   15%
      133      18    115    45.0%   2.9%   14%
      247      19    228    47.5%   5.8%   8%
      254      20    234    50.0%   5.9%   8%
      301      21    280    52.5%   7.1%   7%
      314      22    292    55.0%   7.4%   7%
      329      23    306    57.5%   7.7%   7%
      384      24    360    60.0%   9.1%   6%
      392      25    367    62.5%   9.3%   6%
      402      26    376    65.0%   9.5%   6%
      439      27    412    67.5%   10.4%  6%
      454      28    426    70.0%   10.8%  6%
      477      29    448    72.5%   11.3%  6%
      536      30    506    75.0%   12.8%  6%
      799      31    768    77.5%   19.4%  4%
      936      32    904    80.0%   22.8%  3%
      1,021    33    988    82.5%   24.9%  3%
      1,125    34    1,091  85.0%   27.6%  3%
      1,178    35    1,143  87.5%   28.9%  3%
      1,311    36    1,275  90.0%   32.2%  3%
      1,708    37    1,671  92.5%   42.2%  2%
      2,857    38    2,819  95.0%   71.2%  1%
      3,582    39    3,543  97.5%   89.5%  1%
      3,753    40    3,713  100.0%  93.8%  1%
    crowd.real = 20
    crowd.false = 234
    crowd.fpr = 5.9%
    crowd.mean_share = 13.3%
    >>> assert all(share < 0.5 for share in numbers(v["stops"], "share")[4:])
    >>> ap = np.mean([at.precision for at in crowd_stops()])
    >>> assert np.isclose(ap, rg.average_precision(*rg.datasets.rare_positives()))
    >>> assert v["stops"][HALF_WAY]["tpr"] == "50.0%"
    """
    stops = [
        {
            "flagged": count(at.tp + at.fp),
            "real": count(at.tp),
            "false": count(at.fp),
            "tpr": percent(at.tpr, 1),
            "fpr": percent(at.fpr, 1),
            "share": percent(at.precision),
        }
        for at in crowd_stops()
    ]
    return {
        "stops": stops,
        **{key: stops[HALF_WAY][key] for key in ("real", "false", "fpr")},
        "mean_share": percent(float(np.mean([at.precision for at in crowd_stops()])), 1),
    }
