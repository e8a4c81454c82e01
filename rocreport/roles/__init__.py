"""Give each column its role. Take what the reader chose, guess what is plain, and ask the rest."""

from difflib import get_close_matches

from rocreport.limits import MOST_GROUPS
from rocreport.options import Options
from rocreport.phrasing import listed, quoted
from rocreport.questions import Answer, Question
from rocreport.roles import classes, scores, truth, unused_columns
from rocreport.roles.assigned import Roles
from rocreport.roles.extraction import Extraction
from rocreport.rows import Rows
from rocreport.table import Column, Table

__all__ = ["Roles", "rows_to_judge"]
TITLES = {
    "label": "the true labels",
    "score": "a score",
    "lower": "a score on which low means positive",
    "predicted": "the predicted class",
    "by": "the group",
    "cluster": "the subject",
    "weight": "the weight",
}


def rows_to_judge(table: Table, options: Options, roles: Roles | None = None) -> Rows:
    roles = assign(table, options, roles)
    if roles.by and (size := len(roles.by.coded.spellings)) > MOST_GROUPS:
        raise Question(
            f"Column {quoted(roles.by.name)} has {size:,} groups, and a report takes up to "
            f"{MOST_GROUPS:,}.",
            [Answer("They are subjects, not groups", {"by": None, "cluster": roles.by.name})],
        )
    return Extraction(table, roles, options).cases()


def assign(table: Table, options: Options, roles: Roles | None = None) -> Roles:
    """Fills in `roles` step by step, so that after a question the page can show how far it got."""
    roles = roles or Roles()
    _take_chosen(table, options, roles)
    if roles.label is None:
        roles.label = truth.pick(table, roles, may_guess=options.label is None)
    if options.score is None:
        guessed = {*roles.scores, *scores.guess(table, roles)}
        roles.scores = [column for column in table.columns if column in guessed]
    classes.settle(table, options, roles)
    scores.check(table, options, roles)
    roles.doubts += unused_columns.find(table, options, roles)
    return roles


def _take_chosen(table: Table, options: Options, roles: Roles) -> None:
    taken: dict[Column, str] = {}
    for option in TITLES:
        given = getattr(options, option)
        names = list(given) if isinstance(given, tuple) else [given] if given else []
        columns = [_named(table, name, option, names) for name in names]
        for column in columns:
            earlier = taken.setdefault(column, option)
            if earlier != option and (earlier, option) != ("score", "lower"):
                raise Question(
                    f"Column {quoted(column.name)} cannot be both {TITLES[earlier]} and "
                    f"{TITLES[option]}.",
                    [_without(options, one, table, column) for one in (option, earlier)],
                )
        if option in ("score", "lower"):
            roles.scores = list(dict.fromkeys([*roles.scores, *columns]))
            roles.lower = set(columns) if option == "lower" else set()
        elif columns:
            setattr(roles, option, columns[0])


def _without(options: Options, option: str, table: Table, column: Column) -> Answer:
    given = getattr(options, option)
    others = isinstance(given, tuple) and [n for n in given if _matching(table, n) != [column]]
    return Answer(f"It is not {TITLES[option]}", {option: others or None})


def _matching(table: Table, name: str) -> list[Column]:
    wanted = " ".join(name.split())
    exact = [column for column in table.columns if column.name == wanted]
    return exact or [c for c in table.columns if c.name.casefold() == wanted.casefold()]


def _named(table: Table, name: str, option: str, all_given: list[str]) -> Column:
    found = _matching(table, name)
    if len(found) == 1:
        return found[0]
    names = [column.name for column in table.columns]
    answers = []
    for near in get_close_matches(name, names, 3) or names:
        mended = [near if one == name else one for one in all_given]
        value = mended if option in ("score", "lower") else near
        answers.append(Answer(f"{quoted(near)} is {TITLES[option]}", {option: value}))
    raise Question(f"No one column is called {quoted(name)}. There are {listed(names)}.", answers)
