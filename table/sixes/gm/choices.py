"""Whatever a solo player can choose just now, as one list: offers, a question's answers, or what comes next."""

from sixes.adventure.progress import Progress
from sixes.cast import ready_made
from sixes.gm.arrival import beginning, newcomer
from sixes.gm.npc_choices import npc_pick
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.play.starts import adventures
from sixes_engine import State, legal, request
from sixes_engine.commands import Board, Choose, Throw, Withdraw
from sixes_engine.game.contest import SideName
from sixes_engine.requests import LET_GO, Pick, Roll
from sixes_engine.words import folded

_LAST_WORD = "only for Glory and the last word: what was lost stays lost"


def choices(state: State, together: bool = False) -> list[Offer]:
    asked, progress = request(state), Progress(state)
    if isinstance(asked, Pick):
        side: SideName | None = "by" if asked.topic == "retaliate" else None
        notes = {each.id: _LAST_WORD if side and each.id != LET_GO else "" for each in asked.options}
        answers = (Offer("other", e.label, (Choose(e.id),), notes[e.id], side, which=e.id) for e in asked.options)
        return [] if npc_pick(state) else list(answers)
    if isinstance(asked, Roll):
        return [Offer("other", "Throw the dice", (Throw(),)), *_ways_out(state)]
    if not progress.players:
        taken = {folded(each.name) for each in state.characters.values()}
        heirs = (each.character for each in ready_made() if folded(each.character.name) not in taken)
        return [Offer("other", f"Carry on as {each.name}", tuple(newcomer(state, each))) for each in heirs]
    if progress.ending:
        sequels = (each for each in adventures() if each.id != progress.adventure.id or each.endless)
        return [Offer("other", f"Go on to: {each.title}", tuple(beginning(state, each))) for each in sequels]
    return offers(state, together)


def question(state: State) -> str:
    """What has to be answered before anything else can be done, if anything."""
    asked = request(state)
    return asked.question if isinstance(asked, Pick) else "The dice are waiting." if isinstance(asked, Roll) else ""


def _ways_out(state: State) -> list[Offer]:
    leaving = (each for each in legal.commands(state, Withdraw) if state.characters[each.who[0]].is_played)
    return [
        *(Offer("other", f"{'Flee' if e.how == 'fled' else 'Yield'}: {state.names(e.who)}", (e,)) for e in leaving),
        *(Offer("other", "Board them", (each,)) for each in legal.commands(state, Board)),
    ]
