"""A model's answer to a turn, as narration or in one person's voice, and what it leaves in the game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from sixes.adventure.progress import Progress
from sixes.cast import PEOPLES
from sixes.gm.offers import topics
from sixes.gm.with_model import records
from sixes.gm.with_model.briefing import REPLY_TOKENS, Briefing
from sixes.gm.with_model.limits import unless_nothing
from sixes.gm.with_model.newcomers import bring_on
from sixes.gm.with_model.step import Cue
from sixes.gm.with_model.written_passages import Passages, left_to_the_telling
from sixes.play.records import Ref
from sixes.play.run import Run
from sixes.story.view import View
from sixes_engine import Refused
from sixes_engine.commands import Command, Say
from sixes_engine.game.characters import Pronouns
from sixes_narrator.brief.briefing import actor_of
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.guard import copies, fault_in, plain_fault, repeats
from sixes_narrator.llm.prompt import Prompt
from sixes_narrator.llm.replies import paragraphs, plain, written_so_far
from sixes_narrator.llm.settings import LENGTHS
from sixes_narrator.llm.turns import is_deed_of, line_of, spoken_words
from sixes_prompts.directions import direction

# A turn of talk may be this many times as long as a turn in a contest, and a narration that many.
_SPEECH, _STORY = 3, 4
_NOT_TO_REPEAT = 12
_MOST_NEWCOMERS = 2


@dataclass(frozen=True)
class Told:
    """The `commands` put these `passages` in the story, with all that they record. Written ones may be `mended`."""

    passages: tuple[str, ...]
    commands: tuple[Command, ...]
    mended: Mapping[Ref, str] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return "\n\n".join(self.passages)


class _Telling(Reply):
    most_tokens = REPLY_TOKENS
    tries = 2


class Newcomer(Reply):
    name: str
    people: Literal[tuple(PEOPLES)]  # type: ignore[valid-type]
    calling: str
    pronouns: Pronouns
    manner: str


def tell(model: Model, view: View, typed: str, cue: Cue, records_too: bool = True, look_up: str = "") -> Told:
    """Raises `ModelFailure`. Without `records_too`, it is words alone."""
    briefing = Briefing(model, view, cue.heard or typed, look_up)
    return _speak(briefing, cue) if cue.speaker else _narrate(briefing, cue, records_too and not cue.answer)


def arriving(model: Model) -> str:
    """As much of a telling as has come and may be shown. With subjects to avoid, none is until it is checked."""
    reply = model.so_far
    speech = written_so_far(reply, "says")
    parts = {"story": paragraphs(written_so_far(reply, "story")), "says": speech and f'"{plain(speech)}'}
    text = "\n\n".join(parts[key] for key in sorted(parts, key=lambda key: reply.find(f'"{key}"')) if parts[key])
    return "" if model.settings.avoid or plain_fault(model.settings, text) else text


def _narrate(briefing: Briefing, cue: Cue, recording: bool) -> Told:
    progress, most = briefing.progress, _STORY * LENGTHS[briefing.model.settings.length]
    fields: dict[str, Any] = {"story": (str, Field(description=direction("blank.story", most=str(most))))}
    if recording:
        fields["new_people"] = (Annotated[list[Newcomer], Field(max_length=_MOST_NEWCOMERS)], ...)
        fields["records"] = records.field(records.BY_THE_NARRATOR)
    written = Passages(left_to_the_telling(briefing.view) if recording else {})
    fields |= written.fields

    def told(reply: dict[str, Any]) -> Told:
        run, text = Run(progress.state), paragraphs(reply["story"])
        for each in reply.get("new_people", ()):
            bring_on(
                run, plain(each["name"]), each["people"], each["calling"], each["pronouns"], plain(each["manner"])
            )
        records.keep(run.play(Say(text, unwitnessed=cue.unwitnessed)), reply.get("records", ()))
        # A story is not worth losing for a bad mend.
        mended = {} if written.fault(briefing.model, reply) else written.mended(reply)
        return Told((text,), tuple(run.commands), mended)

    keeping = direction("told.records") if recording else ""
    keeping += f"\n\n{direction('mend.too')}\n\n{written.listed}" if written.texts else ""
    tasks = (*cue.news, *cue.tasks, *([direction("told.closing")] if progress.ending else []))
    prompt = briefing.as_game_master("narrate", task=" ".join(dict.fromkeys(tasks)), keeping=keeping)
    return _ask(briefing, prompt, fields, told)


def _speak(briefing: Briefing, cue: Cue) -> Told:
    progress, who, state = briefing.progress, cue.speaker, briefing.view.state
    me, most = actor_of(state, who), _SPEECH * LENGTHS[briefing.model.settings.length]
    known = dict(enumerate(topics(progress, progress.part_of(who)).items(), 1))
    blanks = {"says": direction("blank.speech", most=str(most)), "does": direction("blank.deed", who=me.name)}
    small = {"story": direction("blank.besides")} if cue.besides else {}
    blanks = blanks | small if cue.besides == "after" else small | blanks
    fields: dict[str, Any] = {name: (str, Field(description=blank)) for name, blank in blanks.items()}
    if me.people == "beast":
        del fields["says"]
    if known:
        fields["told"] = (list[Literal[tuple(map(str, known))]], Field(description=direction("blank.told")))  # type: ignore[misc]
    fields["records"] = records.field(records.BY_A_PERSON)

    def told(reply: dict[str, Any]) -> Told:
        speech, deed = spoken_words(reply.get("says", "")), plain(reply["does"])
        cast = [actor_of(state, each) for each in state.scene.present]
        if not is_deed_of(deed, me, cast) or deed.startswith("I "):
            deed = ""  # A gesture is not worth asking again for.
        if not (speech or deed):
            raise Refused(f"it had no words or deed of {me.name}'s own")
        story, text = unless_nothing(plain(reply.get("story", ""))), line_of(me, speech, deed)
        sayings = [Say(story, unwitnessed=cue.unwitnessed)] * bool(story)
        sayings.insert(0 if cue.besides == "after" else 1, Say(text, who, "speech", cue.unwitnessed))
        run = Run(progress.state).play(*sayings)
        for heard, topic in (known[int(number)] for number in reply.get("told", ())):
            now = Progress(run.state)
            run.play(now.flagging(topic.sets), now.marking(heard.to(True)))
        records.keep(run, reply["records"], who)
        return Told(tuple(each.text for each in sayings), tuple(run.commands))

    return _ask(briefing, briefing.as_person(who, task=" ".join(cue.news), who=me.name), fields, told)


def _ask(
    briefing: Briefing, prompt: Prompt, fields: dict[str, Any], told: Callable[[dict[str, Any]], Told]
) -> Told:
    model, made = briefing.model, list[Told]()
    lately = [each.text for each in briefing.entries[-_NOT_TO_REPEAT:]]

    def check(reply: Reply) -> str | None:
        given = reply.model_dump()
        try:
            made.append(told(given))
        except Refused as refusal:
            return refusal.reason.rstrip(".")
        noted = (each["what"] for each in given.get("records", ()))
        text = made[-1].text
        words = " ".join([text, *noted, *(each["name"] for each in given.get("new_people", ()))])
        return copies(text, reply.blanks()) or repeats(text, lately) or fault_in(model, words, briefing.typed)

    model.ask(prompt, create_model("Telling", __base__=_Telling, **fields), check)
    return made[-1]
