"""Which column plays which role."""

from dataclasses import dataclass, field

from rocreport.questions import Caution
from rocreport.table import Column, Table

TITLES = {
    "label": "the true labels",
    "score": "a score",
    "lower": "a score on which low means positive",
    "logits": "a logit",
    "predicted": "the predicted class",
    "by": "the group",
    "cluster": "the subject",
    "weight": "the weight",
    "count": "the count",
    "ignore": "ignored",
}
OPTIONAL = ("predicted", "by", "cluster", "weight", "count")


@dataclass
class Roles:
    """It is filled in step by step, so that after a question the page can show how far it got."""

    table: Table
    label: Column | None = None
    scores: list[Column] = field(default_factory=list)
    lower: list[Column] = field(default_factory=list)  # the scores on which low means positive
    predicted: Column | None = None
    by: Column | None = None
    cluster: Column | None = None
    weight: Column | None = None
    count: Column | None = None
    ignore: list[Column] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)  # the truth's, as scikit-learn sorts them
    # With two classes, the labels on each side. With more, the label that each score is for.
    # With neither, the positive rows are those on which `predicted` is right.
    positive: list[str] = field(default_factory=list)
    negative: list[str] = field(default_factory=list)
    classes: list[str] = field(default_factory=list)
    says: dict[str, bool] = field(default_factory=dict)  # whether a predicted label is positive
    warnings: list[Caution] = field(default_factory=list)

    @property
    def truth(self) -> Column:
        assert self.label is not None
        return self.label

    @property
    def free(self) -> list[Column]:
        """The columns about which nothing is settled."""
        taken = {self.label, *self.scores, *self.ignore, *(getattr(self, r) for r in OPTIONAL)}
        return [column for column in self.table.columns if column not in taken]
