"""How a reader says that a file is wrong."""


class FileProblem(Exception):
    """Its text is one printable line: the file, the place in it, and what to mend."""

    def __init__(self, name: str, message: str, place: str = "") -> None:
        super().__init__(name, message, place)
        self.reason = message

    def __str__(self) -> str:
        name, message, place = self.args
        line = " ".join(f"{name}{', ' if place else ''}{place}: {message}".split())
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


def quoted(text: str) -> str:
    """A user's words as they appear in a problem, cut short if they would swamp it."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
