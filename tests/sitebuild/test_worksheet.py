import json

import pytest

from sitebuild.figures.exercises import DRILLS, versions


def result(task):
    """The curve that a drill asks for, or the last of its numbers."""
    if (board := task.find(".//*[@data-route]")) is not None:
        return [step["to"] for step in json.loads(board.get("data-route"))]
    return round(json.loads(task.findall(".//input")[-1].get("data-step"))["answer"], 2)


@pytest.mark.parametrize("name", DRILLS)
def test_no_online_variant_gives_the_worksheets_answer_away(name):
    *online, on_paper = (result(version.task) for version in versions(name))
    assert on_paper not in online
