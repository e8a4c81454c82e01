"""How the report asks for a choice, and how it warns."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from rocguide.inputs import InputError
from rocreport.options import REPEATING, Changes
from rocreport.phrasing import quoted


class Answer(NamedTuple):
    """A way forward: a button on the page, and a command to paste in the terminal."""

    title: str
    changes: Changes


class Question(InputError):
    """A choice that only the reader can make."""

    def __init__(self, message: str, answers: Iterable[Answer]) -> None:
        super().__init__(message)
        self.answers = list(answers)


class Caution(NamedTuple):
    kind: str
    text: str
    page: str  # an address within the guide
    answers: Sequence[Answer] = ()


def both(first: Question, second: Question) -> Question:
    """Two questions at once, with an answer for each pair of theirs."""
    pairs = product(first.answers, second.answers)
    answers = [Answer(f"{a.title}. {b.title}", a.changes | b.changes) for a, b in pairs]
    return Question(f"{first} {second}", answers)


def one_of(option: str, values: Iterable[str], title: str) -> list[Answer]:
    """An answer for each value of an option. `title` has `{}` where the value goes."""
    several = option in REPEATING
    return [Answer(title.format(quoted(v)), {option: [v] if several else v}) for v in values]
