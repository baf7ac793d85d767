"""Settings and profiles: their declarations, and the files that hold them."""

from fruit_perception.settings.pipeline import Settings

__all__ = ["Settings"]
