"""The interaction middleware and router, and a package or module for each feature.

Private: nothing here is part of the public Python API.
"""
