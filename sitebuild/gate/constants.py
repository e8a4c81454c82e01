"""Numbers that are true by definition. Any text names one with `[[= constant("chance") ]]`."""

import re

NAMED = {
    "chance": "0.5",  # the AUC of a random ranking
    "default_threshold": "0.5",  # where `predict()` cuts a probability
    "exact_integers": "2⁵³",  # a float holds every whole number up to this
    "fpr95_tpr": "95%",  # part of the name of the metric "FPR at 95% TPR"
    "level": "95%",  # of every interval in the guide
}
MENTION = re.compile(r"""\[\[= *constant\(["'](\w+)["']\) *\]\]""")


def with_constants(text: str) -> str:
    """For the text of exercises and notebooks, which readers also download."""
    return MENTION.sub(lambda mention: NAMED.get(mention[1], mention[0]), text)
