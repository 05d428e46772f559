"""Hearing a typed action at a running game, with the model's help if there is one."""

from collections.abc import Callable
from dataclasses import dataclass, field

from sixes.adventure.progress import Progress
from sixes.gm.offer import Offer
from sixes.gm.talk.voicing import voice
from sixes.gm.typed_actions.intent import Intent
from sixes.gm.typed_actions.intent_from_model import read_with_model
from sixes.gm.typed_actions.keyless.intent_from_words import read
from sixes.gm.typed_actions.proposals import may_add, propose
from sixes.gm.typed_actions.proposed_ruling import Ruling, in_own_words
from sixes.gm.typed_actions.ruling_on_intent import rule
from sixes.gm.typed_actions.situation import situation_of
from sixes.play.game import Game
from sixes.play.host import Host
from sixes.play.model_queue import Job
from sixes.play.records import Ref
from sixes_engine import Refused, State
from sixes_engine.events import Said, SceneSet
from sixes_engine.game.state import Scene
from sixes_engine.refusal import check_length
from sixes_narrator.llm import Call, Model

LONGEST_ACTION = 400


@dataclass(frozen=True)
class Heard:
    """A typed action, as it was understood. `addition` brings on what the model `author` has proposed."""

    text: str
    intent: Intent
    addition: Offer | None = None
    author: str = ""
    calls: tuple[Call, ...] = field(default=(), repr=False)

    def ruling(self, state: State, together: bool = False) -> Ruling:
        if self.addition:
            return Ruling(self.intent, "There is more here than you had seen.", (self.addition,), at_once=True)
        return rule(state, self.text, self.intent, together)


def hear(state: State, typed: str) -> Heard:
    """The keyless reader's understanding. Raises `Refused` for an empty or long text."""
    if not (text := " ".join(typed.split())):
        raise Refused("Type what you do or say first.")
    check_length("An action", text, longest=LONGEST_ACTION)
    return Heard(text, read(text, situation_of(Progress(state))))


def second_opinion(
    host: Host, game: Game, heard: Heard, then: Callable[[Heard], None] = lambda heard: None
) -> Job[Heard] | None:
    """Queue a model's understanding, which changes nothing. No model can make a dictated outcome into a move."""
    info, progress = game.info, Progress(game.state)
    if heard.intent.kind == "nothing" or not host.settings().ready:
        return None
    return host.ask(
        lambda job: _with_model(job.model, progress, heard),
        game=game, urgent=True, wanted=lambda _: game.info.revision == info.revision,
        then=lambda job: then(job.result or heard), instead="What you typed was read without it.",
    )  # fmt: skip


def _with_model(model: Model, progress: Progress, heard: Heard) -> Heard:
    text, intent = heard.text, heard.intent
    if not may_add(progress, intent.hint):
        intent = read_with_model(model, text, situation_of(progress), intent)
    addition = propose(model, progress, text, intent.hint) if may_add(progress, intent.hint) else None
    addition = addition and in_own_words(progress, addition, text, intent)
    return Heard(text, intent, addition, model.settings.model, tuple(model.calls))


def act(
    host: Host, game: Game, heard: Heard, offer: Offer, revision: int | None = None, at_once: bool = True
) -> None:
    """Play one of a ruling's offers. An answer to talk is saved as it was written, and then voiced by any model."""
    move = host.play(game, *offer.commands, revision=revision, at_once=at_once)[0]
    game.log_calls(Ref(move.number, 0), heard.calls)
    if offer.group == "talk" and offer.target:
        voice(host, game, move, offer.target)
    for place, event in enumerate(game.history.events(move.number) if offer == heard.addition else ()):
        match event:
            case Said(text, kind="narration") | SceneSet(Scene(description=text), "set"):
                game.credit(Ref(move.number, place), text, heard.author)
