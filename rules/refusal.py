"""The typed "no" of the rules."""


class Refusal(Exception):
    """Something was refused, and nothing changed.

    `reason` is a stable identifier, which the catalogues turn into words as `refused-<reason>`.
    `details` fill in that message; a tuple is a list of names.
    """

    def __init__(self, reason: str, /, **details: str | int | tuple[str, ...]) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
