"""The GM's secret notes, from every branch of the game."""

from sixes.play import noting
from sixes_ui.session import Frame
from sixes_ui.web.transcript import notes
from sixes_ui.widgets.text import heading, small

_SHOWN = 20


def secret_notes(frame: Frame) -> None:
    small("Never shown to the players. A model and the readable exports get them only if you ask.")
    notes.write(frame, "secret", "A secret note", {"secret": "Keep it secret"})
    found = notes.latest(frame, lambda note: note.kind == "secret" or note.secret_at)
    held = [note for note in found if not (note.removed or note.secret_at)]
    notes.listed(frame, "held", held, {"Tell the players": noting.tell, "Remove": noting.remove}, _SHOWN)
    if told := [note for note in found if note.secret_at and not note.removed]:
        heading("Told")
        notes.listed(frame, "told", told, {"Make it secret again": noting.take_back})
    if gone := [note for note in found if note.removed]:
        heading("Removed")
        notes.listed(frame, "gone", gone, {"Bring it back": noting.bring_back})
