"""The release. package.xml states it too."""

__version__ = "0.2.0"
