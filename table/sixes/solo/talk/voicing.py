"""A model's voicing of an NPC's answer, written in the background as a take on words that are already saved."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from sixes.game import Game
from sixes.narration import Desk
from sixes.records import Move, Ref, Take, TakeLine
from sixes.solo.offers import topics
from sixes.solo.progress import Progress
from sixes.solo.talk.checking import fault_in, leak_in
from sixes.solo.trust import trust_in
from sixes.story import Moment, passages
from sixes.takes import STORYTELLER, names_in
from sixes_engine.events import Said
from sixes_narrator.briefing import actor_of
from sixes_narrator.memory import recall
from sixes_narrator.model import ModelFailure, Settings
from sixes_narrator.model.client import complete
from sixes_narrator.model.prompt import card, clip, fitted
from sixes_narrator.model.replies import plain

_MOVES_REMEMBERED = 12
_LINES_REMEMBERED = 6
_REPLY_TOKENS = 500
_PROMPT_TOKENS = 1200


def voice(desk: Desk, game: Game, move: Move, person_id: str, settings: Settings) -> None:
    """Queue the voicing of the answer in this move, if there is one and a model that can be trusted with it."""
    history, state = game.history, game.history.state(move.number)
    spoken = [
        (at, e) for at, e in enumerate(history.events(move.number)) if isinstance(e, Said) and e.kind == "speech"
    ]
    if not spoken or trust_in(settings, desk.home) != "full":
        return
    ref, said = Ref(move.number, spoken[0][0]), spoken[0][1]
    if ref in history.takes:
        return
    # The written answer is a take too, so that a player's edit of it is never covered by a late reply.
    game.show(Take(ref, STORYTELLER, (TakeLine(said.text, "storyteller"),), names_in(state, [said.who or ""])))
    if draft := history.chosen(ref):
        desk.submit(game, draft, settings, teller=partial(_converse, person_id))


def _converse(
    person_id: str,
    game: Game,
    draft: Take,
    settings: Settings,
    home: Path,
    direction: str,
    on_take: Callable[[Take], None],
    cancelled: Callable[[], bool],
) -> str:
    """A topic stands as it was written, and the model adds to it. A brush-off is replaced."""
    history, written = game.history, draft.lines[0].text
    progress = Progress(history.state(history.moves[draft.ref.move].parent))
    state, who, actor = progress.state, progress.who(person_id), progress.actor
    known = [progress.words(topic.says) for topic in topics(progress, person_id).values()]
    *earlier, action = _exchanges(game, draft.ref, who)

    def values(tokens: int) -> dict[str, str]:
        return {
            "who": card(actor_of(state, who), tokens),
            "calling": clip(state.characters[who].calling or "local", 20),
            "player": clip(actor.name, 20),
            "scene": f"{clip(state.scene.place, 20)}. {clip(state.scene.description, tokens)}",
            "knows": "\n".join(f"- {clip(text, tokens)}" for text in known if text != written),
            "action": clip(action, max(tokens, 80)),
            "answered": clip(written, max(tokens, 80)) if written in known else "",
            "avoid": clip("; ".join(settings.avoid), 100),
        }

    try:
        room = min(_PROMPT_TOKENS, settings.context_tokens - _REPLY_TOKENS)
        messages = fitted(
            "converse", values, recall(state, {who, actor.id}), earlier, home, room=room, needs=("action",)
        )
        call = complete(
            messages, settings, seconds=settings.deadline_seconds, max_tokens=_REPLY_TOKENS, temperature=0.7,
            cancelled=cancelled,
        )  # fmt: skip
    except ModelFailure as failure:
        game.log_calls(draft.ref, [failure.call] if failure.call else [])
        return str(failure)
    words = '"' + plain(call.reply).strip('"') + '"'
    given = " ".join(message.text for message in messages[1:])
    # A secret that the player guesses at is no less a secret, so their words are not counted as given.
    secrets = [progress.person(person_id).secret, *_prizes(progress)]
    fault = fault_in(words, given, settings.avoid) or leak_in(words, given.replace(action, ""), secrets)
    fault = fault or ("it narrates, and only speech belongs there" if words.count('"') > 2 else None)
    game.log_calls(draft.ref, [replace(call, fault=fault or "")])
    if not fault and not cancelled():
        text = f"{written}\n\n{words}" if written in known else f"{state.name(who)} answers. {words}"
        game.show(Take(draft.ref, settings.model, (TakeLine(text, "model"),), draft.names), in_place_of=draft)
    return ""


def _prizes(progress: Progress) -> list[str]:
    return [e.text for matter in progress.site.matters for e in matter.win.effects if e.kind == "secret"]


def _exchanges(game: Game, ref: Ref, who: str) -> list[str]:
    """What players have lately done and this NPC has said, as it is shown, ending with the action answered."""
    lines = []
    for passage in passages(game.history, game.history.line(ref.move, _MOVES_REMEMBERED)):
        if not isinstance(passage, Moment) or not isinstance(said := passage.step.event, Said):
            continue
        if passage.ref < ref and said.who and (said.kind == "action" or said.who == who):
            lines.append(f"{passage.step.after.name(said.who)}: {passage.text}")
    return lines[-_LINES_REMEMBERED - 1 :]
