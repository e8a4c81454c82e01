"""The class that a model predicted, and a score that may be only its confidence in that class."""

import numpy as np

from rocreport import name_hints as names
from rocreport.cells import POSITIVE_OF
from rocreport.options import Options
from rocreport.phrasing import listed, quoted
from rocreport.questions import Answer, Caution, Question
from rocreport.roles import value_hints as values
from rocreport.roles.assigned import Roles
from rocreport.table import Column


def predictions(column: Column, roles: Roles, *given: list[str]) -> dict[str, bool]:
    """For each predicted label that is understood, whether it is the positive class."""
    known = dict.fromkeys(roles.positive, True) | dict.fromkeys(roles.negative, False)
    if top := POSITIVE_OF.get(frozenset(known)):  # a truth of 1 may be predicted as `yes`
        usual = {word: word == high for pair, high in POSITIVE_OF.items() for word in pair}
        known = {word: high == known[top] for word, high in usual.items()}
    for side, labels in zip((True, False), given, strict=False):
        known |= dict.fromkeys(labels, side)
    bare = {
        label: label if label in known else label.removeprefix("label_") for label in column.counts
    }
    says = {label: known[word] for label, word in bare.items() if word in known}
    named = {label: says[label] for side in given for label in side if label in says}
    if len(bare) == 2 and len(named) == 1 and named.keys() - {*roles.labels}:
        # The other label is the other class, whatever it usually means, unless the truth has it.
        shared = {label: says[label] for label in roles.labels if label in says}
        return dict.fromkeys(bare, not any(named.values())) | shared | named
    return says


def about_confidence(roles: Roles, options: Options) -> Question | None:
    for score in _doubtful(roles):
        if said := _may_be_confidence_in(score, roles):
            answers = [one for c in said for one in _confidence_in(c, score, roles, options)]
            ignored = [*options.ignore, *(column.name for column in said)]
            answers.append(Answer("It is a score for the positive class", {"ignore": ignored}))
            return Question(
                f"{quoted(score.name)} looks like the confidence in the class that "
                f"{listed((c.name for c in said), 'or')} names. Read as a score for the positive "
                "class, it would give a wrong AUC.",
                answers,
            )
    return None


def warn_of_confidence(roles: Roles) -> None:
    """Where no column names the predicted class, there is no other way to read the score."""
    for score in _doubtful(roles) if roles.truth.size >= 20 and not roles.ignore else ():
        is_likely = names.suggests_confidence(score.name) or len(roles.scores) == 1
        if is_likely and _is_from_half(score) and values.finite(score).min() > 0:
            text = (
                f"{quoted(score.name)} never falls below one half. If it is the confidence in the "
                "predicted class, this AUC is wrong: add a column that names that class."
            )
            roles.warnings.append(Caution("Confidence of the winner", text, "report/#roles"))


def _doubtful(roles: Roles) -> list[Column]:
    if not roles.positive or roles.predicted or names.suggests_correct(roles.truth.name):
        return []
    rising = (score for score in roles.scores if score not in roles.lower)
    return [score for score in rising if len(np.unique(values.finite(score))) > 2]


def _is_from_half(score: Column) -> bool:
    """As a share, a percentage or a logarithm."""
    low, high = values.finite(score).min(), values.finite(score).max()
    is_named = names.suggests_confidence(score.name) or names.suggests_score(score.name)
    in_percent = is_named and 50 <= low < high <= 100
    return 0.5 <= low < high <= 1 or in_percent or np.log(0.5) <= low < high <= 0


def _may_be_confidence_in(score: Column, roles: Roles) -> list[Column]:
    """The columns of labels by which the score, turned about, would rank much better."""
    from_half, numbers = _is_from_half(score), score.sample.numbers
    is_likely = from_half or names.suggests_confidence(score.name)
    y, gains = roles.truth.sample.coded.rows_with(roles.positive), {}
    for column in roles.free:
        if not values.is_two_valued(column) or names.suggests_trait(column.name):
            continue
        says, is_answer = predictions(column, roles), names.suggests_prediction(column.name)
        if (is_likely or (says and is_answer)) and not values.is_cut_from(column, [score]):
            one_side = column.sample.coded.rows_with([column.labels.most_common(1)[0][0]])
            turned = np.where(one_side, 1, -1) * (numbers - values.finite(score).min() + 1)
            gains[column] = abs(values.auc(y, turned) - 0.5) - abs(values.auc(y, numbers) - 0.5)
            gains[column] += from_half and is_answer
    bar = 0.05 if is_likely else 0.15 if len(roles.scores) == 1 else 1
    own = set(names.words_of(score.name))  # `lr_prob` goes with `lr_pred`
    said = [column for column in gains if gains[column] > bar]
    return sorted(said, key=lambda c: (own.isdisjoint(names.words_of(c.name)), -gains[c]))


def _confidence_in(said: Column, score: Column, roles: Roles, options: Options) -> list[Answer]:
    """No value shows which of two columns of labels is the model's. Only a name or the reader can."""
    is_plain = options.label or names.suggests_prediction(said.name)
    alone = f"; judge {quoted(score.name)} alone" * (len(roles.scores) > 1)
    return [
        Answer(
            f"{quoted(answer.name)} is the model's answer, and {quoted(true.name)} is the truth"
            + alone,
            {"label": true.name, "predicted": answer.name, "score": [score.name]}
            | ({} if true is roles.truth else {"positive": None, "negative": None}),
        )
        for answer, true in [(said, roles.truth), (roles.truth, said)][: 1 if is_plain else 2]
    ]
