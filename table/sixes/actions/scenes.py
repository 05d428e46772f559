"""Actions that set the scene and pass the time."""

from dataclasses import replace
from typing import Annotated, Literal

from sixes.actions.action import Action, Taker
from sixes.actions.arguments import PEOPLE, PERSON, Ids, Someone, find, read_id
from sixes.actions.asking import Choice, Choices, Earlier, Words, among, anyone, fixed, living, titled
from sixes.imports.nodes import Node
from sixes.imports.parties.sheets import KEYS, MOST_CHARACTERS, read_characters
from sixes.imports.written import TEXT, Line, Reads, Text, one_or_many, word
from sixes.play.run import Run
from sixes_engine import State, legal
from sixes_engine import commands as c
from sixes_engine.game.state import Scene
from sixes_engine.odds import spirit_hits
from sixes_engine.words import capital, folded, percent
from sixes_prompts.storyteller_lines import places

_LENGTHS = {"night": "A night's sleep", "lull": "A lull"}
_SHEET = {"type": "object", "properties": {key: {} for key in KEYS}}

# Sheets are read when their turn comes, since a name alone stands for someone who is already in the game.
Sheets = Annotated[
    tuple[Node, ...], Reads(lambda node, _: tuple(node.items()), one_or_many({"anyOf": [TEXT, _SHEET]}))
]


def bring_in(run: Run, nodes: tuple[Node, ...]) -> list[str]:
    """Join those who are new, and return the ids of the rest, who keep their sheets and need only a name."""
    old, sheets = [], []
    for node in nodes:
        name = node if node.is_text else node.peek("name") if len(node.entries()) == 1 else None
        if name and (node.is_text or find(run.state, name.text())):
            old.append(read_id(name, run))
        else:
            sheets.append(node)
    for node, character in zip(sheets, read_characters(sheets, run.state.tables), strict=True):
        if who := run.before.index.named.get(folded(character.name)):
            old.append(who)
        elif len(run.state.characters) - len(run.before.characters) == MOST_CHARACTERS:
            raise node.problem(f"A script can bring in at most {MOST_CHARACTERS} characters. Split it up.")
        else:
            with node.blamed():
                run.play(c.Join(character))
    return old


class BringIn(Action, do="join", any_time=True):
    """Brings more characters in."""

    characters: Sheets = ()

    def perform(self, run: Run) -> None:
        if not self.characters:
            raise self.problem('Say who joins, under "characters".')
        if old := bring_in(run, self.characters):
            run.play(c.SetScene(replace(run.state.scene, present=(*run.state.scene.present, *old))))


def _everyone(state: State, earlier: Earlier) -> dict[str, str]:
    return {each.id: each.name for each in state.characters.values()}


_KIND_OF_PLACE = Choice(
    "Kind of place", titled(lambda _: places()), "Tell from its name", now=lambda state, _: state.scene.setting
)


class MoveOn(Action, do="scene", button="Set the scene"):
    """Sets a new scene, by default with everyone who is present."""

    place: Annotated[Line, Words("Place", "The Ythan customs post", now=lambda state, _: state.scene.place)]
    description: Annotated[
        Text, Words("What the players see", long=True, now=lambda state, _: state.scene.description)
    ] = ""
    setting: Annotated[Text, _KIND_OF_PLACE] = ""
    present: Annotated[
        tuple[str, ...] | None, PEOPLE, Choices("Who is here", _everyone, now=lambda state, _: state.scene.present)
    ] = None

    def perform(self, run: Run) -> None:
        old = run.state.scene
        alive = tuple(who for who in old.present if run.state.characters[who].status != "dead")
        present, key = alive if self.present is None else self.present, old.key if self.place == old.place else ""
        run.play(c.SetScene(Scene(self.place, self.description, folded(self.setting or ""), present, key)))


def _present(state: State, earlier: Earlier) -> dict[str, str]:
    return living(state, lambda each: each.id in state.scene.present and each.status == "free")


