"""Fill in a confusion matrix, then read three rates from it."""

from rocguide.drawing.markup import el
from sitebuild.figures.exercises.parts import (
    Quotient,
    Row,
    Version,
    box,
    grid,
    key,
    step,
    strip,
    working,
)


def version(row: Row) -> Version:
    cut, tp, fn, fp, tn = (row[name] for name in ("threshold", "tp", "fn", "fp", "tn"))
    equal = f"Look again at the payment that scores exactly {cut}. It is flagged too."
    caught = box(
        "Caught",
        tp,
        f"Count the discs that score {cut} or more.",
        [
            (row["tp_above"], equal),
            (row["alerts"], "That is every flagged payment. Count only the discs."),
        ],
    )
    missed = box(
        "Missed", fn, f"Count the discs that score below {cut}.", [(row["fn_above"], equal)]
    )
    false_alarms = box(
        "False alarms",
        fp,
        f"Count the squares that score {cut} or more.",
        [(row["fp_above"], equal)],
    )
    left_alone = box(
        "Left alone", tn, f"Count the squares that score below {cut}.", [(row["tn_above"], equal)]
    )
    cells = [
        [el("label", name, field) for name, field in pair.items()]
        for pair in [
            {"Missed": missed, "Caught": caught},
            {"Left alone": left_alone, "False alarms": false_alarms},
        ]
    ]
    of_all = "That divides by all the payments."
    task = el(
        "div",
        el(
            "p",
            *key(),
            f"Flag every score at or above {cut}. "
            "Fill in the four counts, then the rates to the nearest whole per cent.",
        ),
        strip(row),
        grid(["Not flagged", "Flagged"], [["Fraud", *cells[0]], ["Honest", *cells[1]]], "Truth"),
        step(
            "True positive rate",
            Quotient(row["tpr"], tp, row["frauds"]),
            "Divide the frauds caught by all the frauds. Multiply by 100, and round.",
            [
                (row["tp_of_all"], f"{of_all} Divide by the frauds only."),
                (
                    row["precision"],
                    "That divides by the payments flagged. Divide by all the frauds.",
                ),
            ],
            unit="%",
        ),
        step(
            "False positive rate",
            Quotient(row["fpr"], fp, row["honest"]),
            "Divide the false alarms by all the honest payments. Multiply by 100, and round.",
            [
                (row["fp_of_all"], f"{of_all} Divide by the honest ones only."),
                (row["left_alone"], "That is the share left alone. Use the false alarms."),
            ],
            unit="%",
        ),
        step(
            "Precision",
            Quotient(row["precision"], tp, row["alerts"]),
            "Divide the frauds caught by all the payments flagged. Multiply by 100, and round.",
            [
                (row["tpr"], "That divides by all the frauds. Divide by the payments flagged."),
                (row["accuracy"], "That is the accuracy. Look only at the payments flagged."),
            ],
            unit="%",
        ),
    )
    lines = [
        f"Of {row['frauds']} frauds, the threshold catches {tp} and misses {fn}.",
        f"Of {row['honest']} honest payments, it flags {fp} and leaves {tn} alone.",
        f"True positive rate: {tp} ÷ {row['frauds']} = {row['tpr']}.",
        f"False positive rate: {fp} ÷ {row['honest']} = {row['fpr']}.",
        f"Precision: {tp} ÷ {row['alerts']} flagged = {row['precision']}.",
    ]
    return Version(task, working(lines))
