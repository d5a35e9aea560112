"""Discord I/O: interaction responses, message updates, rate limiting and error classification.

Private: nothing here is part of the public Python API.
"""