class Leave(Action, do="leave", menu="Leave the scene", button="Leave", lack="Nobody here is free to go."):
    """Someone who is free leaves the scene, and stays in the game."""

    by: Annotated[str, PERSON, Choice("Who leaves", _present)]

    def perform(self, run: Run) -> None:
        name, scene = capital(run.state.name(self.by)), run.state.scene
        if self.by not in _present(run.state, {}):
            raise self.problem(f"{name} is not here, or is not free to go.", "by")
        staying = tuple(who for who in scene.present if who != self.by)
        run.play(c.Say(f"{name} leaves."), c.SetScene(replace(scene, present=staying)))


class Rest(Action, do="rest", menu="Rest", button="Rest"):
    """A night's sleep, by default for everyone."""

    by: Annotated[Ids, Choices("Who rests", anyone, "Everyone")] = ()
    length: Annotated[
        Literal["night", "lull"], word(_LENGTHS, "length"), Choice("For how long", fixed(_LENGTHS), in_a_row=True)
    ] = "night"

    def perform(self, run: Run) -> None:
        run.play(c.Rest(self.by, self.length == "night"))

    def notes(self, state: State) -> list[str]:
        return [f"It restores everything but Constitution, which heals by {state.tables.numbers.healing}."]


class Lull(Action, do="lull"):
    """A rest that takes no night."""

    by: Ids = ()

    def perform(self, run: Run) -> None:
        Rest.of(by=self.by, length="lull").perform(run)


class Say(
    Action, do="say", menu="Speak or narrate, with no dice", button="Add it to the story", any_time=True,
):  # fmt: skip
    """Puts words in the story, as someone's or as narration."""

    by: Annotated[Someone, Choice("Who speaks", anyone, "The narrator")] = None
    text: Annotated[Text, Words("What is said", "A character's words are quoted. The narrator tells what is done")]

    def perform(self, run: Run) -> None:
        spoken = self.by and self.text and f'{capital(run.state.name(self.by))} says: "{self.text}"'
        run.play(c.Say(spoken, self.by, "speech") if spoken else c.Say(self.text))


_WITCHES = among(lambda state: (each.who for each in legal.commands(state, c.CallSpirits)))


class CallSpirits(
    Action, do="spirits", menu="Call on the spirits", button="Call them",
    lack="Nobody in the game has Magic that they have not used since resting.",
):  # fmt: skip
    """A witch asks for bonus points, or a true hint."""

    by: Annotated[str, PERSON, Choice("Who", _WITCHES)]

    def perform(self, run: Run) -> None:
        run.play(c.CallSpirits(self.by))

    def notes(self, state: State) -> list[str]:
        return [
            f"Once between rests. {percent(sum(spirit_hits()[2:]))} to be offered a true hint as well as strength."
        ]


_LIKELIHOOD = Choice("It seems", fixed({each: each.title() for each in c.LIKELIHOODS}), first="even", in_a_row=True)


class AskOracle(Action, do="oracle", menu="Ask the oracle", button="Ask"):
    """One throw answers a question about the world."""

    question: Annotated[Text, Words("A yes-or-no question", "Is the back door unlocked?")]
    likelihood: Annotated[str, word(c.LIKELIHOODS, "likelihood"), _LIKELIHOOD] = "even"

    def perform(self, run: Run) -> None:
        run.play(c.Consult(self.question, self.likelihood))


class TakeSeats(Action, do="seat", any_time=True):
    """Sets the seating order, and whose turn it is."""

    order: Ids
    turn: Someone = None

    def perform(self, run: Run) -> None:
        run.play(c.Seat(self.order, self.turn))


class PassTurn(Action, do="pass", menu="Pass the turn", button="Pass", lack="Nobody is seated."):
    """Passes the turn."""

    def perform(self, run: Run) -> None:
        run.play(c.PassTurn())

    @classmethod
    def is_open(cls, state: State, taker: Taker = "gm") -> bool:
        return state.turn is not None and super().is_open(state, taker)
