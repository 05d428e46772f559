"""The steps that take one of the adventure's offers, or go to a place that is known or new."""

from collections import Counter
from dataclasses import replace
from typing import Annotated

from sixes.actions.action import Taker
from sixes.actions.asking import Choice, Earlier, Words
from sixes.adventure import made_places, marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Exit, Site
from sixes.gm.choices import choices, question
from sixes.gm.director import next_move
from sixes.gm.english import subjects_in
from sixes.gm.offer import Offer
from sixes.gm.offers import leaving, offers
from sixes.gm.with_model.dealing import buy
from sixes.gm.with_model.step import Cue, Done, Step, costing, play_offer
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.commands import Choose, Say
from sixes_engine.game.pauses import RetaliatePick
from sixes_engine.requests import LET_GO
from sixes_engine.words import capital
from sixes_prompts.directions import direction

_LONGEST_PLACE = 60
# A line with more words of substance than this does more than pick an option.
_WORDS_TO_CHOOSE = 5
_ON_THE_WAY = "You set off, and have somewhere else to get through first."


def on_offer(state: State, together: bool = False) -> list[Offer]:
    """Talk and arguments are left out: those are steps of their own, which keep the player's words."""
    if question(state):
        return choices(state)
    found = (each for each in offers(state, together) if each.kind != "talk")
    return [e for e in found if not (e.kind == "way" and e.terms and e.terms.kind == "conflict")]


def _labels(state: State, earlier: Earlier) -> dict[str, str]:
    return {each.id: each.label for each in on_offer(state)}


class TakeOffer(Step, do="offer", any_time=True):
    offer: Annotated[str, Choice("Which", _labels)]

    def _offer(self, state: State) -> Offer | None:
        return next((each for each in on_offer(state, self.together) if each.id == self.offer), None)

    def moves_on(self, progress: Progress) -> bool:
        return (offer := self._offer(progress.state)) is not None and offer.group in ("exit", "rest", "deed")

    @property
    def is_a_walk(self) -> bool:
        """An offer's id begins with its kind."""
        return self.offer.startswith("exit:")

    def settles(self, matter: str) -> bool:
        return self.offer.startswith(f"way:{matter}:")

    def take(self, run: Run) -> Done:
        if (offer := self._offer(run.state)) is None:
            return self._from_elsewhere(run)
        if offer.kind == "exit":
            return _travel(run, offer)
        if offer.kind == "buy":
            return buy(run, offer.target, self.typed)
        before, wordy = run.state, len(subjects_in(self.typed) - subjects_in(offer.label)) > _WORDS_TO_CHOOSE
        play_offer(run, offer)
        if offer.kind == "release":
            return Done(Cue(speaker=offer.target, news=(direction("told.released"),)), offer)
        if wordy and before.contest:
            return costing(offer, "nothing else in your line can be done until the contest is over")
        if offer.group == "deed" and not offer.side:
            _let_the_gm_move(run)
        done = Done() if offer.kind == "look" or offer.commands == (Choose(LET_GO),) else costing(offer)
        answered = bool(before.pauses) and not (run.state.pauses or run.state.contest)
        return replace(done, cuts_short=wordy and answered)

    def _from_elsewhere(self, run: Run) -> Done:
        """An earlier step has taken the offer away. A place that it led to can still be made for."""
        progress = Progress(run.state)
        target = self.offer.split(":")[1] if self.is_a_walk else ""
        site = progress.adventure.scenes.get(target) or (target and progress.mark(marks.MADE_PLACE[target]))
        if not site:
            raise Refused("a later step is no longer possible after those before it")
        return Go.of(place=progress.words(site.place), look="").take(run)


class DropIt(Step, do="drop_it", menu="let_it_go", any_time=True):
    """What the something else is can only be ruled on once the computer has had its turn."""

    @classmethod
    def is_open(cls, state: State, taker: Taker = "model") -> bool:
        return isinstance(state.pause, RetaliatePick)

    def take(self, run: Run) -> Done:
        run.play(Choose(LET_GO))
        return Done()


