"""The columns that have a role, as arrays. Every unusable cell is reported, or counted."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import compress

import numpy as np

from rocguide.inputs import Array, Floats, InputError
from rocreport.cells import (
    LIMIT_SIGNS,
    POSITIVE_OF,
    is_beyond_limit,
    is_missing,
    is_number,
    to_number,
)
from rocreport.options import Options
from rocreport.phrasing import counted, listed, quoted
from rocreport.questions import Answer, Caution, Question
from rocreport.roles.assigned import Roles
from rocreport.rows import LeftOut, Rows, Score, Source
from rocreport.table import Column, Table

MISSING_CODES = {-1, -9, *(sign * (10**digits - 1) for sign in (1, -1) for digits in range(2, 7))}


@dataclass
class Extraction:
    """Turns a table into cases, and keeps what the reader should know about that."""

    table: Table
    roles: Roles
    options: Options
    dropped: int = 0
    notes: list[str] = field(default_factory=list)
    conversions: list[str] = field(default_factory=list)
    doubts: list[Caution] = field(default_factory=list)

    def cases(self) -> Rows:
        roles = self.roles
        classes = self._classes()
        left_out = classes < 0 if self.options.positive and self.options.negative else classes < -1
        scores = {column: self._score(column) for column in roles.scores}
        usable = {roles.truth: classes >= 0}
        usable |= {column: np.isfinite(score.values) for column, score in scores.items()}
        weights = subjects = None
        if roles.predicted and roles.positive:
            says = [self._says(roles.predicted, side) for side in (roles.positive, roles.negative)]
            usable[roles.predicted] = says[0] | says[1]
            scores = {c: self._for_positive(score, says[0]) for c, score in scores.items()}
        elif roles.predicted:
            usable[roles.predicted] = roles.predicted.coded.rows_with(roles.predicted.counts)
        if roles.weight:
            weights = self._numbers(roles.weight)[0]
            usable[roles.weight] = np.isfinite(weights) & (weights >= 0)
        if roles.cluster:
            subjects = _subjects(roles.cluster)
            usable[roles.cluster] = subjects >= 0
        kept = self._kept(usable, left_out, classes)
        if weights is not None and (weightless := np.count_nonzero(kept & (weights == 0))):
            self.notes.append(f"Left out for a weight of 0: {counted(weightless, 'row')}.")
            kept &= weights != 0
        self.dropped = int(np.count_nonzero(~kept))
        groups = roles.by.coded.codes if roles.by else None
        cases = Rows(
            self._source(classes[~kept]), classes, list(scores.values()), weights, subjects, groups
        )
        cases = cases.where(kept) if self.dropped else cases
        self._require_classes(cases)
        if roles.predicted is None or not roles.positive:
            exact = [_exact(*pair, kept) for pair in zip(cases.scores, roles.scores, strict=True)]
            cases = replace(cases, scores=exact)
        return cases

    def _source(self, lost: Array) -> Source:
        roles, truth = self.roles, self.roles.truth
        positive, negative, classes = (
            list(map(truth.written, one)) for one in (roles.positive, roles.negative, roles.classes)
        )
        known = frozenset(roles.positive + roles.negative) in POSITIVE_OF or is_number(
            "".join(roles.positive[:1])
        )
        sizes = np.bincount(lost[lost >= 0], minlength=len(classes) or 2).tolist()
        by_class = dict(zip(classes or ["negative", "positive"], sizes, strict=True))
        unused = [column.name for column in roles.unused(self.table)]
        return Source(
            truth.name,
            positive,
            negative,
            classes,
            next(iter(roles.positive if known else positive), None),
            predicted=roles.predicted.name if roles.predicted else None,
            by=roles.by.name if roles.by else None,
            cluster=roles.cluster.name if roles.cluster else None,
            weight=roles.weight.name if roles.weight else None,
            groups=list(roles.by.coded.spellings.values()) if roles.by else [],
            left_out=[LeftOut("a cell that could not be used", len(lost), by_class)]
            * bool(len(lost)),
            conversions=self.conversions,
            warnings=roles.doubts + self.doubts + self.table.doubts,
            notes=self.table.notes
            + self.notes
            + ([f"Columns not used: {listed(unused, most=8)}."] if unused else []),
        )

    def _classes(self) -> Array:
        """Each row's class, or -1."""
        roles, (spellings, codes) = self.roles, self.roles.truth.coded
        if roles.predicted and not roles.positive:
            code_of = {label: code for code, label in enumerate(spellings)}
            said, said_codes = roles.predicted.coded
            answers = np.array([code_of.get(label, -1) for label in said])[said_codes]
            return np.where(roles.truth.coded.rows_with(roles.truth.counts), answers == codes, -1)
        class_of = {label: index for index, label in enumerate(roles.classes)}
        class_of |= dict.fromkeys(roles.positive, 1) | dict.fromkeys(roles.negative, 0)
        return np.array([class_of.get(label, -1) for label in spellings], np.int16)[codes]

    def _says(self, predicted: Column, side: list[str]) -> Array:
        return predicted.coded.rows_with(self.roles.predictions_of(predicted, side))

    def _numbers(self, column: Column) -> tuple[Floats, str]:
        """A column's values, and its decimal mark."""
        marks = self.options.decimal or column.marks
        if len(marks) > 1 and not (marks[0] == "." and self.table.writes_points):
            self._doubt_the_mark(column)
        same = marks[0] == column.marks[0]
        return column.numbers if same else column.read_numbers(marks[0]), marks[0]

    def _doubt_the_mark(self, column: Column) -> None:
        mark = column.marks[0]
        row, cell = next((i, c.strip()) for i, c in enumerate(column.cells()) if mark in c)
        readings = {one: f"{to_number(cell.lstrip(LIMIT_SIGNS), one):.15g}" for one in column.marks}
        answers = [Answer(f"It means {value}", {"decimal": one}) for one, value in readings.items()]
        text = (
            f"{self.table.place(column, row)}: the mark in {quoted(cell)} could be a decimal mark "
            "or separate thousands."
        )
        if not all(mark in cell for cell in column.cells() if mark in cell or is_number(cell)):
            raise Question(text, answers)
        text += f" It was read as {readings[mark]}. The ranking is the same either way."
        self.doubts.append(Caution("Decimal mark", text, "report/#what-it-reads", answers[::-1]))

    def _score(self, column: Column) -> Score:
        values, decimal = self._numbers(column)
        self._doubt_codes(column, values[np.isfinite(values)])
        limits, unread = dict[float, str](), np.isnan(values)
        if unread.any() and np.isfinite(values).any():
            values, limits = self._with_limits(column, values, decimal)
        if column in self.roles.lower:
            return Score(column.name, -values, True, {-at: cell for at, cell in limits.items()})
        return Score(column.name, values, False, limits)

    def _doubt_codes(self, column: Column, values: Floats) -> None:
        """Such as -999, further from all the other values than they are from each other."""
        for code in MISSING_CODES & ({values.min(), values.max()} if len(values) else set()):
            rest = values[values != code]
            if len(np.unique(rest)) > 2 and np.abs(rest - code).min() > np.ptp(rest):
                text = (
                    f"In {quoted(column.name)}, {code:g} is far from every other value, and stands "
                    f"in {counted(len(values) - len(rest), 'row')}. It was scored. If it means "
                    "missing, empty those cells and drop those rows (--drop-missing)."
                )
                self.doubts.append(Caution("Missing-value code", text, "report/#what-it-reads"))

    def _with_limits(
        self, column: Column, measured: Floats, decimal: str
    ) -> tuple[Floats, dict[float, str]]:
        """Values below a detection limit tie beneath all others, and those above one, above."""
        rows = np.flatnonzero(np.isnan(measured))
        cells = [cell.strip() for cell in compress(column.cells(), np.isnan(measured).tolist())]
        values, limits = measured.copy(), {}
        for signs, sign, side in (("<≤", -1, "below"), (">≥", 1, "above")):
            beyond = [is_beyond_limit(cell) and cell[0] in signs for cell in cells]
            if written := sorted(set(compress(cells, beyond))):
                stated = sign * np.array(
                    [to_number(c.lstrip(LIMIT_SIGNS), decimal) for c in written]
                )
                furthest = np.max(sign * measured[np.isfinite(measured)])
                place = sign * np.nextafter(np.nanmax([furthest, *stated]), np.inf)
                values[rows[beyond]], limits[float(place)] = place, written[0]
                text = (
                    f"In {quoted(column.name)}, {counted(sum(beyond), 'value')} written as "
                    f"{listed(written, 'or', 3)} count as tied, {side} all the others."
                )
                if np.any(stated < furthest):
                    text += f" Yet some measured values are {side} that limit too."
                    self.doubts.append(Caution("Detection limit", text, "report/#what-it-reads"))
                else:
                    self.conversions.append(text)
        return values, limits

    def _for_positive(self, score: Score, says_positive: Array) -> Score:
        """From the confidence in the predicted class to a score for the positive one."""
        values, name = score.values, quoted(score.name)
        finite = values[np.isfinite(values)]
        low, high = (finite.min(), finite.max()) if len(finite) else (0, 1)
        if score.lower or low < 0 < high:
            raise Question(
                f"{name} is no confidence: it should be high when the prediction is sure, and "
                "never negative.",
                [Answer("Take it as a score for the positive class", {"predicted": None})],
            )
        if low < 0:
            self.conversions.append(
                f"{name} is never above 0, so it was read as a log-probability."
            )
            values, low, high = np.exp(values), np.exp(low), np.exp(high)
        whole = 1 if high <= 1 else 100 if 10 < high <= 100 else 0
        turned = whole - values
        if low < whole / 2:  # so that 1 - 0.7 ties with 0.3
            values, turned = values.round(12), turned.round(12)
        how = f"{whole} minus {name}" if whole else f"minus {name}"
        self.conversions.append(f"Where the negative class is predicted, the score is {how}.")
        return Score(score.name, np.where(says_positive, values, turned))

    def _kept(self, usable: dict[Column, Array], left_out: Array, classes: Array) -> Array:
        good = np.logical_and.reduce(list(usable.values()))
        bad = ~good & ~left_out
        if bad.any():
            can_drop = len(np.unique(classes[good])) > 1
            if not can_drop:  # then point at the column that is most to blame
                worst = min(usable, key=lambda column: np.count_nonzero(usable[column] | left_out))
                usable, bad = {worst: usable[worst]}, ~usable[worst] & ~left_out
            if not (can_drop and self.options.drop_missing):
                raise self._unusable(usable, bad, can_drop=can_drop)
        if others := np.count_nonzero(left_out):
            truth, used = self.roles.truth, self.roles.positive + self.roles.negative
            found = [cell for label, cell in truth.coded.spellings.items() if label not in used]
            self.notes.append(
                f"Left out for another label ({listed(found, most=5)}): {counted(others, 'row')}."
            )
        if bad.any():
            self.notes.append(
                f"Dropped for a missing or unreadable cell: {counted(bad.sum(), 'row')}."
            )
        return good

    def _unusable(self, usable: dict[Column, Array], bad: Array, *, can_drop: bool) -> Question:
        roles, row = self.roles, int(bad.argmax())
        column = next(column for column, fine in usable.items() if not fine[row])
        cell = column.cell(row)
        wanted = {
            roles.truth: "a class that has a score column"
            if roles.classes
            else "one of the two labels",
            roles.predicted: "one of the true labels",
            roles.weight: "a weight of 0 or more",
        }.get(column, "a finite number written like the others")
        what = f"{quoted(cell)} is not {wanted}"
        if is_missing(cell):
            what = "the value is missing" + (f" (it reads {quoted(cell)})" if cell else "")
        rows = "that row" if bad.sum() == 1 else f"the {bad.sum():,} rows with such a cell"
        answers = [Answer(f"Drop {rows}", {"drop_missing": True})] if can_drop else []
        if column in roles.scores and len(roles.scores) > 1 and not roles.classes:
            others = [c for c in roles.scores if c is not column]
            changes = {
                "score": [c.name for c in others],
                "lower": [c.name for c in others if c in roles.lower],
            }
            answers.append(Answer(f"Leave out column {quoted(column.name)}", changes))
        for option in ("predicted", "cluster", "weight"):
            if column is getattr(roles, option):
                answers.append(Answer(f"Do without column {quoted(column.name)}", {option: None}))
        if column is roles.truth and roles.positive and cell.casefold() == "none":
            sides = {"positive": roles.positive, "negative": [*roles.negative, "none"]}
            changes = {side: list(map(column.written, labels)) for side, labels in sides.items()}
            answers.append(Answer(f"{quoted(cell)} is negative", changes))
        if column in roles.scores and self.options.decimal and is_number(cell):
            answers.append(Answer("Work out the decimal mark", {"decimal": None}))
        advice = (
            f"Mend the file, or drop {rows}."
            if can_drop
            else "Without such rows, two classes are not left."
        )
        if column in roles.scores and cell.startswith("["):
            advice = "It is a list. Put each class's score in a column of its own."
        return Question(f"{self.table.place(column, row)}: {what}. {advice}", answers)

    def _require_classes(self, cases: Rows) -> None:
        roles = self.roles
        if len(cases.classes) and cases.classes.min() < cases.classes.max():
            return
        if roles.predicted and not roles.positive and len(cases.classes):
            how = "right" if cases.classes[0] else "wrong"
            raise InputError(
                f"Column {quoted(roles.predicted.name)} is {how} on every row, so there is nothing "
                "for a confidence to tell apart. Check that it spells the labels as the truth does."
            )
        raise InputError(
            f"After leaving out {counted(self.dropped, 'row')}, there are no longer two classes. "
            "Check the columns for missing or unreadable cells."
        )


def _subjects(column: Column) -> Array:
    """A number for each row's subject, or -1. Ids keep their letter case and their zeros."""
    cells, rows = column.exact
    code_of: dict[str, int] = {}
    codes = [-1 if is_missing(c) else code_of.setdefault(c.strip(), len(code_of)) for c in cells]
    return np.array(codes)[rows]


def _exact(score: Score, column: Column, kept: Array) -> Score:
    """Integers from 2**53 up would tie as floats."""
    if max(score.values.max(), -score.values.min()) >= 2.0**53:
        with suppress(ValueError):
            whole = [-int(c) if score.lower else int(c) for c in compress(column.cells(), kept)]
            fits = max(map(abs, whole)) < 2**63
            return replace(score, values=np.array(whole, np.int64 if fits else object))
    return score
