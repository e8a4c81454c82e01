"""Where each class has a score of its own, which score is for which class."""

import re
from collections import defaultdict
from itertools import chain

import numpy as np

from rocreport import name_hints as names
from rocreport.cells import POSITIVE_OF, is_number, to_label
from rocreport.options import Options
from rocreport.phrasing import listed, quoted
from rocreport.questions import Answer, Question, one_of
from rocreport.roles import value_hints as values
from rocreport.roles.assigned import Roles
from rocreport.table import MOST_LABELS, Column

Family = dict[str, Column]  # a score for each label


def families(truth: Column, scores: list[Column]) -> list[Family]:
    """Columns named after the classes in one pattern, such as `p_cat`, `p_dog` and `p_fox`."""
    if len(truth.counts) > 2 * len(scores):
        return []
    spaced = {column: _spaced(column.name) for column in scores}
    patterns: dict[tuple[str, str], Family] = defaultdict(dict)
    for label in [*truth.counts, *{"none"} & truth.coded.spellings.keys()]:
        word = _spaced(label if is_number(label) else truth.coded.spellings[label])
        for column, name in spaced.items():
            for start in range(len(name)) if word.strip() and word in name else ():
                if name.startswith(word, start):
                    patterns[name[: start + 1], name[start + len(word) - 1 :]][label] = column
    found = []
    for (before, after), family in patterns.items():
        absent = truth.counts.keys() - family.keys()
        numbered = re.compile(rf"{re.escape(before)}\d+{re.escape(after)}")
        spare = (n for c, n in spaced.items() if c not in family.values() and numbered.fullmatch(n))
        shifted = any(map(is_number, absent)) and any(spare)  # labels 1 to 3 beside p0 to p2
        few_strays = sum(truth.counts[label] for label in absent) <= max(1, truth.size // 10)
        if len(set(family.values())) == len(family) > 1 and few_strays and not shifted:
            found.append(family)
    return [family for family in found if len(family) == max(map(len, found))]


def by_prediction(roles: Roles, scores: list[Column]) -> Family:
    """Where the predicted class is that of the largest score, it shows whose each score is."""
    for said in (c for c in roles.free if names.suggests_prediction(c.name)):
        if len(said.labels) == len(scores) and said.labels.keys() == set(roles.labels):
            largest = np.argmax([score.sample.numbers for score in scores], axis=0)
            rows = {label: said.sample.coded.rows_with([label]) for label in roles.labels}
            votes = [np.bincount(largest[one], minlength=len(scores)) for one in rows.values()]
            family = {label: scores[v.argmax()] for label, v in zip(rows, votes, strict=True)}
            agreed = sum(map(max, votes)) / len(largest)  # rounding may tie a few rows
            if len(set(family.values())) == len(scores) and agreed > 0.98:
                return family
    return {}


def may_be_logits(scores: list[Column]) -> bool:
    """Log-probabilities rank each class as softmax would. Other scores below zero may not."""
    numbers = np.array([score.sample.numbers for score in scores])
    return bool(np.any(numbers < 0) and np.any(np.abs(np.exp(numbers).sum(axis=0) - 1) > 0.02))


def _spaced(name: str) -> str:
    return f" {' '.join(names.words_of(name))} "


def other_truths(roles: Roles) -> list[Answer]:
    flags = filter(values.is_two_valued, roles.free)
    others = [flag.name for flag in flags if not names.suggests_prediction(flag.name)]
    return one_of("label", others, "{} is the truth instead")


def third_label(roles: Roles) -> str:
    """Where the truth has two labels and a few strays, a sentence that points at one."""
    truth = roles.truth
    if len(truth.counts) < 3 or not values.is_two_valued(truth):
        return ""
    common = [label for label, _ in truth.counts.most_common(3)]
    place = roles.table.place(truth, int(truth.coded.rows_with(common[2:]).argmax()))
    *usual, third = truth.written(common)
    return f"{place}: {quoted(third)} is a third label, beside {listed(usual)}. "


def pair(roles: Roles, options: Options) -> None:
    """With more than two classes, and no choice of a positive one."""
    truth, chosen = roles.truth, options.score is not None
    numeric = [] if chosen else list(filter(values.holds_numbers, roles.free))
    found = [family for family in families(truth, roles.scores + numeric) if len(family) > 2]
    if not (found or chosen) and (shown := by_prediction(roles, roles.scores)):
        found = [shown]
    if len(found) == 1 and (not chosen or len(found[0]) == len(roles.scores)):
        roles.classes = [label for label in roles.labels if label in found[0]]
        roles.scores = [found[0][label] for label in roles.classes]
        if not chosen and may_be_logits(roles.scores):
            raise Question(
                f"Columns {listed((c.name for c in roles.scores), most=4)} may be logits, which "
                "rank the cases differently once softmax has turned them into probabilities.",
                _readings("Judge them", roles.scores),
            )
    elif found:
        choices = [list(family.values()) for family in found]
        each = (_readings(listed((c.name for c in one), most=3), one) for one in choices)
        raise Question(
            "A report on many classes takes one score for each. Which columns are they?",
            chain.from_iterable(each),
        )
    elif chosen and not options.unordered and _one_for_each(roles, roles.scores):
        roles.classes = roles.labels
    else:
        raise _many_labels(roles)


def _readings(title: str, scores: list[Column]) -> list[Answer]:
    found = [score.name for score in scores]
    if not may_be_logits(scores):
        return [Answer(title, {"score": found})]
    return [
        Answer(f"{title}, as logits", {"score": found, "logits": found}),
        Answer(f"{title}, as they stand", {"score": found}),
    ]


def _one_for_each(roles: Roles, scores: list[Column]) -> bool:
    """Three models and a mistyped label are not three classes."""
    mistyped = third_label(roles) and min(roles.truth.counts.values()) < 5
    return len(scores) == len(roles.labels) and (not mistyped or values.sum_to_one(scores))


def _many_labels(roles: Roles) -> Question:
    truth, answers = roles.truth, []
    written = truth.written(roles.labels)
    said = [c for c in roles.free + roles.scores if c not in roles.lower and predicts(c, truth)]
    scores = [column for column in roles.scores if column not in said]
    if _one_for_each(roles, scores):
        sides = (truth.sample.coded.rows_with([label]) for label in roles.labels[:MOST_LABELS])
        best = [max(scores, key=lambda c: values.auc(y, c.sample.numbers)) for y in sides]
        for order in [best] * (set(best) == set(scores) and best != scores) + [scores]:
            columns = [column.name for column in order]
            title = f"In this order, {listed(columns, most=4)} are for {listed(written, most=4)}"
            answers += _readings(title, order)
    if stray := third_label(roles):
        common = [label for label, _ in truth.counts.most_common(2)]
        return Question(f"{stray}Mend it, or leave it out.", answers + _only(common, truth))
    if len(written) == 3 and {"0", "1"} <= {*roles.labels} and "2" not in roles.labels:
        answers += _only(["0", "1"], truth)  # the third marks unlabelled rows, as -100 does
    for column in said if scores else []:
        changes = {"predicted": column.name, "score": [score.name for score in scores]}
        answers.append(Answer(f"Does the score tell when {quoted(column.name)} is right?", changes))
    answers += other_truths(roles)
    for one in written if len(written) <= MOST_LABELS else []:
        changes = {"positive": [one], "negative": [other for other in written if other != one]}
        answers.append(Answer(f"{quoted(one)} against the rest", changes))
    return Question(
        f"Column {quoted(truth.name)} has {len(written):,} labels ({listed(written, most=8)}), "
        "and no score column is named after each. Give a score for each class, or say which "
        "labels are positive and which negative.",
        answers,
    )


def _only(two: list[str], truth: Column) -> list[Answer]:
    answers = []
    for order in (two, two[::-1]):
        if POSITIVE_OF.get(frozenset(two), order[0]) == order[0]:
            high, low = truth.written(order)
            title = f"{quoted(high)} is positive and {quoted(low)} negative; leave out the rest"
            answers.append(Answer(title, {"positive": [high], "negative": [low]}))
    return answers


def predicts(column: Column, truth: Column) -> bool:
    """Whether it holds the truth's own labels, and often the right one."""
    known = truth.coded.spellings
    if 2 * sum(to_label(cell) in known for cell in column.examples) <= len(column.examples):
        return False
    pairs = zip(column.sample.cells(), truth.sample.cells(), strict=True)
    right = sum(to_label(a) == to_label(b) for a, b in pairs) / truth.sample.size
    return right > 1.2 / len(truth.counts) or names.suggests_prediction(column.name)
