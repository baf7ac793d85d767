"""Rendered orchards with exact truth."""
