"""What each label means: positive, negative or left out."""

from dataclasses import replace

from rocguide.inputs import InputError
from rocreport.cells import POSITIVE_OF, is_number, to_label
from rocreport.limits import MOST_COLUMNS
from rocreport.options import Options
from rocreport.phrasing import listed, matching, quoted
from rocreport.questions import Answer, Question, both, one_of
from rocreport.roles import value_hints as values
from rocreport.roles.assigned import Roles
from rocreport.roles.class_scores import families, other_truths, third_label
from rocreport.roles.predicted import about_confidence, predictions
from rocreport.table import MOST_LABELS, Column


def settle(roles: Roles, options: Options) -> None:
    """With more than two labels and no choice among them, both sides stay empty."""
    truth = roles.truth
    labels = roles.labels = _labels(roles)
    given = [_given(roles, options, side) for side in ("positive", "negative")]
    if twice := set(given[0]) & set(given[1]):
        raise InputError(f"{listed(twice)} cannot be positive and negative.")
    positive, negative = ([x for x in side if x in truth.coded.spellings] for side in given)
    roles.positive, roles.negative = positive, negative
    rest = [label for label in labels if label not in positive + negative]
    if positive or negative:
        if not (positive and negative) and len(rest) != 1:
            raise _what_of_the_rest(roles, "negative" if positive else "positive", rest, options)
        roles.positive, roles.negative = positive or rest, negative or rest
    elif len(labels) == 2:
        if frozenset(labels) not in POSITIVE_OF:
            raise _which_of_two(roles, options)
        roles.positive = [POSITIVE_OF[frozenset(labels)]]
        roles.negative = [label for label in labels if label not in roles.positive]
    if roles.predicted and roles.positive:
        roles.says = predictions(roles.predicted, roles, *given)
        if len(set(roles.says.values())) < min(2, len(roles.predicted.counts)):
            meaning = f"the one that stands for {listed(truth.written(roles.positive), 'or')}"
            raise _which_is_positive(
                roles.predicted, list(roles.predicted.labels), options, meaning
            )


def check_minus_one(roles: Roles, options: Options) -> None:
    """Classifiers call the negatives -1. Outlier detectors call the rare class that they seek -1."""
    truth = roles.truth
    chosen = options.positive or options.negative
    if chosen or roles.negative != ["-1"] or 2 * truth.counts["-1"] >= truth.counts["1"]:
        return
    y = truth.sample.coded.rows_with(["-1"])
    lower = [
        c.name for c in roles.scores if c in roles.lower or values.auc(y, c.sample.numbers) < 0.5
    ]
    low = f", and is low on {listed(lower)}" if lower else ""
    raise Question(
        f"In column {quoted(truth.name)}, -1 is the rare label, as outliers are. Which class do "
        "you want to find?",
        [
            Answer(f"-1 is positive{low}", {"positive": ["-1"], "lower": lower}),
            Answer("1 is positive", {"positive": ["1"]}),
        ],
    )


def _labels(roles: Roles) -> list[str]:
    truth = roles.truth
    labels = list(truth.counts)
    numeric = list(filter(is_number, labels)) if truth.labels else []
    if len(numeric) == 2 and values.known_pair(truth):
        labels = numeric  # any words among them are unreadable cells
    if "none" in truth.coded.spellings and "none" not in labels:  # a class, if it has a score
        labels += ["none"] * any("none" in f for f in families(truth, roles.scores + roles.free))
    if len(labels) < 2 or (len(labels) > MOST_COLUMNS and not roles.predicted):
        one = len(labels) == 1
        problem = (
            f"has only one class, {listed(truth.written(labels))}"
            if one
            else "does not hold labels"
        )
        message = (
            f"Column {quoted(truth.name)} {problem}. A report needs rows of two classes or more."
        )
        raise Question(message, other_truths(roles))
    if all(label.removeprefix("-").isdecimal() for label in labels):
        return sorted(labels, key=float)
    return sorted(labels, key=truth.coded.spellings.__getitem__)


def _given(roles: Roles, options: Options, side: str) -> list[str]:
    """The labels that the reader put on one side: the truth's, or the predicted class's."""
    truth, found = roles.truth, []
    every = truth.coded.spellings | (roles.predicted.coded.spellings if roles.predicted else {})
    for value in getattr(options, side):
        if not (labels := matching(to_label(value), every)):
            written = truth.written(label for label, _ in truth.counts.most_common())
            raise Question(
                f"There is no label {quoted(value)} in column {quoted(truth.name)}. "
                f"Which is {side}: {listed(written, 'or')}?",
                one_of(side, written, f"{{}} is {side}"),
            )
        found.append(labels[0])
    return list(dict.fromkeys(found))


def _which_of_two(roles: Roles, options: Options) -> Question:
    truth, labels = roles.truth, roles.labels
    question = _which_is_positive(truth, labels, options, "the one that high scores point to")
    # A confidence is in doubt whichever label is positive, so one answer can settle both.
    supposed = replace(roles, positive=labels[:1], negative=labels[1:])
    doubt = about_confidence(supposed, options) if len(roles.scores) == 1 else None
    if doubt and all(a.changes.get("label", truth.name) == truth.name for a in doubt.answers):
        question = both(question, doubt)
    return Question(str(question), question.answers + other_truths(roles))


def _which_is_positive(
    column: Column, labels: list[str], options: Options, meaning: str
) -> Question:
    found, answers = column.written(labels), []
    positive, negative = (  # an answer replaces what was said of these labels before
        [x for x in side if not matching(to_label(x), labels)]
        for side in (options.positive, options.negative)
    )
    for one in found:
        rest = [other for other in found if other != one and len(found) > 2]
        sides = {"positive": [*positive, one], "negative": [*negative, *rest]}
        answers.append(Answer(f"{quoted(one)} is positive", sides))
    where = f"Which label in column {quoted(column.name)} is the positive one, {meaning}"
    return Question(
        f"{where}: {listed(found, 'or')}?" if found else f"{where}? It has too many.", answers
    )


def _what_of_the_rest(roles: Roles, side: str, rest: list[str], options: Options) -> Question:
    truth, given = roles.truth, list(getattr(options, side))
    found = truth.written(sorted(rest, key=lambda label: -truth.counts[label]))
    if not found:
        again = Answer("Start again", {"positive": None, "negative": None})
        return Question(f"No label of {quoted(truth.name)} is left to be {side}.", [again])
    answers = [
        Answer(f"Only {quoted(x)}; leave out the rest", {side: [*given, x]}) for x in found[:5]
    ]
    stray = third_label(roles)
    if len(found) <= MOST_LABELS:
        answers.insert(bool(stray), Answer(f"All of them are {side}", {side: given + found}))
    chosen = listed(truth.written(roles.positive + roles.negative))
    message = f"Beside {chosen}, column {quoted(truth.name)} has {listed(found)}."
    return Question(f"{stray}{message} Which of them are {side}?", answers)
