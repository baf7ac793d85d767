"""Fit the head, and choose its thresholds on farms that it was not fitted on."""

import numpy as np
from sklearn.linear_model import LogisticRegression, QuantileRegressor

from fruit_perception import Settings
from fruit_perception.core.arrays import Array
from fruit_perception.stages.verify.head import QUESTIONS, Head, support_terms
from recipes.verifier.examples import FOLIAGE, FRUIT, THING
from recipes.verifier.table import FOUND_SCORE, Table

# Each group of sources is left out in turn. Every species stays in through another source.
_FOLDS = (
    ("bbch81", "luke", "indoor_tomatoes", "garden", "no_fruit_people_a"),
    ("pear640", "field_strawberries", "cherry", "no_fruit_people_b"),
    ("bbch76", "field_tomatoes"),
)
_INVERSE_REGULARISATION = 0.003
_IMPORTANCE_IF_NOT_FOUND = 0.25
_WHOLE, _SKIN, _SURROUNDINGS = range(3)
# The share of sound real fruit that each question may lose on a farm that was left out.
_LOSS = {"not_thing": 0.006, "not_ball": 0.004, "not_foliage": 0.01, "rotten": 0.005}


def fit_head(training: Table, held_out: Table) -> tuple[Head, Array]:
    """The head, and the answers (N, questions) for `held_out` of heads that never saw its source.

    Those answers include the support. A source in no fold is held out only photo by photo.
    """
    head = _classifiers(training)
    answers = head.answers(held_out.features)
    for sources in _FOLDS:
        rows = np.isin(held_out.source, sources)
        without = _classifiers(training[~np.isin(training.source, sources)])
        answers[rows] = without.answers(held_out.features[rows])

    foliage = QUESTIONS.index("not_foliage")
    is_real = (held_out.style == "unchanged") & _could_be_cleared(held_out)
    terms = support_terms(held_out.score, held_out.is_fruit, held_out.visible_fraction)
    head.support_weights = _support_weights(answers[:, foliage], terms, held_out, is_real)
    answers[:, foliage] += terms @ head.support_weights

    real = answers[is_real]
    for question, loss in _LOSS.items():
        column = QUESTIONS.index(question)
        threshold = np.quantile(real[:, column], 1 - loss if question == "rotten" else loss)
        head.biases[column] -= threshold
        answers[:, column] -= threshold
    return head, answers


def report(held_out: Table, answers: Array) -> str:
    """For each style of example and each source of real fruit: the share of each answer."""
    names = np.where(held_out.style == "unchanged", held_out.source, held_out.style)
    columns = np.c_[answers > 0, (answers[:, :3] > 0).all(1)]
    lines = [f"{'':20}{'count':>6}" + "".join(f"{name:>13}" for name in (*QUESTIONS, "fruit"))]
    for name in np.unique(names):
        if len(rows := columns[(names == name) & _could_be_cleared(held_out)]):
            lines.append(f"{name:20}{len(rows):6}" + "".join(f"{v:13.1%}" for v in rows.mean(0)))
    return "\n".join(lines)


def _support_weights(not_foliage: Array, terms: Array, table: Table, is_real: Array) -> Array:
    """The networks count as far as they tell fruit from foliage. The hidden share counts so that
    the same share of fruit is lost at any visibility."""
    evidence = np.c_[not_foliage, terms[:, :2]]
    rows = (table.kind != THING) & (table.score > FOUND_SCORE)
    weights = LogisticRegression().fit(evidence[rows], table.kind[rows] == FRUIT).coef_[0]
    weights /= weights[0]
    line = QuantileRegressor(quantile=_LOSS["not_foliage"], alpha=0, solver="highs")
    line.fit(terms[is_real, 2:], evidence[is_real] @ weights)
    return np.r_[weights[1:], -line.coef_]


def _could_be_cleared(table: Table) -> Array:
    defaults = Settings()
    is_visible = table.visible_fraction >= defaults.advise.min_visible
    return is_visible & (table.score >= defaults.min_score)


def _classifiers(table: Table) -> Head:
    fruit = (table.kind == FRUIT) & _could_be_cleared(table)
    ball = np.char.startswith(table.style, "ball")
    importance = np.where(table.score > FOUND_SCORE, 1, _IMPORTANCE_IF_NOT_FOUND)
    tasks = {
        "not_thing": (fruit, (table.kind == THING) & ~ball, [_WHOLE, _SKIN]),
        "not_ball": (fruit, ball, [_WHOLE, _SKIN]),
        "not_foliage": (fruit, table.kind == FOLIAGE, [_WHOLE, _SKIN]),
        "rotten": (table.rotten == 1, fruit & (table.rotten == 0), [_WHOLE, _SKIN]),
        "outdoors": (table.outdoors == 1, table.outdoors == 0, [_SURROUNDINGS]),
    }
    features = table.features.astype(np.float32)
    mean, spread = features.mean(0), features.std(0)
    features = (features - mean) / spread
    head = Head(np.zeros((len(QUESTIONS), *mean.shape)), np.zeros(len(QUESTIONS)), np.zeros(3))
    for index, question in enumerate(QUESTIONS):
        yes, no, parts = tasks[question]
        rows = yes | no
        model = LogisticRegression(C=_INVERSE_REGULARISATION, class_weight="balanced", max_iter=300)
        model.fit(features[rows][:, parts].reshape(rows.sum(), -1), yes[rows], importance[rows])
        head.weights[index, parts] = model.coef_.reshape(len(parts), -1) / spread[parts]
        head.biases[index] = model.intercept_[0] - (head.weights[index] * mean).sum()
    return head
