"""What an operator wants to find in the log. Give it ids, counts and codes, and never a name."""

import logging

logger = logging.getLogger("hanoi")


def note(event: str, **facts: int | str | None) -> None:
    logger.info(" ".join([event, *(f"{name}={value}" for name, value in facts.items())]))
