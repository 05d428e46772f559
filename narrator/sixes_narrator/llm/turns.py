"""One character's turn: a deed and some words, asked of that character alone and set down under their name."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import Field, create_model

from sixes_engine.words import capital
from sixes_narrator.brief.sentences import stop
from sixes_narrator.brief.shapes import Actor, Brief
from sixes_narrator.llm.calls import prompt_tokens
from sixes_narrator.llm.client import Model
from sixes_narrator.llm.guard import copies, fault_in, repeats
from sixes_narrator.llm.prompt import Prompt, card, clip, fitted, joined, tastes
from sixes_narrator.llm.replies import Reply, plain
from sixes_narrator.llm.settings import LENGTHS
from sixes_prompts.directions import direction

# The scene takes no more than this, so that it stays the same from turn to turn and a server can cache it.
_SCENE_SHARE = 0.6
# Lore gives way before the voice cards are cut to fewer tokens a part than this.
_LEAST_WITH_LORE = 40
_QUOTES = '"“”„«»「」'
_STAGE_DIRECTION = re.compile(r"(?:^|(?<=[.!?…] ))(?:\*[^*]+\*|\([^()]+\))(?= [^a-z]|$)")


class Dialogue:
    """A scene as a model is shown it, and the `lines` so far. It holds nothing of how the scene will end."""

    def __init__(self, model: Model, brief: Brief, stakes: Sequence[str] = (), asked: str = "") -> None:
        self.model, self.brief = model, brief
        self.lines: list[str] = []
        self._given = " ".join([brief.place, *stakes, *(f"{each.name} {each.plan}" for each in brief.cast)])
        on_stage = {who for beat in brief.beats for who in (beat.speaker, beat.listener)}
        cast = [each for each in brief.cast if each.id in on_stage or len(brief.cast) <= 6]

        def values(tokens: int) -> dict[str, str]:
            return tastes(model.settings) | {
                "place": clip(f"{stop(brief.place) if brief.place else ''} {brief.description}", tokens),
                "cast": "\n".join(f"- {card(each, tokens)}" for each in cast),
                "stakes": "\n".join(clip(each, max(2 * tokens, 40)) for each in stakes),
                "direction": clip(asked, 60),
                "lore": "\n".join(brief.lore if tokens >= _LEAST_WITH_LORE else ()),
            }

        room = int(model.prompt_room * _SCENE_SHARE)
        self._scene = fitted(
            "scene", values, model.home, room, memory=brief.memory, recap=brief.recap, needs=("stakes",)
        )

    def prompt(self, template: str, **slots: str) -> Prompt:
        """The scene, then as many of the latest lines as fit, and then what is asked."""

        def values(tokens: int) -> dict[str, str]:
            return {name: clip(text, 3 * max(tokens, 40)) for name, text in slots.items()}

        room = self.model.prompt_room - prompt_tokens(self._scene)
        return joined(self._scene, fitted(template, values, self.model.home, room, recap=self.lines, needs=slots))

    def turn(self, who: Actor, task: str, intent: str = "", *, bodily: bool = False, mute: bool = False) -> str:
        """The line in which `who` does as `task` says. A `bodily` one leads with its deed. Raises `ModelFailure`.

        A small model loses a direction among the rest, but keeps to an `intent` that it has just had to write
        out. That is not shown. Asked for the deed before the words, it would put the words in the deed.
        """
        settings = self.model.settings
        most = str(LENGTHS[settings.length]) + ("" if settings.in_english else f" ({settings.language} words)")
        blanks = {
            "intent": clip(intent, 40),
            "i_say": "" if mute or who.thing or who.people == "beast" else direction("blank.speech", most=most),
            "action": direction("blank.action", who=capital(who.name)),
        }
        fields: dict[str, Any] = {name: (str, Field(description=blank)) for name, blank in blanks.items() if blank}
        reminders = iter([True])

        def read(reply: Reply) -> tuple[str, str]:
            said = reply.model_dump()
            # The words may come with their own attribution: Ann declares, 'Never.'
            speech = re.sub(
                rf"^[^.!?]*(?:{_names(who)})[^.!?]*?[,:] (?=['‘\"“])", "", said.get("i_say", ""), flags=re.I
            )
            return plain(said["action"]).rstrip(","), spoken_words(speech)

        def line(reply: Reply) -> str:
            action, speech = read(reply)
            return line_of(who, speech, action, deed_first=bodily)

        def check(reply: Reply) -> str | None:
            action, speech = read(reply)
            if not re.search(r"\w", re.sub(_names(who), "", action, flags=re.I)):
                return "it had no action"
            if copied := copies(f"{speech} {action}", (blanks["i_say"], blanks["action"])):
                return copied
            if not is_deed_of(action, who, self.brief.cast, self._given):
                return f"its action was not a deed of {who.name}'s alone, with no speech in it"
            # Once only, since a name such as "the warden" may rightly have been put into another language.
            unnamed = action[0].isupper() and not re.search(_names(who), action, re.I)
            if (who.thing and action.startswith("I ")) or (unnamed and next(reminders, False)):
                return f"its action did not start with {capital(who.name)}"
            # A few words may fairly come twice, so they are not worth failing the scene for.
            if speech and any(f'"{speech}"' in each for each in self.lines) and next(reminders, False):
                return "it repeated an earlier line"
            earlier = [*self.brief.heard, *self.lines]
            return repeats(speech or action, earlier) or fault_in(self.model, line(reply), self._given)

        if not settings.in_english:  # Said only at the top, it is lost on a small model.
            task += f" {direction('language', language=settings.language)}"
        prompt = self.prompt("turn", who=who.name, task=task)
        return line(self.model.ask(prompt, create_model("Turn", __base__=Reply, **fields), check))


def _names(actor: Actor) -> str:
    """A pattern for the whole name, or for a part of it that could stand for the whole."""
    words = actor.name.replace(",", "").split()
    parts = [
        actor.name,
        actor.name.removeprefix("the "),
        *(word for word in words if len(word) > 3 and word.istitle()),
    ]
    return "|".join(map(re.escape, [*parts, f"the {words[-1]}"]))


def is_deed_of(action: str, who: Actor, cast: Sequence[Actor], given: str = "") -> bool:
    """Whether it starts with nobody else, and quotes no speech. Quotation marks in the `given` words may recur."""
    quoting = any(mark in action for mark in _QUOTES if mark not in given)
    return not quoting and _first_named(action, cast, who) == who


def _first_named(action: str, cast: Sequence[Actor], who: Actor) -> Actor:
    """Whoever the sentence starts with, which is `who` unless it is plainly somebody else."""
    starts = {
        each: found.end()
        for each in (who, *cast)
        if (found := re.match(rf"(?:{_names(each)})(?![a-z])", action, re.I))
    }
    return max(starts, key=starts.__getitem__, default=who)


def line_of(who: Actor, speech: str, action: str, *, deed_first: bool = False) -> str:
    """Words and a deed, of which one may be empty. Unless the deed names `who`, it is headed as in a script."""
    deed = action and stop(re.sub(r"(?:^| )(?:\.\.\.|…) ?(?=\w)", " ", action))  # The dots of its blank.
    if deed[:1].islower() and not re.search(_names(who), deed, re.I):
        deed = f"{who.name} {deed}"
    parts = [speech and f'"{speech}"', capital(deed)]
    line = " ".join(filter(None, parts[::-1] if deed_first else parts))
    return line if re.search(_names(who), deed, re.I) else f"{capital(who.name)}: {line}"


def spoken_words(speech: str) -> str:
    """The words alone, with no stage direction, and no double quotes to be taken for the end of them."""
    words = (
        plain(_STAGE_DIRECTION.sub("", " ".join(speech.split()).strip(_QUOTES))).strip(f"{_QUOTES} ").rstrip("} ")
    )
    if words[:1] == words[-1:] == "'":
        words = words[1:-1]
    return stop(re.sub('["“”„]', "'", words.rstrip(","))) if any(map(str.isalpha, words)) else ""
