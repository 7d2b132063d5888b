"""Lifekit's own kinds of error. Bad input is a plain ValueError."""


class LimitError(ValueError):
    """The job is past one of Lifekit's limits, such as its memory."""

    __module__ = "lifekit"


class LifekitWarning(UserWarning):
    """Something was passed over in reading, or lost in writing."""

    __module__ = "lifekit"
