"""What a column's name suggests that it holds."""

import re
from collections.abc import Callable


def words_of(name: str) -> list[str]:
    """`probCat`, `p(cat)` and `p1` as words. A minus sign before a number is kept as one."""
    name = re.sub(r"(?<![^\W_])-(?=\d)", " minus ", name[:200]).replace("#", " no ")
    return re.findall(r"\d+|[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())


def _suggests(pattern: str) -> Callable[[str], bool]:
    return lambda name: bool(re.search(pattern, " ".join(words_of(name))))


suggests_label = _suggests(
    r"^((true|actual|real|gold|observed) )?(label|class|target|outcome|y)s?( (true|test|val|id))?$"
    r"|^((ground ?)?truth|gt|actual|true|gold|obs|observed|diagnosis|y(true|test))$"
)
suggests_outcome = _suggests(
    r"\b(label|outcome|(ground ?)?truth|gt|gold|actual|reference|human|status|diagnosis|disease"
    r"|cancer|event|died|dead|death|survived|fraud|spam|churn(ed)?|default(ed)?)\b"
)
suggests_correct = _suggests(r"\b((in)?correct(ness)?|right|wrong|error|match|agrees?|hit)\b")

_PREDICTION = (
    r"\b(scores?|y?preds?|predict\w*|y?proba?s?|probabilit\w+|logits?|(\w+ |[yp])hat|fitted|oof)\b"
    r"|^pre \d+$"  # SPSS
)
suggests_prediction = _suggests(_PREDICTION)
suggests_score = _suggests(_PREDICTION + r"|\b(risk|rating|confidence|conf|p|decision)\b")
suggests_rating = _suggests(r"\b(scores?|rating|grade|category|band|bin|rads|test|result)\b")
suggests_logit = _suggests(r"\b(logits?|outputs?|out|log ?probs?)\b")
suggests_confidence = _suggests(r"\b(conf|confidence|certainty|max|top)\b")
suggests_model = _suggests(
    r"\b(model|classifier|rule|baseline|judge|glm|logreg|lr|svm|svc|rf|forest|knn|mlp|cnn"
    r"|xgb(oost)?|lgbm?|lightgbm|gbm|catboost)\b|. test$|^test ."
)

suggests_trait = _suggests(
    r"^(is )?(sex|gender|male|female|age( years)?|height|bmi|year|period|time"
    r"|site|hospital|centre|center|clinic|region|batch|plate"
    r"|visit|sample|draw|session|measurement|replicate|time ?point|day|week|month|eye|side)"
    r"( (code|no|nr|num|number))?$"
)
suggests_bookkeeping = _suggests(
    r"\b(latency|tokens|threshold|cutoff|elapsed|loss|error|resid(ual)?|tpr|fpr|cum(ulative)?)\b"
    r"|^(sensitivity|(1 )?specificity|hat|cooksd|(res|zre|sre|lre|coo|lev|dev) \d+)$"
)
suggests_spread = _suggests(r". (std|sd|se|var|variance|lower|upper|lwr|upr|lcl|ucl)$")
suggests_counter = _suggests(r"^unnamed|^(index|idx|row( num)?|rownum|(inst )?no|nr|level 0)$")
suggests_id = _suggests(
    r"\b(id|pid|uid|uuid|mrn|date|timestamp)\b|^row (index|ids)$"
    r"|^(user|customer|patient|subject|sample|case|row|record)id$"
)
suggests_subject = _suggests(
    r"^(patient|pat|pt|subject|subj|participant|person|user|customer|account|speaker|cluster"
    r"|animal|mouse|donor|family|household)( ?(id|no|nr|num|number|code|name))?$"
    r"|\b(id|pid|uid|uuid|mrn|usubjid)$"
)
_PART = r"^((cv|test|outer|data|random) )?({})( (name|id|idx|index|no|num|number|version))?$"
suggests_fold = _suggests(_PART.format("k? ?folds?|resample"))
suggests_batch = _suggests(
    _PART.format(
        "split|set|models?|method|algorithm|classifier|run|seed|rep|repeat|dataset|epoch|checkpoint"
    )
    + r"|^(is )?(train|test)$|^filter$"
)
suggests_setting = _suggests(
    r"^(c|k|alpha|lambda|gamma|sigma|eta|lr|cost|penalty|kernel|mtry|depth|trees|dropout)$"
    r"|\b((hyper)?param(eter)?s?|config|decay|learn(ing)? rate|(max|tree) depth|estimators|neighbors)\b"
)
suggests_count = _suggests(r"^(n|counts?|freq|frequency)$")
suggests_weight = _suggests(
    r"^(?!.*\b(kg|g|lbs?|birth|body|loss|gain|molecular)\b).*(weights?|wgt|\bwts?|\bipt?w)\b|^s?w$"
)


def suggests_case_number(name: str) -> bool:
    """As caret, mlr3 and tidymodels number the cases that they resample."""
    return name == ".row" or words_of(name) in (["row", "index"], ["row", "ids"])


def suggests_no_truth(name: str) -> bool:
    about_rows = suggests_trait, suggests_batch, suggests_fold, suggests_subject, suggests_weight
    return any(hint(name) for hint in (*about_rows, suggests_count, suggests_model))
