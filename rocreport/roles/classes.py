"""What each label means: positive, negative, left out, or one of many classes."""

import re
from collections import defaultdict
from itertools import combinations

from rocguide.inputs import InputError
from rocreport import name_hints
from rocreport.cells import LABEL_WORDS, POSITIVE_OF, is_number, to_label
from rocreport.limits import MOST_COLUMNS
from rocreport.options import Options
from rocreport.phrasing import listed, quoted
from rocreport.questions import Answer, Question, one_of
from rocreport.roles import value_hints
from rocreport.roles.assigned import Roles
from rocreport.table import MOST_LABELS, Column, Table

Family = dict[str, Column]  # a score for each label
NEGATIONS = {"no", "non", "not"}


def settle(table: Table, options: Options, roles: Roles) -> None:
    truth = roles.truth
    labels = _labels(table, roles)
    positive, negative = (_given(truth, options, side) for side in ("positive", "negative"))
    if both := set(positive) & set(negative):
        raise InputError(f"{listed(map(truth.written, both))} cannot be positive and negative.")
    rest = [label for label in labels if label not in positive + negative]
    roles.positive, roles.negative = positive, negative
    if positive or negative:
        if not (positive and negative) and len(rest) != 1:
            raise _what_of_the_rest(
                table, truth, "positive" if positive else "negative", options, rest
            )
        roles.positive, roles.negative = positive or rest, negative or rest
    elif len(labels) == 2:
        if frozenset(labels) not in POSITIVE_OF:
            raise _which_is_positive(truth, labels)
        roles.positive = [POSITIVE_OF[frozenset(labels)]]
        roles.negative = [label for label in labels if label not in roles.positive]
    elif not roles.predicted:
        _pair_classes(table, options, roles, labels)
    if roles.positive and options.score is None:
        _keep_positive_columns(roles)


def _labels(table: Table, roles: Roles) -> list[str]:
    """The truth's labels, in the order that scikit-learn sorts classes."""
    truth = roles.truth
    labels = list(truth.counts)
    numeric = list(filter(is_number, labels)) if truth.labels else []
    if len(numeric) == 2 and value_hints.known_pair(truth):
        labels = numeric  # any words among them are unreadable cells
    if "none" in truth.coded.spellings and "none" not in labels:  # a class, if it has a score
        labels += ["none"] * any("none" in family for family in families(truth, roles.scores))
    where = f"Column {quoted(truth.name)}"
    if len(labels) < 2 or (len(labels) > MOST_COLUMNS and not roles.predicted):
        problem = (
            f"has only one class, {quoted(truth.written(labels[0]))}"
            if len(labels) == 1
            else "does not hold labels"
        )
        others = [c.name for c in table.columns if c is not truth and value_hints.is_two_valued(c)]
        raise Question(
            f"{where} {problem}. A report needs rows of two classes or more.",
            one_of("label", others, "{} is the truth instead"),
        )
    if all(label.removeprefix("-").isdecimal() for label in labels):
        return sorted(labels, key=float)
    return sorted(labels, key=truth.written)


def _given(truth: Column, options: Options, side: str) -> list[str]:
    given = getattr(options, side)
    for value in given:
        if to_label(value) not in truth.coded.spellings:
            found = [truth.written(label) for label, _ in truth.counts.most_common()]
            raise Question(
                f"There is no label {quoted(value)} in column {quoted(truth.name)}. "
                f"Which is {side}: {listed(found, 'or')}?",
                [Answer(f"{quoted(label)} is {side}", {side: [label]}) for label in found],
            )
    return list(dict.fromkeys(map(to_label, given)))


def _which_is_positive(truth: Column, labels: list[str]) -> Question:
    found = list(map(truth.written, labels))
    return Question(
        f"Which label in column {quoted(truth.name)} is the positive one, the one that high "
        f"scores point to: {listed(found, 'or')}?",
        one_of("positive", found, "{} is positive"),
    )


def _has_strays(truth: Column) -> bool:
    return len(truth.counts) > 2 and value_hints.is_two_valued(truth)


