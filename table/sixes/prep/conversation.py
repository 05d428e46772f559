"""A GM types what a player said, and an NPC answers, for as many turns as it takes."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field

from sixes.play.game import Game
from sixes.play.records import Ref
from sixes.prep.flavour import FlavourRequest, alternatives, in_game
from sixes.prep.knowledge import campaign_notes
from sixes.story.view import View
from sixes_engine.commands import Say
from sixes_narrator.brief.briefing import actor_of
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.calls import estimate_tokens
from sixes_narrator.llm.guard import copies, fault_in, repeats
from sixes_narrator.llm.prompt import card, clip, messages_of, tastes
from sixes_narrator.llm.replies import plain
from sixes_narrator.llm.turns import is_deed_of, line_of, spoken_words
from sixes_narrator.storyteller.read_aloud import LONGEST_PHRASE

_TURNS_REMEMBERED = 8
_INSTRUCTION_TOKENS = 500


class Exchange(NamedTuple):
    """`player` is the id of the PC who spoke, if that is known. `author` is the model that answered, if any."""

    player: str
    said: str
    answer: str = ""
    author: str = ""


class Answer(Reply):
    most_tokens = 300
    tries = 2

    says: str = Field(description="only the words that you speak, sixty at most")
    does: str = Field(description="one small deed of yours, in a short sentence that begins with your name")


def can_answer(view: View, who: str) -> bool:
    person = view.state.characters[who]
    return person.status != "dead" and person.people != "beast"


def stock_answer(view: View, who: str, said: str, seed: int) -> str:
    wanted = FlavourRequest("reply", view.state.name(who), said if len(said) <= LONGEST_PHRASE else "")
    return alternatives(in_game(wanted, view), seed)[0]


def models_answer(model: Model, view: View, who: str, exchanges: Sequence[Exchange]) -> str:
    """To the last of the `exchanges`. Raises `ModelFailure`."""
    state, (*earlier, last) = view.state, exchanges[-_TURNS_REMEMBERED:]
    me, cast = actor_of(state, who), [actor_of(state, each) for each in state.scene.present]

    def line(each: Exchange) -> str:
        return f"{state.name(each.player) or 'A traveller'}: {clip(each.said, 300)}"

    talk = "\n".join(text for each in earlier for text in (line(each), clip(each.answer, 150)))
    room = model.room_before(Answer.most_tokens) - _INSTRUCTION_TOKENS - estimate_tokens(talk + line(last))
    notes = campaign_notes(model, view, f"{me.name} {last.said}", room)
    values = tastes(model.settings) | {"notes": notes, "card": card(me, 80), "talk": talk, "said": line(last)}

    def text_of(reply: Answer) -> str:
        speech, deed = spoken_words(reply.says), plain(reply.does)
        return line_of(me, speech, deed if is_deed_of(deed, me, cast) else "")

    def check(reply: Answer) -> str | None:
        if not spoken_words(reply.says):
            return "it was empty"
        text, before = text_of(reply), (each.answer for each in earlier)
        return copies(text, reply.blanks()) or repeats(text, before) or fault_in(model, text, last.said)

    return text_of(model.ask(messages_of("answer", values, model.home, ("said",)), Answer, check))


def put_in_the_story(game: Game, who: str, exchange: Exchange, revision: int | None = None) -> None:
    """What was said and its answer, as one move."""
    asked = Say(
        exchange.said, exchange.player or None, "speech", speaker=game.state.name(exchange.player) or "A player"
    )
    move = game.play(asked, Say(exchange.answer, who, "speech"), revision=revision)
    if exchange.author:
        events = game.history.events(move.number)
        place = max(at for at, each in enumerate(events) if getattr(each, "text", "") == exchange.answer)
        game.credit(Ref(move.number, place), exchange.answer, exchange.author)
