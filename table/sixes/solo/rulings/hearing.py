"""Hearing a typed action at a running game, with the model's help if there is one and it is free."""

import time
from dataclasses import dataclass, field, replace

from sixes.game import Game
from sixes.host import Host
from sixes.records import Ref
from sixes.solo.offer import Offer
from sixes.solo.progress import Progress
from sixes.solo.rulings.consulting import read_with_model
from sixes.solo.rulings.judging import rule
from sixes.solo.rulings.proposals import may_add, propose
from sixes.solo.rulings.reader import read
from sixes.solo.rulings.reading import Reading
from sixes.solo.rulings.ruling import Ruling, in_own_words
from sixes.solo.rulings.scene import situation_of
from sixes.solo.talk.voicing import voice
from sixes.solo.trust import trust_in
from sixes_engine import Refused, State
from sixes_engine.refusal import check_length
from sixes_narrator.model import Call

LONGEST_ACTION = 400


@dataclass(frozen=True)
class Heard:
    """A typed action, as it was understood. `addition` brings on what a model has proposed in answer."""

    text: str
    reading: Reading
    addition: Offer | None = None
    calls: tuple[Call, ...] = field(default=(), repr=False)

    def ruling(self, state: State, together: bool = False) -> Ruling:
        if self.addition:
            return Ruling(self.reading, "There is more here than you had seen.", (self.addition,), at_once=True)
        return rule(state, self.text, self.reading, together)


def hear(host: Host, state: State, typed: str) -> Heard:
    """Takes no longer than `decision_seconds`, and changes nothing. Raises `Refused` for an empty or long text."""
    if not (text := " ".join(typed.split())):
        raise Refused("Type what you do or say first.")
    check_length("An action", text, longest=LONGEST_ACTION)
    progress, settings, home = Progress(state), host.settings(), host.library.home
    situation = situation_of(progress)
    reading = read(text, situation)
    if not host.may_consult(settings):
        return Heard(text, reading)
    deadline, calls, addition = time.monotonic() + settings.decision_seconds, list[Call](), None
    inventive = trust_in(settings, home) == "full"
    host.desk.hold(settings.decision_seconds)
    try:
        if not (inventive and may_add(progress, reading.hint)):
            reading = read_with_model(text, situation, reading, settings, home, calls)
        if inventive and may_add(progress, reading.hint) and (left := deadline - time.monotonic()) > 0.5:
            addition = propose(progress, text, reading.hint, replace(settings, decision_seconds=left), home, calls)
    finally:
        host.desk.release()
    if calls and calls[-1].fault and calls[0].seconds >= settings.decision_seconds - 0.1:
        host.rest_model(settings)
    return Heard(text, reading, addition and in_own_words(progress, addition, text, reading), tuple(calls))


def act(
    host: Host, game: Game, heard: Heard, offer: Offer, revision: int | None = None, at_once: bool = True
) -> None:
    """Play one of a ruling's offers. An answer to talk is saved as it was written, and then voiced by any model."""
    move = host.play(game, *offer.commands, revision=revision, at_once=at_once)[0]
    game.log_calls(Ref(move.number, 0), [call for call in heard.calls if call.messages])
    if offer.group == "talk" and offer.target:
        voice(host.desk, game, move, offer.target, host.settings())
