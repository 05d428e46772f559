"""Trying a model out as game master: five plain lines in a tavern, each with one right kind of ruling."""

from contextlib import closing, suppress

from sixes.gm.arrival import arrive
from sixes.gm.with_model.limits import Declined
from sixes.gm.with_model.ruling import rule
from sixes.play.library import Library
from sixes.play.run import Run
from sixes.play.starts import adventures, solo_opening, suited
from sixes_engine import State
from sixes_engine.view import PLAYERS_WITHOUT_GM
from sixes_narrator.llm import Model, Strayed
from sixes_narrator.llm.quirks import keep_quirks, quirks_of

LINES = {
    "I ask the captain where her ship is bound": "talk",
    "I steal the gambler's purse": "contest",
    "I go up to bed and sleep": "offer",
    "How much money do I have?": "answer",
    "I warm my hands at the fire": "narrate",
}
_PASS_MARK = 4


def try_rulings(model: Model) -> None:
    """One that gets too few right is remembered as unable to rule. Raises `ModelFailure` if it is down."""
    adventure, right = adventures()[0], 0
    arrive(run := Run(State()).play(*solo_opening(adventure, [suited(adventure)], 0, 1)), "tavern")
    with closing(Library(saved=False)) as library:
        view = library.start("Trial", [("play", run.commands)]).view(PLAYERS_WITHOUT_GM)
        for line, kind in LINES.items():
            with suppress(Strayed, Declined):
                right += rule(model, view, line).steps[0].do == kind
    why = "" if right >= _PASS_MARK else f"It ruled rightly on only {right} of {len(LINES)} typed actions."
    keep_quirks(
        model.settings, model.home, quirks_of(model.settings, model.home).model_copy(update={"cannot_rule": why})
    )
