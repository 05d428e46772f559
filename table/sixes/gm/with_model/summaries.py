"""Summing up a stretch of the story before it drops out of the prompts."""

from itertools import accumulate

from pydantic import Field

from sixes.gm.with_model.briefing import room_for
from sixes.play.game import Game
from sixes.play.records import Note
from sixes.story.memory import Entry, memory_of, summaries, window_start
from sixes.story.view import View
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.guard import fault_in
from sixes_narrator.llm.prompt import messages_of, tastes
from sixes_narrator.llm.replies import plain

# A stretch is summed up when the prompts' story is this full.
_FULL = 0.8
_INSTRUCTION_TOKENS = 300


class Summary(Reply):
    summary: str = Field(description="one paragraph")


def due(model: Model, view: View) -> list[Entry]:
    """The stretch that no summary covers, and that has dropped out of the prompts or is about to."""
    entries, tokens = memory_of(view.history).entries(view.head), room_for(model)("story")
    coming = Entry(0, "", "", round(tokens * (1 - _FULL)))
    if not (end := window_start([*entries, coming], tokens)):
        return []
    covered, last = max((each.move for each in summaries(view)), default=0), entries[:end][-1].move
    stretch = [each for each in entries if covered < each.move <= last]
    # Of a long game that was played without a model, the rest is left to search.
    latest = accumulate(each.tokens for each in reversed(stretch))
    fitting = sum(total <= model.prompt_room - _INSTRUCTION_TOKENS for total in latest)
    return stretch[len(stretch) - fitting :]


def sum_up(model: Model, game: Game, view: View) -> None:
    """Keep a summary of whatever is due. Raises `ModelFailure`."""
    if not (stretch := due(model, view)):
        return
    values = tastes(model.settings) | {"story": "\n".join(each.text for each in stretch)}
    prompt = messages_of("summary", values, model.home, ("story",))
    reply = model.ask(prompt, Summary, lambda reply: fault_in(model, reply.summary, values["story"]))
    game.put_note(Note(stretch[-1].move, "summary", plain(reply.summary), game.info.updated, worded_at=view.head))
