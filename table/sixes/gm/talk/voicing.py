"""A model's voicing of an NPC's answer, written in the background as a take on words that are already saved."""

from sixes.adventure.progress import Progress
from sixes.gm.offers import topics
from sixes.play.game import Game
from sixes.play.host import Host
from sixes.play.records import Move, Ref, Take, TakeLine
from sixes.play.takes import STORYTELLER, names_in
from sixes.story.passages import Moment, latest
from sixes.story.view import View
from sixes_engine.events import Said
from sixes_engine.view import PLAYERS, state_for
from sixes_narrator.brief.briefing import actor_of
from sixes_narrator.brief.memory import recall
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.guard import fault_in, repeats, settles
from sixes_narrator.llm.prompt import card, clip, fitted, tastes
from sixes_narrator.llm.turns import spoken_words

_MOVES_REMEMBERED = 12
_LINES_REMEMBERED = 6
_PROMPT_TOKENS = 1200


class Speech(Reply):
    speech: str


def voice(host: Host, game: Game, move: Move, person_id: str) -> None:
    """Queue the voicing of the answer in this move, if there is one and a model."""
    history, state = game.history, game.history.state(move.number)
    spoken = [
        (at, e) for at, e in enumerate(history.events(move.number)) if isinstance(e, Said) and e.kind == "speech"
    ]
    if not spoken or not host.settings().ready:
        return
    ref, said = Ref(move.number, spoken[0][0]), spoken[0][1]
    if ref in history.takes:
        return
    # The written answer is a take too, so that a player's edit of it is never covered by a late reply.
    game.show(Take(ref, STORYTELLER, (TakeLine(said.text, "storyteller"),), names_in(state, [said.who or ""])))
    if draft := history.chosen(ref):
        host.ask(
            lambda job: _converse(job.model, game, draft, person_id),
            game=game, ref=ref, lines=draft.lines, instead="The written answer stands.",
        )  # fmt: skip


def _converse(model: Model, game: Game, draft: Take, person_id: str) -> None:
    """A topic stands as it was written, and the model adds to it. A brush-off is replaced."""
    history, written, narrator = game.history, draft.lines[0].text, model.settings.model
    progress = Progress(history.state(history.moves[draft.ref.move].parent))
    state, who, actor = state_for(progress.state, PLAYERS), progress.who(person_id), progress.actor
    known = [progress.words(topic.says) for topic in topics(progress, person_id).values()]
    *earlier, action = _exchanges(game, draft.ref, who)

    def values(tokens: int) -> dict[str, str]:
        return tastes(model.settings) | {
            "who": card(actor_of(state, who), tokens),
            "calling": clip(state.characters[who].calling or "local", 20),
            "player": clip(actor.name, 20),
            "scene": f"{clip(state.scene.place, 20)}. {clip(state.scene.description, tokens)}",
            "knows": "\n".join(f"- {clip(text, tokens)}" for text in known if text != written),
            "action": clip(action, max(tokens, 80)),
            "answered": clip(written, max(tokens, 80)) if written in known else "",
        }

    def check(answer: Speech) -> str | None:
        words = spoken_words(answer.speech)
        return repeats(words, [written, *earlier]) or fault_in(model, words, action) or settles(model, words)

    room, memory = min(_PROMPT_TOKENS, model.prompt_room), recall(state, {who, actor.id}, who)
    prompt = fitted("converse", values, model.home, room, memory=memory, recap=earlier, needs=("action",))
    words = f'"{spoken_words(model.ask(prompt, Speech, check).speech)}"'
    if written in known:
        narrator, lines = (
            f"{STORYTELLER}, with the last words by {narrator}",
            (*draft.lines, TakeLine(words, "model")),
        )
    else:
        lines = (TakeLine(f"{state.name(who)}: {words}", "model"),)
    game.show(Take(draft.ref, narrator, lines, draft.names), in_place_of=draft)


def _exchanges(game: Game, ref: Ref, who: str) -> list[str]:
    """What players have lately done and this NPC has said, as it is shown, ending with the action answered."""
    lines = []
    for passage in latest(View(game.history, ref.move, PLAYERS), _MOVES_REMEMBERED):
        if not isinstance(passage, Moment) or not isinstance(said := passage.step.event, Said):
            continue
        if passage.ref < ref and said.who and (said.kind == "action" or said.who == who):
            lines.append(f"{passage.step.after.name(said.who)}: {passage.text}")
    return lines[-_LINES_REMEMBERED - 1 :]
