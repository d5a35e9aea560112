"""Renders a view of a table as a message in a given language.

This package is not part of the public Python API.
"""
