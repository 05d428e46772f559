"""The GM's secret notes, from every branch of the game."""

from sixes import noting
from sixes_ui.panels import notes
from sixes_ui.session import Seat
from sixes_ui.text import heading, small

_SHOWN = 20


def secret_notes(seat: Seat) -> None:
    small("Never shown to the players or sent to a model, and left out of the readable exports unless you ask.")
    notes.write(seat, "secret", "A secret note", {"secret": "Keep it secret"})
    found = notes.latest(seat, lambda note: note.kind == "secret" or note.secret_at)
    held = [note for note in found if not (note.removed or note.secret_at)]
    notes.listed(seat, "held", held, {"Tell the players": noting.tell, "Remove": noting.remove}, _SHOWN)
    if told := [note for note in found if note.secret_at and not note.removed]:
        heading("Told")
        notes.listed(seat, "told", told, {"Make it secret again": noting.take_back})
    if gone := [note for note in found if note.removed]:
        heading("Removed")
        notes.listed(seat, "gone", gone, {"Bring it back": noting.bring_back})
