"""What the views of one tracked fruit have shown, and what follows from it."""

from dataclasses import dataclass

from fruit_perception.core.target import NOT_A_FRUIT
from fruit_perception.settings.verify import VerifySettings

# All in log odds, where 0 is enough to clear a fruit.
_SURELY_NOT_FRUIT = -2.0
_GRACE = 0.5  # A fruit that has passed may fall this far, so that its hint does not flicker.
_FLAT_PENALTY = 1.0

_SUPPORT_MEMORY_FRAMES = 10
_CLEARLY_BETTER = 1.4  # times the quality of the best look
_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 0.5, 8.0


@dataclass(frozen=True)
class Look:
    """The costly evidence from one view."""

    quality: float
    """How much of the fruit the view shows, from 0 to 1."""
    not_thing: float
    not_foliage: float
    """Both are log odds from its appearance."""
    is_flat: bool
    is_rotten: bool
    is_fallen: bool
    rejection: float = 0.0
    """Above 0 if the crop profile's taught rule rejects it."""


class Evidence:
    """Looks are averaged, so that a doubtful thing does not pass by one lucky look among many."""

    def __init__(self) -> None:
        self.best: Look | None = None
        self.next_look_seconds = 0.0
        self._weight = self._not_thing = self._not_foliage = self._flatness = self._support = 0.0
        self._rejection = 0.0
        self._frames = 0
        self._wait_seconds = _FIRST_WAIT_SECONDS
        self._is_rotten = self._has_passed = False

    def add_frame(self, support: float) -> None:
        """`support` is the log odds that the detector and the inspector add in this frame."""
        self._frames = min(self._frames + 1, _SUPPORT_MEMORY_FRAMES)
        self._support += (support - self._support) / self._frames

    def add_look(self, look: Look, now_seconds: float) -> None:
        """A better view counts for more. Each look doubles the wait for the next."""
        weight = look.quality**2 + 1e-9
        self._weight += weight
        share = weight / self._weight
        self._not_thing += (look.not_thing - self._not_thing) * share
        self._not_foliage += (look.not_foliage - self._not_foliage) * share
        self._flatness += (look.is_flat - self._flatness) * share
        self._rejection += (look.rejection - self._rejection) * share
        # Rot shows on one side only, so no later view takes it back.
        self._is_rotten |= look.is_rotten
        if self.best is None or look.quality >= self.best.quality:
            self.best = look
        self.next_look_seconds = now_seconds + self._wait_seconds
        self._wait_seconds = min(2 * self._wait_seconds, _LONGEST_WAIT_SECONDS)

    def wants_look(self, quality: float, now_seconds: float, settings: VerifySettings) -> bool:
        """Whether a view of this quality is worth another look."""
        if self.best is None or quality > _CLEARLY_BETTER * self.best.quality:
            return True
        is_in_doubt = _SURELY_NOT_FRUIT <= self._log_odds(settings) < 0
        return is_in_doubt and now_seconds >= self.next_look_seconds

    def decide(self, settings: VerifySettings, is_stray: bool = False) -> tuple[str, str] | None:
        """The strategy and the reason of a veto, or None if the fruit passes.

        `is_stray` marks an unsure detection among fruit of another species. It cannot pass for
        the first time in this frame.
        """
        best = self.best
        if best is None:
            return "look_again", "Not verified yet: more fruit came into view than verify.max_new."
        log_odds = self._log_odds(settings)
        self._has_passed = log_odds >= 0 and (self._has_passed or not is_stray)
        is_leafy = self._not_foliage + self._support < self._not_thing
        other = "foliage, such as a leaf" if is_leafy else "another kind of object"
        if max(self._not_foliage + self._support, self._not_thing) < 0:
            other = "a leaf or another kind of object"
        if log_odds < _SURELY_NOT_FRUIT:
            return "skip", f"{NOT_A_FRUIT}it looks like {other}."
        if self._is_rotten and settings.skip_rotten:
            return "skip", "It looks rotten or damaged."
        if best.is_fallen and settings.skip_fallen:
            return "skip", "It lies on the ground."
        if self._rejection > 0:
            return "skip", "It looks like what the crop profile was taught to reject."
        if self._has_passed:
            return None
        if log_odds >= 0:
            lack = "the detector is unsure of it, and many fruit in view are of another species"
        elif log_odds + _FLAT_PENALTY * self._flatness >= 0:
            lack = "its depth is not round"
        elif is_leafy and log_odds - self._support >= 0:
            lack = "the detector is unsure of it, and it could be a leaf"
        else:
            lack = f"from here it could be {other}"
        return "look_again", f"Not shown to be a fruit: {lack}."

    def _log_odds(self, settings: VerifySettings) -> float:
        weaker = min(self._not_thing, self._not_foliage + self._support)
        return (
            weaker
            - _FLAT_PENALTY * self._flatness
            + _GRACE * self._has_passed
            - settings.strictness
        )
