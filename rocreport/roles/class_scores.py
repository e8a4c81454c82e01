"""Where each class has a score of its own, which score is for which class."""

import re
from collections import defaultdict
from itertools import combinations

import numpy as np

from rocreport import name_hints as names
from rocreport.cells import LABEL_WORDS, POSITIVE_OF, is_number, to_label
from rocreport.options import Options
from rocreport.phrasing import listed, quoted
from rocreport.questions import Answer, Question, one_of
from rocreport.roles import value_hints as values
from rocreport.roles.assigned import Roles
from rocreport.table import MOST_LABELS, Column

Family = dict[str, Column]  # a score for each label
DENIALS = {"no", "non", "not", *LABEL_WORDS - set(POSITIVE_OF.values())}


def settle(roles: Roles, options: Options) -> None:
    if roles.positive and options.score is None:
        _keep_positive_columns(roles)
    elif not (roles.positive or roles.predicted):
        _pair(roles, options)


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


def _spaced(name: str) -> str:
    return f" {' '.join(names.words_of(name))} "


def other_truths(roles: Roles) -> list[Answer]:
    others = [c.name for c in roles.free if values.is_two_valued(c)]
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


def _pair(roles: Roles, options: Options) -> None:
    truth, chosen = roles.truth, options.score is not None
    numeric = [] if chosen else list(filter(values.holds_numbers, roles.free))
    found = [family for family in families(truth, roles.scores + numeric) if len(family) > 2]
    if len(found) == 1 and (not chosen or len(found[0]) == len(roles.scores)):
        roles.classes = [label for label in roles.labels if label in found[0]]
        roles.scores = [found[0][label] for label in roles.classes]
    elif found:
        choices = [[column.name for column in family.values()] for family in found]
        raise Question(
            "A report on many classes takes one score for each. Which columns are they?",
            [Answer(listed(one, most=3), {"score": one}) for one in choices],
        )
    elif chosen and not options.unordered and _one_for_each(roles, roles.scores):
        roles.classes = roles.labels
    else:
        raise _many_labels(roles)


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
            answers.append(Answer(title, {"score": columns}))
    if stray := third_label(roles):
        common = [label for label, _ in truth.counts.most_common(2)]
        for pair in (common, common[::-1]):
            if POSITIVE_OF.get(frozenset(common), pair[0]) == pair[0]:
                high, low = truth.written(pair)
                title = f"{quoted(high)} is positive and {quoted(low)} negative; leave out the rest"
                answers.append(Answer(title, {"positive": [high], "negative": [low]}))
        return Question(f"{stray}Mend it, or leave it out.", answers)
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


def predicts(column: Column, truth: Column) -> bool:
    """Whether it holds the truth's own labels, and often the right one."""
    known = truth.coded.spellings
    if 2 * sum(to_label(cell) in known for cell in column.examples) <= len(column.examples):
        return False
    pairs = zip(column.sample.cells(), truth.sample.cells(), strict=True)
    right = sum(to_label(a) == to_label(b) for a, b in pairs) / truth.sample.size
    return right > 1.2 / len(truth.counts) or names.suggests_prediction(column.name)


def _keep_positive_columns(roles: Roles) -> None:
    """The probabilities of all the classes are one model. Keep the positive class's."""
    guessed = [column for column in roles.scores if column not in roles.lower]
    named = [list(family.values()) for family in families(roles.truth, guessed)]
    wide = [family for family in named if len(family) > 2 or not _is_numbered(family[0], guessed)]
    pairs = map(list, combinations(guessed[:40], 2))
    for columns in [*wide, *pairs, *([guessed] if len(guessed) > 2 else [])]:
        # Both may be in the file for several models, so each set is found by its sum.
        if set(columns) <= set(roles.scores) and (columns in wide or values.sum_to_one(columns)):
            kept = _positive_column(columns, roles)
            every, roles.scores = (
                roles.scores,
                [c for c in roles.scores if c is kept or c not in columns],
            )
            if len(columns) == 2 and not _mirror_each_other(columns):
                raise Question(
                    f"Columns {listed(c.name for c in columns)} seem to be one model's scores for "
                    "each class, but they do not add up to one. If they are logits, the score is "
                    f"{quoted(kept.name)} minus the other: add a column that holds that.",
                    [
                        Answer(title, {"score": [c.name for c in scores]})
                        for title, scores in (
                            (f"{quoted(kept.name)} is a score by itself", roles.scores),
                            ("They are separate models", every),
                        )
                    ],
                )


def _is_numbered(column: Column, scores: list[Column]) -> bool:
    """In `model_0`, or in `x0` beside `x1` and `x2`, the number is no class."""
    stem, *stems = (re.sub(r"\d+", "", c.name) for c in [column, *scores])
    return names.suggests_model(column.name) or stems.count(stem) > 2


def _mirror_each_other(pair: list[Column]) -> bool:
    """Whether one falls wherever the other rises. Then either ranks as their difference does."""
    first, second = (column.sample.numbers for column in pair)
    return values.sum_to_one(pair) or not np.any(np.diff(second[np.lexsort((-second, first))]) > 0)


def _positive_column(columns: list[Column], roles: Roles) -> Column:
    truth = roles.truth
    for family in families(truth, columns):
        if len(roles.positive) == 1 and roles.positive[0] in family:
            return family[roles.positive[0]]
    top = POSITIVE_OF.get(frozenset(roles.positive + roles.negative))
    if len(columns) == 2 and top:
        first, second = (set(names.words_of(column.name)) for column in columns)
        leans = [_leaning(own, truth) for own in (first - second, second - first)]
        if leans[0] != leans[1] and not any(map(str.isdigit, (first ^ second) - LABEL_WORDS)):
            return columns[(leans[1] > leans[0]) == (top in roles.positive)]
    found = [column.name for column in columns]
    others = [column.name for column in roles.scores if column not in columns]
    raise Question(
        f"Columns {listed(found)} are one model's scores for each class. Which is for "
        f"{listed(truth.written(roles.positive), 'or')}?",
        [Answer(f"{quoted(name)} is", {"score": [name, *others]}) for name in found],
    )


def _leaning(words: set[str], truth: Column) -> int:
    """1 where the words of a score's name say yes, as `p_true` or `p_fraud` do; -1 for no."""
    words = words - {"p", "n", "t", "f", "y"}  # too short to mean a class
    agrees = words & {*POSITIVE_OF.values(), *names.words_of(truth.name)}
    return -1 if words & DENIALS else int(bool(agrees))
