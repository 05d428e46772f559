"""What the GM says to a typed action."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.gm.offer import Offer
from sixes.gm.typed_actions.intent import Intent
from sixes_engine.commands import Command, Say, Start


@dataclass(frozen=True)
class Ruling:
    """`words` are the GM's: a verdict, a question or a refusal. Nothing has happened until an offer is played.

    `answers` are other intents, each under the label of its button. With `at_once`, the one offer needs no
    confirming. A contest says what is `won` and `lost`, and lists the `opponents` and `prizes` that could be
    had instead, by the values that an intent's `target` and `prize` take.
    """

    intent: Intent
    words: str
    offers: tuple[Offer, ...] = ()
    answers: tuple[tuple[str, Intent], ...] = ()
    at_once: bool = False
    won: str = ""
    lost: str = ""
    opponents: Mapping[str, str] = field(default_factory=dict)
    prizes: Mapping[str, str] = field(default_factory=dict)


def in_own_words(progress: Progress, offer: Offer, text: str, intent: Intent) -> Offer:
    """The offer with the player's words in place of its label in the story, and their speech word for word."""
    actor = progress.actor.id
    commands: list[Command] = [Say(text, actor, "action")]
    for command in offer.commands:
        if isinstance(command, Start) and intent.speech:
            commands.append(Start(replace(command.terms, said={actor: intent.speech})))
        elif not (isinstance(command, Say) and command.kind == "action"):
            commands.append(command)
    if intent.target in progress.state.characters:
        addressed = marks.Addressed(intent.target, progress.arrivals)
        commands.insert(1, progress.marking(marks.LAST_ADDRESSED.to(addressed)))
    return replace(offer, commands=tuple(commands))
