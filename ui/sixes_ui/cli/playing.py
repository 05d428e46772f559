"""`sixes play`: one line a turn."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import dropwhile
from typing import Any

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.errors import Stale
from sixes.gm.choices import choices, question
from sixes.gm.offer import Offer
from sixes.gm.rulings import Shown
from sixes.gm.turns import Turns
from sixes.imports.amounts import in_gold
from sixes.play.game import Game
from sixes.play.host import Host
from sixes.play.library import Library
from sixes.play.run import Run
from sixes.story.blocks import Block, ContestBlock
from sixes.story.layout import lay_out
from sixes.story.passages import Opening, Passage, passages, present_scene
from sixes.transcripts.formats.paragraphs import paragraphs
from sixes_engine import Refused
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.game.contest import other
from sixes_engine.view import PLAYERS_WITHOUT_GM
from sixes_engine.words import folded, listed, money, percent
from sixes_ui.cli.starting import game_to_play
from sixes_ui.cli.story import show
from sixes_ui.cli.terminal import say, warn

_MOVES_ON_RESUMING = 6

# A numbered choice: its label, its small print, and how it is taken.
Option = tuple[str, str, Callable[[], object]]


def play(options: Namespace) -> None:
    with closing(Library(saved=options.save or options.game is not None)) as library:
        host = Host(library)
        game = game_to_play(host, options)
        table = _Table(Turns(host, game), options.json)
        try:
            host.carry_on(game)
            table.report()
            while line := _read(not options.json):
                table.report(table.take(line.strip()))
        finally:
            host.queue.stop_all()
            host.wait()


def _read(prompting: bool) -> str:
    if prompting and sys.stdin.isatty():
        print("> ", end="", flush=True)
    return sys.stdin.readline()


class _Table:
    def __init__(self, turns: Turns, as_json: bool) -> None:
        self.turns, self.host, self.game, self.as_json = turns, turns.host, turns.game, as_json
        self.printed: int | None = None
        self.paused: ContestBlock | None = None
        self.warned: set[str] = set()

    def take(self, line: str) -> str:
        """Play a line. What comes back is the reason, if it could not be."""
        options, words = self._options(), folded(line)
        commands: dict[str, Callable[[], object]] = {"/undo": self.game.undo, "/retry": self.turns.retry}
        commands |= {folded(label): take for label, _, take in reversed(options)}
        commands |= {str(number): take for number, (_, _, take) in enumerate(options, 1)}
        try:
            if words.isdecimal() and words not in commands:
                raise Refused(f"There is no offer {line}. They go from 1 to {len(options)}.")
            commands.get(words, partial(self.turns.say, line))()
        except (Refused, Stale) as refusal:
            return str(refusal)
        return "The last turn is undone." if words == "/undo" else ""

    def _options(self) -> list[Option]:
        """The scene's own keep their numbers while a ruling is on show, and its other choices follow them."""
        own = self._scenes_options()
        return [*own, *self._rulings_options(own)]

    def _scenes_options(self) -> list[Option]:
        return [
            (each.label, self._small_print(each), partial(self.host.play, self.game, *each.commands))
            for each in choices(self.game.state)
        ]

    def _rulings_options(self, own: list[Option]) -> list[Option]:
        turns, taken = self.turns, {label for label, _, _ in own}
        if not (shown := turns.shown):
            return []
        others = [(at, each) for at, each in enumerate(shown.offers) if at and each.label not in taken]
        return [
            *((each.label, self._small_print(each), partial(turns.accept, shown, at)) for at, each in others),
            *((label, "", partial(turns.put, reading)) for label, reading in shown.answers),
        ]

    def _small_print(self, offer: Offer) -> str:
        odds = offer.odds(self.game.state)
        risks = (
            {"to win": odds.win[offer.side], "of a brawl": odds.brawl % 1, "to die": odds.death[offer.side]}
            if odds and offer.side
            else {}
        )
        chances = (f"{percent(chance)} {words}" for words, chance in risks.items() if chance or words == "to win")
        return "; ".join(filter(None, [*chances, offer.detail]))

    def report(self, refusal: str = "") -> None:
        self.host.wait()
        self.game.refresh()
        for problem in filter(None, [self.host.settings_problem, self.turns.why_keyless]):
            if problem not in self.warned:
                self.warned.add(problem)
                warn(problem)
        if notice := self.host.queue.notices.pop(self.game.id, ""):
            warn(notice.replace("Click Retry", "Type /retry"))
        told, shown = self._new_blocks(), self.turns.shown
        remarks = [*filter(None, [refusal]), *(self._ruling_words(shown) if shown else ())]
        remarks += [asked] if (asked := question(self.game.state)) and asked not in refusal else []
        if self.as_json:
            story = [each.labelled for block in told for each in paragraphs(block)]
            print(json.dumps({"story": "\n\n".join([*story, *remarks]), **self._standing(shown)}), flush=True)
            return
        for block in told:
            show(block)
        own = self._scenes_options()
        lines = [
            f"{number:>2}. {label}" + (f" ({small_print})" if small_print else "")
            for number, (label, small_print, _) in enumerate([*own, *self._rulings_options(own)], 1)
        ]
        if asked or not (shown and shown.offers):  # As on the page, a ruling takes the place of the scene's offers.
            for line in lines[: len(own)]:
                say(line)
        for pc in Progress(self.game.state).players:
            say(f"{pc.name}: {money(pc.purse)}; Glory {pc.glory}; carrying {listed(pc.gear) or 'nothing'}.")
            say(", ".join(f"{each.title()} {pc.points[each]}/{pc.full[each]}" for each in ADDITIONAL))
        say("\n".join(["", *remarks, *lines[len(own) :]]) if remarks else "")

    def _new_blocks(self) -> list[Block]:
        """A contest that was printed as far as a question goes on from there."""
        as_json, paused = self.as_json, self.paused
        blocks = [lay_out(each, with_dice=not as_json, points=not as_json) for each in self._new_passages()]
        contests = [each for each in blocks if isinstance(each, ContestBlock)]
        if contests or not self.game.state.contest:
            self.paused = contests[-1] if contests and not contests[-1].verdict else None
        if paused and contests:
            rest = tuple(dropwhile(paused.body.__contains__, contests[0].body))
            blocks[blocks.index(contests[0])] = contests[0]._replace(body=rest)
        return blocks

    def _new_passages(self) -> list[Passage]:
        """What has happened on this branch since the last report. A game that is taken up starts with its scene."""
        view, history = self.game.view(PLAYERS_WITHOUT_GM), self.game.history
        line, seen, self.printed = view.line(), self.printed, view.head
        if seen is None:
            told = list(passages(view, line[-_MOVES_ON_RESUMING:]))
            return told if any(isinstance(each, Opening) for each in told) else [present_scene(view), *told]
        old = set(history.line(seen))
        fresh = [number for number in line if number not in old]
        return [each for each in passages(view, fresh) if each.ref.move not in old]

    def _ruling_words(self, shown: Shown) -> list[str]:
        words = [shown.words, *(f"{label}: {text}" for label, text in shown.lines)]
        if shown.offers:
            first = shown.offers[0]
            words.append(f"Type yes for: {first.label}" + (f" ({e})." if (e := self._small_print(first)) else "."))
        return words

    def _standing(self, shown: Shown | None) -> dict[str, Any]:
        state, progress = self.game.state, Progress(self.game.state)
        pc = progress.actor if progress.players else next(e for e in reversed(state.standings) if e.is_played)
        return {
            "place": state.scene.place, "gold": in_gold(pc.purse), "gear": list(pc.gear), "glory": pc.glory,
            "rests": progress.mark(marks.RESTS), "offers": [label for label, _, _ in self._options()],
            "ruling": _ruling(self.game, shown.offers[0]) if shown and shown.offers else None,
        }  # fmt: skip


def _ruling(game: Game, offer: Offer) -> dict[str, str | None]:
    """A contest's kind, opponent and stake, or else the kind of offer and what it comes to."""
    if not (offer.terms and offer.side):
        return {"kind": offer.kind, "against": None, "stake": ": ".join(filter(None, [offer.label, offer.detail]))}
    after = Run(game.state).play(*offer.commands).state
    against = after.party_name(offer.terms.party(other(offer.side)))
    return {"kind": offer.terms.kind, "against": against, "stake": offer.terms.stake(offer.side).words}
