"""The story in brief: a line for each passage that is worth one."""

from sixes.play.history import History
from sixes.story.blocks import RecapBlock
from sixes.story.passages import Aside, Bout, Moment, Opening, Passage, latest
from sixes.story.view import View
from sixes.story.wording import NOTE_LABELS, headline
from sixes_engine.events import ConditionSet, FactSet, Said
from sixes_engine.view import PLAYERS
from sixes_narrator.brief import sentences


def gist(passage: Passage) -> str:
    """What every recap keeps: where play went, and how each contest came out. Anything else gives nothing."""
    if isinstance(passage, Opening) and passage.scene.place:
        return f"Scene: {sentences.stop(passage.scene.place)}"
    if not isinstance(passage, Bout) or passage.offstage or not passage.record.ended:
        return ""
    record, terms, winner = passage.record, passage.record.terms, passage.record.ended.winner
    words = ((terms.stake(winner).words if winner else "") or terms.stakes.summary).strip().rstrip(".")
    met = f"{headline(passage)} ({words})." if words else f"{headline(passage)}."
    return " ".join([met, sentences.verdict(record), *sentences.outcomes(record, lasting=True)])


def lay_out_recap(passage: Passage) -> RecapBlock:
    """An exported recap also keeps what changed between contests, and the table's notes."""
    match passage:
        case Opening(scene=scene):
            return RecapBlock(gist(passage), scene.place)
        case Bout(offstage=False):
            return RecapBlock(gist(passage), people=passage.people)
        case Aside(note=note) if note.kind != "talk":
            return RecapBlock(f"{NOTE_LABELS[note.kind]}: {note.text}")
        case Moment() if isinstance(passage.step.event, FactSet | ConditionSet):
            return RecapBlock(" ".join(passage.facts))
    return RecapBlock("")


def recap(history: History, head: int, most: int = 6) -> list[str]:
    """The latest things of note on the way to `head`, as the players saw them, oldest first."""
    told = latest(View(history, head, PLAYERS), 4 * most)
    return [line for passage in told if (line := gist(passage) or _narration(passage))][-most:]


def _narration(passage: Passage) -> str:
    if isinstance(passage, Moment) and isinstance(said := passage.step.event, Said) and said.kind == "narration":
        take = passage.take
        return passage.text + (f" (Told by {take.narrator}.)" if take and take.by_model else "")
    return ""
