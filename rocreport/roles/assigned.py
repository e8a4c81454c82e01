"""Which column plays which role."""

from dataclasses import dataclass, field

from rocreport.cells import POSITIVE_OF
from rocreport.questions import Caution
from rocreport.table import Column, Table


@dataclass
class Roles:
    label: Column | None = None
    scores: list[Column] = field(default_factory=list)
    lower: set[Column] = field(default_factory=set)  # the scores on which low means positive
    predicted: Column | None = None
    by: Column | None = None
    cluster: Column | None = None
    weight: Column | None = None
    # With two classes, the labels on each side. With more, the label that each score is for.
    # With neither, the positive rows are those on which `predicted` is right.
    positive: list[str] = field(default_factory=list)
    negative: list[str] = field(default_factory=list)
    classes: list[str] = field(default_factory=list)
    doubts: list[Caution] = field(default_factory=list)

    @property
    def truth(self) -> Column:
        assert self.label is not None
        return self.label

    def unused(self, table: Table) -> list[Column]:
        used = {self.label, self.predicted, self.by, self.cluster, self.weight, *self.scores}
        return [column for column in table.columns if column not in used]

    def predictions_of(self, column: Column, side: list[str]) -> list[str]:
        """The labels in a column of predicted classes that stand for one side of the truth."""
        found = {label: label.removeprefix("label_") for label in column.coded.spellings}
        pair = frozenset(self.positive + self.negative)
        if pair in POSITIVE_OF:  # a truth of 1 may be predicted as `yes`
            high = POSITIVE_OF[pair] in side
            side = [w for words, top in POSITIVE_OF.items() for w in words if (w == top) == high]
        return [label for label, bare in found.items() if label in side or bare in side]
