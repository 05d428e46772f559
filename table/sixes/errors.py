"""What can go wrong with a stored game. The text of each is a plain message for the user."""


class StorageError(Exception):
    """The games could not be read or saved. What was on disk is as it was."""


class Unusable(StorageError):
    """A database cannot be opened for what it holds. `fault` says why, in words that follow its name."""

    def __init__(self, name: object, fault: str = "is damaged") -> None:
        super().__init__(name, fault)
        self.fault = fault

    def __str__(self) -> str:
        return (
            f"{self.args[0]} {self.fault}. It has been left as it was. To go on, restore a backup or start afresh: "
            "on the Settings page, or with `sixes restore FILE` or `sixes restore --afresh`. Both keep this file."
        )


class Unwritable(StorageError):
    """A disk is full, or a file or folder is read-only."""


class NoSuchGame(Exception):
    """No game, or more than one, answers to a title or id."""


class Stale(Exception):
    """The game has moved on since the revision that a move was meant for, so the move was not made."""

    def __init__(self) -> None:
        super().__init__("The game had already moved on, so that was not done. This is how it stands now.")
