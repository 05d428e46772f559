"""What can go wrong with a stored game. The text of each is a plain message for the user."""


class StorageError(Exception):
    """The games could not be read or saved. What was on disk is as it was."""


class NoSuchGame(Exception):
    """No game, or more than one, answers to a title or id."""


class Stale(Exception):
    """The game has moved on since the revision that a move was meant for, so the move was not made."""

    def __init__(self) -> None:
        super().__init__("The game had already moved on, so that was not done. This is how it stands now.")
