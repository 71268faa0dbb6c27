import puzzles.moved  # noqa: F401

__version__ = "0.2.0"
