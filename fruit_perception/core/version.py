"""The release. package.xml states it too."""

__version__ = "0.1.0"
