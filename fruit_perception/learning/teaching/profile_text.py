"""A taught profile as YAML that says what was fitted, and what was not."""

import json
import textwrap
from collections.abc import Sequence

from fruit_perception.learning.teaching.lesson import Lesson
from fruit_perception.learning.teaching.rejection import LEAST_FRUIT
from fruit_perception.learning.teaching.ripeness import LEAST_OF_A_STAGE
from fruit_perception.learning.teaching.sizes import LEAST_MEASURED, measured
from fruit_perception.settings.crops import Crop

TAUGHT_MARK = "  # taught"


def not_fitted(start: Crop, taught: Crop, lesson: Lesson, has_diameters: bool) -> list[str]:
    """A sentence for each part of the profile that the labels could not give."""
    fruit, notes = lesson.fruit, []
    if not has_diameters and not len(measured(fruit.diameter)):
        notes.append(
            f"Sizes are not fitted: fewer than {LEAST_MEASURED} well-seen fruit have depth. Keep "
            "the depth/ of `label` beside the photos' folder, or give --diameter."
        )
    if not len(measured(fruit.elongation)):
        notes.append(f"Elongation is not fitted: under {LEAST_MEASURED} fruit show it.")
    if min((fruit.ripeness == stage).sum() for stage in ("ripe", "unripe")) < LEAST_OF_A_STAGE:
        notes.append(
            f"Ripeness is not fitted: it needs {LEAST_OF_A_STAGE} labels each of classes such as "
            "`ripe` and `unripe`."
        )
    elif not taught.color_tells_ripeness:
        notes.append("Ripeness is not fitted: hue does not tell these ripe and unripe fruit apart.")
    if not lesson.is_complete:
        notes.append(
            "min_score is not fitted, and unlabelled detections are not taken for false: many look "
            "like fruit. Label them, or add --complete if every fruit has its label."
        )
    if (lesson.found.kind == "fruit").sum() < LEAST_FRUIT:
        notes.append(
            f"min_score and reject_rule are not fitted: under {LEAST_FRUIT} fruit are found."
        )
    elif taught.reject_rule == start.reject_rule:
        notes.append("No reject_rule is fitted: it would stop too few false detections.")
    return notes


def profile_text(start: Crop, taught: Crop, notes: Sequence[str]) -> str:
    """Every field, so that it does not change with the profile that it started from."""
    heading = "From `fruit-perception teach`. Sizes are in metres. Unmarked lines are as before."
    lines = [f"# {line}" for note in (heading, *notes) for line in textwrap.wrap(note, 98)]
    for name, _, value in taught.walk():
        text, before = (
            json.dumps(each, ensure_ascii=False) for each in (value, getattr(start, name))
        )
        if name != "reject_rule":
            lines.append(f"{name}: {text}" + f"{TAUGHT_MARK}; was {before}" * (text != before))
        elif value:
            lines.append(f"{name}: >-" + TAUGHT_MARK * (text != before))
            lines += textwrap.wrap(
                value, 100, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
            )
    return "\n".join(lines) + "\n"
