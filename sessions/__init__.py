"""Table state, its transitions, and their persistence.

Private: nothing here is part of the public Python API.
"""
