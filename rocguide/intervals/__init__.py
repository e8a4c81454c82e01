"""How far a result might move on another sample: intervals, tests and their shared parts."""

from rocguide.intervals.auc import auc_interval
from rocguide.intervals.average_precision import average_precision_interval
from rocguide.intervals.band import RocBand, roc_band
from rocguide.intervals.comparison import Comparison, compare_auc, compare_tpr, holm
from rocguide.intervals.cut_off import threshold_interval
from rocguide.intervals.interval import Interval
from rocguide.intervals.planning import SampleSize, cases_needed
from rocguide.intervals.rates import (
    ConfusionIntervals,
    RateIntervals,
    confusion_intervals,
    rate_intervals,
    youden_intervals,
)

__all__ = [
    "Comparison",
    "ConfusionIntervals",
    "Interval",
    "RateIntervals",
    "RocBand",
    "SampleSize",
    "auc_interval",
    "average_precision_interval",
    "cases_needed",
    "compare_auc",
    "compare_tpr",
    "confusion_intervals",
    "holm",
    "rate_intervals",
    "roc_band",
    "threshold_interval",
    "youden_intervals",
]
