"""The plots that a reader takes away."""

from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib import pyplot
from sklearn.metrics import average_precision_score, roc_auc_score

import rocguide as rg
from rocreport import report
from rocreport.showing import with_matplotlib

RNG = np.random.default_rng(6)
KIND = np.arange(360) % 3
Y, FOLD = KIND == 0, np.arange(360) // 30
SCORES = {"a": RNG.normal(1.5 * Y).round(1), "b": RNG.normal(Y)}
TWO = report({"y": Y, **SCORES}, threshold=0.5)
STARTS = {"svg": b"<svg", "png": b"\x89PNG", "pdf": b"%PDF", "html": b"<!doctype html>"}


@pytest.fixture(autouse=True)
def no_windows():
    matplotlib.use("agg")
    yield
    pyplot.close("all")


def legend(ax):
    return [text.get_text() for text in ax.get_legend().get_texts()]


@pytest.mark.parametrize(
    ("kind", "measure", "interval"),
    [
        ("roc", roc_auc_score, rg.auc_interval),
        ("pr", average_precision_score, rg.average_precision_interval),
    ],
)
def test_each_curve_has_the_area_that_its_legend_gives(kind, measure, interval):
    ax = TWO.plot(kind)
    for line, label, score in zip(ax.lines, legend(ax), SCORES.values(), strict=False):
        x, y = line.get_data()
        assert np.diff(x) @ (y[1:] + y[:-1]) / 2 == pytest.approx(measure(Y, score))
        assert all(f"{value:.3f}" in label for value in interval(Y, score)[:3])
    assert list(ax.lines[2].get_ydata()) == ([0, 1] if kind == "roc" else [Y.mean()] * 2)


def test_a_pr_plot_says_so_where_its_prevalence_is_not_the_tables():
    elsewhere = report({"y": Y, **SCORES}, prevalence=0.01).plot("pr")
    assert "prevalence" in elsewhere.get_ylabel() and TWO.plot("pr").get_ylabel() == "Precision"


def test_a_plot_uses_the_readers_axes_and_style_and_shows_the_band_and_cut_off():
    with matplotlib.rc_context({"axes.prop_cycle": "cycler(color=['red', 'blue'])"}):
        _, ax = pyplot.subplots()
        ax.plot([0, 1], [1, 1], label="mine")
        assert TWO.plot(ax=ax) is ax and len(pyplot.get_fignums()) == 1
    assert [line.get_color() for line in ax.lines[1:3]] == ["blue", "red"] and "mine" in legend(ax)
    band, dot = ax.collections[:2]
    expected, at = rg.roc_band(Y, SCORES["a"]), rg.confusion(Y, SCORES["a"], 0.5)
    assert set(band.get_paths()[0].vertices[:, 1]) == {*expected.low, *expected.high}
    assert dot.get_offsets().tolist() == [[at.fpr, at.tpr]]
    assert len(report({"y": Y, **SCORES}).plot().collections) == 2  # no cut-off was given


@pytest.mark.parametrize(
    ("columns", "options", "curves", "named"),
    [
        ({"y": Y, "a": SCORES["a"], "g": FOLD % 3}, {"by": "g"}, 3, 3),
        ({"y": Y, **SCORES, "g": FOLD}, {"by": "g", "max_fpr": 0.01}, 24, 2),
        ({"y": Y, "a": SCORES["a"], "g": Y.astype(str)}, {"by": "g", "label": "y"}, 0, 0),
        ({"label": KIND} | {f"p_{k}": np.exp(RNG.normal(k == KIND)) for k in range(3)}, {}, 3, 3),
    ],
)
def test_groups_folds_and_classes(columns, options, curves, named, tmp_path):
    result = report(columns, **options)
    for kind, measure in (("roc", "AUC "), ("pr", "AP ")):
        ax = result.plot(kind)
        assert sum(line.get_linestyle() == "-" for line in ax.lines) == curves
        assert sum(f": {measure}" in label.replace("mean ", "") for label in legend(ax)) == named
    result.save(tmp_path / "r.html")


@pytest.mark.parametrize("ending", STARTS)
def test_a_file_is_what_its_ending_says(ending, command, tmp_path):
    TWO.save(tmp_path / f"saved.{ending.upper()}")
    assert (tmp_path / f"saved.{ending.upper()}").read_bytes().startswith(STARTS[ending])
    status = command({"y": Y, **SCORES}, "--figure", path := tmp_path / f"figure.{ending}")[0]
    if ending == "html":
        assert status == 1 and not path.exists()
    else:
        assert path.read_bytes().startswith(STARTS[ending])
    assert not pyplot.get_fignums()


def test_refusals_name_the_way_out(monkeypatch, tmp_path):
    with pytest.raises(rg.InputError, match=r"\.png"):
        TWO.save(tmp_path / "plot.jpg")
    with pytest.raises(rg.InputError, match='"pr"'):
        TWO.plot("det")
    monkeypatch.setattr(with_matplotlib, "find_spec", lambda name: None)
    for ask in (TWO.plot, lambda: TWO.save(tmp_path / "plot.png")):
        with pytest.raises(rg.InputError, match="pip install matplotlib"):
            ask()
    TWO.save(tmp_path / "plot.svg")
    assert [path.name for path in tmp_path.iterdir()] == ["plot.svg"]


def test_names_stay_text_in_every_plot(tmp_path):
    names = ["_$\\nonsense$", "<b>\uffff&"]
    result = report({"y": Y} | dict(zip(names, SCORES.values(), strict=True)))
    result.save(tmp_path / "plot.svg")
    words = list(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())
    assert names[0] in words and "<b>\\uffff&" in words
    ax = result.plot()
    ax.figure.canvas.draw()
    assert "nonsense" in legend(ax)[0]


@pytest.mark.parametrize("kind", ["roc", "pr"])
def test_the_legend_of_long_names_stays_inside_the_readers_axes(kind):
    names = {"Logistic regression": SCORES["a"], "Gradient boosting (tuned)": SCORES["b"]}
    ax = pyplot.figure(figsize=(10, 4.5)).subplots(1, 2)[0]
    report({"y": Y} | names, label="y", score=list(names)).plot(kind, ax)
    legend, frame = ax.get_legend().get_window_extent(), ax.get_window_extent()
    assert frame.x0 < legend.x0 < legend.x1 < frame.x1