class Go(Step, do="go", menu="travel"):
    place: Annotated[str, Words("The place's name")]
    look: Annotated[str, Words("What it is like, if it is new")]

    def moves_on(self, progress: Progress) -> bool:
        return self._shut(progress) is None

    def _shut(self, progress: Progress) -> Site | None:
        return next((each for each in self._named(progress) if not _door_to(progress, each)), None)

    def _named(self, progress: Progress) -> list[Site]:
        """Of the scenes that are shut."""
        return [each for each in made_places.shut(progress) if _is_called(each, self.place, True)]

    @property
    def is_a_walk(self) -> bool:
        return True

    def take(self, run: Run) -> Done:
        progress = Progress(run.state)
        if progress.in_trouble or any(each.status == "captive" for each in progress.players):
            raise Refused("the player is not free to go anywhere: getting away is a contest")
        if _is_called(progress.site, self.place, exactly=True):
            return Done(Cue((direction("told.narrate"),)))
        if shut := self._shut(progress):
            return _turned_back(run, shut)
        exits = [each for each in offers(run.state) if each.kind == "exit"]
        if to := self._known(progress, exits):
            way = Exit(to, f"Go to: {self.place}")
            if stops_short := self._lies_beyond(progress, to):
                run.play(Say(_ON_THE_WAY))
            done = _travel(run, next((each for each in exits if each.target == to), None) or leaving(progress, way))
            return replace(done, thwarted=stops_short)
        if progress.site.obstacles:  # No place is made off a cell, so the way lies through its own door.
            if not exits:
                raise Refused("there is no way out of here yet")
            out = _travel(run, exits[0])
            done = out if Progress(run.state).site.obstacles else self.take(run)
            return replace(done, cost=done.cost or out.cost)
        if site := next((e for e in made_places.left_behind(progress) if _is_called(e, self.place, True)), None):
            run.play(made_places.moving(progress, site))
            return _travel(run, leaving(progress, Exit(site.id, f"Go to: {site.place}")))
        if not subjects_in(self.place) or len(self.place) > _LONGEST_PLACE:
            raise Refused("a new place needs a short name")
        public = (
            e.place for e in progress.adventure.scenes.values() if e.public and _is_called(e, self.place, True)
        )
        key, making = made_places.making(progress, next(public, capital(self.place)), self.look)
        done = _travel(run.play(making), leaving(progress, Exit(key, f"Go to: {self.place}")))
        return Done(Cue((direction("told.place", place=self.place),)), done.cost)

    def _lies_beyond(self, progress: Progress, stop: str) -> bool:
        scenes, stops = progress.adventure.scenes, made_places.routes(progress)
        meant = [each for each in stops if _is_called(scenes[each], self.place, exactly=False)]
        return bool(self._named(progress)) or (stop not in meant and any(stops[each] == stop for each in meant))

    def _known(self, progress: Progress, exits: list[Offer]) -> str:
        """Where to go for a place that there is already."""
        scenes, stops, said = progress.adventure.scenes, made_places.routes(progress), subjects_in(self.place)
        if door := next(filter(None, (_door_to(progress, e) for e in self._named(progress))), None):
            return door
        reached = made_places.within_reach(progress)
        for exactly in (True, False):
            if site := next((each for each in reached if _is_called(each, self.place, exactly)), None):
                return site.id
            if to := next((to for to in stops if _is_called(scenes[to], self.place, exactly)), None):
                return "" if to == progress.site.id else stops[to]
        return next((each.target for each in exits if said and said <= subjects_in(each.label)), "")


def _door_to(progress: Progress, shut: Site) -> str:
    """The scene, of those that can be come to early, whose own matters would open the way in."""
    for site in made_places.open_early(progress):
        own = {each.id for each in site.matters}
        if any(way.to == shut.id and own & {need.name for need in way.needs} for way in site.exits):
            return site.id
    return ""


def _turned_back(run: Run, shut: Site) -> Done:
    progress = Progress(run.state)
    place = progress.words(shut.place)
    if progress.mark(marks.SEEN[shut.id]):
        why = f"The way back to {place} is closed for now, as the story has moved on."
    else:
        why = f"You cannot get in there yet. {_first(progress, shut)}"
    run.play(Say(why, unwitnessed=True))
    return Done(Cue(news=(direction("told.shut", place=place),)), thwarted=True)


def _first(progress: Progress, shut: Site) -> str:
    """Where to find the matter that would open most of the ways there. It is named only if it has been met."""
    scenes, stops, leading = progress.adventure.scenes, made_places.written_routes(progress), [shut.id]
    for at in leading:
        leading += [e.id for e in scenes.values() if e.id not in leading and at in (way.to for way in e.exits)]
    ways = (way for at in stops for way in scenes[at].exits if way.to in leading)
    needed = Counter(need.name for way in ways for need in way.needs)
    gates = [(scenes[at], each) for at in stops for each in scenes[at].matters if needed[each.id]]
    gates = [(site, matter) for site, matter in gates if progress.is_open(matter)]
    site, matter = max(gates, key=lambda gate: needed[gate[1].id], default=(None, None))
    if site and matter and progress.mark(marks.SEEN[site.id]):
        return f"First you need {progress.words(matter.want)} ({progress.words(site.place)})."
    site = site or next((scenes[each] for each in leading if each in stops), None)
    return f"Try this place first: {progress.words(site.place)}." if site else "Something else has to happen first."


def _is_called(site: Site, words: str, exactly: bool) -> bool:
    said, name = subjects_in(words), subjects_in(site.place)
    return bool(said) and (said == name if exactly else said <= name | subjects_in(site.setting))


def _travel(run: Run, offer: Offer) -> Done:
    """It needs a yes only if it would shut the way back."""
    before = Progress(run.state)
    play_offer(run, offer)
    _let_the_gm_move(run)
    after = Progress(run.state)
    if before.adventure.endless:
        for_good = bool(before.matters) and not made_places.is_made(offer.target)
    else:
        for_good = made_places.home_scene(before) not in made_places.routes(after)
    return costing(offer, "" if offer.detail else "there may be no way back") if for_good else Done()


def _let_the_gm_move(run: Run) -> None:
    """So that a second step starts from where the first has led."""
    while (plan := next_move(run.state)) and plan[0] == "auto":
        run.play(*plan[1])
