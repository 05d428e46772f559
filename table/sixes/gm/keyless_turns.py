"""Typed turns with no model, and the ruling that waits for a yes."""

from dataclasses import replace

from sixes.adventure.progress import Progress, is_solo
from sixes.errors import Stale
from sixes.gm.choices import choices, question
from sixes.gm.keyless.hearing import Heard
from sixes.gm.rulings import Reading, Shown, ruling_on
from sixes.play.game import Game
from sixes.play.host import Host
from sixes.play.records import Move
from sixes_engine import Refused
from sixes_engine.refusal import check_length
from sixes_engine.words import folded

LONGEST_LINE = 1000


class KeylessTurns:
    """One game's. `together` pools the players' points, and `at_once` does not stop a contest at each throw."""

    def __init__(self, host: Host, game: Game) -> None:
        self.host, self.game = host, game
        self.together, self.at_once = False, True
        self._shown: tuple[int, Shown] | None = None

    @property
    def shown(self) -> Shown | None:
        """The ruling that is waiting. One that was made before the game last moved is dropped."""
        revision, shown = self._shown or (None, None)
        return shown if revision == self.game.info.revision else None

    def say(self, typed: str) -> None:
        """A yes or an empty line takes the ruling on show, and an offer's own label takes that offer.

        Anything else is ruled on.
        """
        text = " ".join(typed.split())
        check_length("What you type", text, longest=LONGEST_LINE)
        self.game.refresh()
        state, shown, said = self.game.state, self.shown, folded(text).rstrip(".!")
        if not is_solo(state):
            raise Refused("This game is not an adventure, so it has no game master to talk to.")
        if shown and shown.offers and (said == "yes" or not text):
            self.accept(shown)
        elif not text:
            raise Refused("Type what you do or say first.")
        elif offer := next(
            (e for e in choices(state, self.together) if folded(e.label).rstrip(".!") == said), None
        ):
            self.host.play(self.game, *offer.commands, at_once=self.at_once)
        else:
            self._rule_on(text)

    def without_the_model(self, text: str, trusted: bool = True) -> None:
        """The keyless reader's ruling. Unless it is `trusted`, even what it is sure of is shown first."""
        self._check_free()
        if Progress(self.game.state).ending:
            raise Refused("The adventure is over. Pick what comes next.")
        self.put(Heard(text, trusted=trusted))

    def put(self, reading: Reading, unplayed: bool = False) -> None:
        """Play this reading of a line if it costs nothing, and otherwise show its ruling."""
        shown = ruling_on(self.game.state, reading, self.together)
        self._show(shown)
        if shown.at_once and not unplayed:
            self.accept(shown)
            if shown.answers:  # A line that was taken as talk may have meant something else.
                self._show(replace(shown, offers=(), at_once=False))

    def accept(self, shown: Shown, place: int = 0) -> Move:
        """Take one of a ruling's offers. Raises `Stale` if that is no longer the ruling on show."""
        revision, waiting = self._shown or (None, None)
        if waiting is not shown:
            raise Stale
        return self.host.play(self.game, *shown.offers[place].commands, revision=revision, at_once=self.at_once)[0]

    def dismiss(self) -> None:
        self._shown = None

    def _show(self, shown: Shown) -> None:
        self._shown = self.game.info.revision, shown

    def _rule_on(self, text: str) -> None:
        self.without_the_model(text)

    def _check_free(self) -> None:
        if waiting := question(self.game.state):
            raise Refused(f"This has to be settled first. {waiting}")
        if not Progress(self.game.state).players:
            raise Refused("Nobody is left alive to do that. Undo, or carry on as someone new.")