def _first_stray(table: Table, truth: Column) -> str:
    first, second, third = (label for label, _ in truth.counts.most_common(3))
    row = int(truth.coded.rows_with([third]).argmax())
    return (
        f"{table.place(truth, row)}: {quoted(truth.written(third))} is a third label, beside "
        f"{listed(map(truth.written, (first, second)))}."
    )


def _what_of_the_rest(
    table: Table, truth: Column, side: str, options: Options, rest: list[str]
) -> Question:
    other = "negative" if side == "positive" else "positive"
    found = [truth.written(label) for label in sorted(rest, key=lambda one: -truth.counts[one])]
    if not found:
        return Question(
            f"Every label is {side}. Which is {other}?", [Answer("Start again", {side: []})]
        )
    answers = [
        Answer(f"Only {quoted(one)}; leave out the rest", {other: [one]}) for one in found[:5]
    ]
    if len(found) <= MOST_LABELS:
        together = Answer(f"All of them are {other}", {other: found})
        answers.insert(1 if _has_strays(truth) else 0, together)
    start = f"{_first_stray(table, truth)} " if _has_strays(truth) else ""
    return Question(
        f"{start}Beside {listed(getattr(options, side))}, column {quoted(truth.name)} has "
        f"{listed(found)}. Which of them are {other}?",
        answers,
    )


def families(truth: Column, scores: list[Column]) -> list[Family]:
    """Columns named after the classes in one pattern, such as `p_cat`, `p_dog` and `p_fox`."""
    if len(truth.counts) > 2 * len(scores):
        return []
    spaced = {column: _spaced(column.name) for column in scores}
    patterns: dict[tuple[str, str], Family] = defaultdict(dict)
    for label in [*truth.counts, *{"none"} & truth.coded.spellings.keys()]:
        word = _spaced(label if is_number(label) else truth.written(label))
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
    """`probCat`, `p(cat)` and `p1` as words, with a space at each end. A minus sign is kept."""
    name = re.sub(r"(?<![^\W_])-(?=\d)", " minus ", name[:200])
    return f" {' '.join(re.findall(r'[0-9]+|[^0-9 ]+', ' '.join(name_hints.words_of(name))))} "


def _pair_classes(table: Table, options: Options, roles: Roles, labels: list[str]) -> None:
    truth, chosen = roles.truth, options.score is not None
    numeric = [c for c in roles.unused(table) if value_hints.holds_numbers(c)]
    found = families(truth, roles.scores if chosen else roles.scores + numeric)
    found = [family for family in found if len(family) > 2]
    if len(found) == 1 and (not chosen or len(found[0]) == len(roles.scores)):
        roles.classes = [label for label in labels if label in found[0]]
        roles.scores = [found[0][label] for label in roles.classes]
    elif found:
        choices = [[column.name for column in family.values()] for family in found]
        raise Question(
            "A report on many classes takes one score for each. Which columns are they?",
            [Answer(listed(one, most=3), {"score": one}) for one in choices],
        )
    elif chosen and _one_for_each(roles.scores, truth, labels):
        roles.classes = labels
    else:
        raise _many_labels(table, roles, labels)


def _one_for_each(scores: list[Column], truth: Column, labels: list[str]) -> bool:
    """Three models and a mistyped label are not three classes."""
    mistyped = _has_strays(truth) and min(truth.counts.values()) < 5
    return len(scores) == len(labels) and (not mistyped or value_hints.sum_to_one(scores))


