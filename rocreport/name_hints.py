"""What a column's name suggests that it holds."""

import re
from collections.abc import Callable


def words_of(name: str) -> list[str]:
    """`customerID`, `Customer_id` and `customer.id` are all `customer` and `id`."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())


def _suggests(pattern: str) -> Callable[[str], bool]:
    return lambda name: bool(re.search(pattern, " ".join(words_of(name[:200]))))


_PREDICTION = r"\b(scores?|y?preds?|predict\w*|y?proba?s?|probabilit\w+|logits?|y?hat)\d*\b"

suggests_label = _suggests(
    r"^((true|actual|real|gold|observed) )?(label|class|target|outcome|y)s?( (true|test|val|id))?$"
    r"|^((ground )?truth|actual|true|gold|observed|diagnosis|ytrue)$"
)
suggests_prediction = _suggests(_PREDICTION)
suggests_score = _suggests(_PREDICTION + r"|\b(risk|rating|confidence|p)\b")
_TRAIT = r"^(is )?(sex|gender|male|female|split|set|fold|train|test|site)$"
suggests_trait = _suggests(_TRAIT)
suggests_grouping = _suggests(_TRAIT + r"|^(is )?(group|arm|cohort|correct)$")  # may be the truth
suggests_id = _suggests(
    r"\b(id|uid|uuid|mrn|fold|date|timestamp)\b|^unnamed|^(index|idx|row|rownum|no|nr)$"
    r"|^(user|customer|patient|subject|sample|case|row|record)id$"
)
suggests_counter = _suggests(r"\b(index|idx|row|key|no|nr|number)\b|id$|^$")
suggests_outcome = _suggests(
    r"\b(label|outcome|(ground ?)?truth|gt|gold|actual|reference|human|status|diagnosis|disease"
    r"|cancer|event|died|dead|death|survived|fraud|spam|churn(ed)?|default(ed)?)\b"
)
suggests_confidence = _suggests(r"\b(conf|confidence|certainty|max|top1?)\b")
suggests_correct = _suggests(r"\b((in)?correct(ness)?|right|wrong|error|match|agrees?|hit)\b")
suggests_test = _suggests(r"\b(model|classifier|rule|baseline|judge)\b|. test$|^test .")
suggests_batch = _suggests(
    r"^((cv|test|outer|data|random) )?(k?folds?|split|models?|method|algorithm|classifier|run|seed"
    r"|rep|repeat|resample|dataset|epoch|checkpoint)( (name|id|idx|index|no|num|number|version))?$"
)
suggests_subject = _suggests(
    r"^(patient|pat|pt|subject|subj|participant|person|user|customer|account|speaker|cluster"
    r"|animal|mouse|donor|family|household)( ?(id|no|nr|num|number|code|name))?$"
    r"|\b(id|pid|uid|uuid|mrn|usubjid)$"
)
_COUNT = r"^(n|count|freq|frequency)$"
suggests_count = _suggests(_COUNT)
suggests_weight = _suggests(
    r"^(?!.*\b(kg|g|lbs?|birth|body|loss|gain|molecular)\b).*(weights?|wgt|\bwts?|\bipt?w)\b"
    rf"|^(w|sw)$|{_COUNT}"
)
suggests_bookkeeping = _suggests(r"\b(latency|tokens|threshold|cutoff|elapsed)\b|^level 0$")
suggests_place = _suggests(r"^(site|hospital|centre|center|clinic|region|batch|plate)( code| no)?$")
suggests_occasion = _suggests(
    r"^(visit|sample|draw|session|measurement|replicate|time ?point|day|week|month|eye|side)"
    r"( (no|nr|num|number))?$"
)
suggests_training = _suggests(r"^(train(ing)?|fit|in sample)( set)?$")
