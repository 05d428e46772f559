"""What the readers of workbooks say of a cell that cannot be used, and of too many cells."""

from sixes.imports.problems import FileProblem

UNSAVED = "This formula has no saved result. Open the workbook and save it again, or type the value."
DATED = "The spreadsheet has made this cell a date or time. Format it as text, and type it again."


def failed(error: str) -> str:
    return f"This cell holds the error {error}. Mend its formula, or type the value."


def too_big(name: str, reason: str) -> FileProblem:
    return FileProblem(name, f"{reason}. Copy the party into a workbook of its own.")


def shown(value: object) -> str:
    """A value as a spreadsheet shows it, without the noise in a number's last digits."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)