def _many_labels(table: Table, roles: Roles, labels: list[str]) -> Question:
    truth = roles.truth
    common = [label for label, _ in truth.counts.most_common(2)]
    answers = []
    others = [
        c
        for c in [*roles.unused(table), *roles.scores]
        if c not in roles.lower and _predicts(c, truth)
    ]
    scores = [column.name for column in roles.scores if column not in others]
    if _one_for_each([c for c in roles.scores if c not in others], truth, labels):
        pairs = f"{listed(scores, most=3)} are for {listed(map(truth.written, labels), most=3)}"
        answers.append(Answer(f"In this order, {pairs}", {"score": scores}))
    if _has_strays(truth):
        sure = POSITIVE_OF.get(frozenset(common))
        for high, low in (common, common[::-1]):
            if sure in (None, high):
                high, low = truth.written(high), truth.written(low)
                title = f"{quoted(high)} is positive and {quoted(low)} negative; leave out the rest"
                answers.append(Answer(title, {"positive": [high], "negative": [low]}))
        return Question(f"{_first_stray(table, truth)} Mend it, or leave it out.", answers)
    for column in others if scores else []:
        title = f"Does the score tell when {quoted(column.name)} is right?"
        answers.append(Answer(title, {"predicted": column.name, "score": scores}))
    pairs_instead = [c.name for c in roles.unused(table) if len(c.labels) == 2]
    answers += one_of("label", pairs_instead, "{} is the truth instead")
    for label in labels if len(labels) <= MOST_LABELS else []:
        rest = [truth.written(other) for other in labels if other != label]
        changes = {"positive": [truth.written(label)], "negative": rest}
        answers.append(Answer(f"{quoted(truth.written(label))} against the rest", changes))
    some = listed(map(truth.written, labels), most=8)
    return Question(
        f"Column {quoted(truth.name)} has {len(labels):,} labels ({some}), "
        "and no score column is named after each. Give a score for each class, or say which "
        "labels are positive and which negative.",
        answers,
    )


def _predicts(column: Column, truth: Column) -> bool:
    """Whether it holds the truth's own labels, and often the right one."""
    known = truth.coded.spellings
    if 2 * sum(to_label(cell) in known for cell in column.examples) <= len(column.examples):
        return False
    pairs = zip(column.sample.cells(), truth.sample.cells(), strict=True)
    right = sum(to_label(a) == to_label(b) for a, b in pairs) / truth.sample.size
    return right > 1.2 / len(truth.counts) or name_hints.suggests_prediction(column.name)


def _keep_positive_columns(roles: Roles) -> None:
    """The probabilities of all the classes are one model. Keep the positive class's."""
    guessed = [column for column in roles.scores if column not in roles.lower]
    pairs = [list(pair) for pair in combinations(guessed[:40], 2)]
    wide = [list(f.values()) for f in families(roles.truth, guessed) if len(f) > 2]
    for columns in [*wide, *pairs, *([guessed] if len(guessed) > 2 else [])]:
        # Both may be in the file for several models, so each set is found by its sum.
        if set(columns) <= set(roles.scores) and (
            columns in wide or value_hints.sum_to_one(columns)
        ):
            kept = _positive_column(columns, roles)
            roles.scores = [c for c in roles.scores if c is kept or c not in columns]


def _positive_column(columns: list[Column], roles: Roles) -> Column:
    truth = roles.truth
    for family in families(truth, columns):
        if len(roles.positive) == 1 and roles.positive[0] in family:
            return family[roles.positive[0]]
    pair = frozenset(roles.positive + roles.negative)
    if len(columns) == 2 and pair in POSITIVE_OF:
        first, second = (set(_spaced(column.name).split()) for column in columns)
        own = [first - second, second - first]
        leans = [_leaning(words, truth) for words in own]
        if leans[0] != leans[1] and not any(
            w.isdigit() and w not in LABEL_WORDS for w in own[0] | own[1]
        ):
            return columns[(leans[1] > leans[0]) == (POSITIVE_OF[pair] in roles.positive)]
    found = [column.name for column in columns]
    others = [column.name for column in roles.scores if column not in columns]
    raise Question(
        f"Columns {listed(found)} are one model's scores for each class. Which is for "
        f"{listed(map(truth.written, roles.positive), 'or')}?",
        [Answer(f"{quoted(name)} is", {"score": [name, *others]}) for name in found],
    )


def _leaning(words: set[str], truth: Column) -> int:
    """1 where the words of a score's name say yes, as `p_true` or `p_fraud` do; -1 for no."""
    words = words - {"p", "n", "t", "f", "y"}  # too short to mean a class
    if words & (NEGATIONS | (LABEL_WORDS - set(POSITIVE_OF.values()))):
        return -1
    return int(bool(words & {*POSITIVE_OF.values(), *name_hints.words_of(truth.name)}))
