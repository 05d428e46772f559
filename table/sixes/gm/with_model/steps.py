"""The steps of a ruling that need no dice of the player's: telling, talking, meeting, handing over, the oracle."""

import re
from collections.abc import Iterable
from typing import Annotated, get_args

from sixes.actions.asking import Choice, Earlier, Tick, Words, fixed
from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.cast import PEOPLES
from sixes.gm.english import sum_named
from sixes.gm.matters import paid_with
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.gm.with_model import limits
from sixes.gm.with_model.newcomers import bring_on, elsewhere, meant, whoever
from sixes.gm.with_model.step import Cue, Done, Step, costing, play_offer
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.commands import LIKELIHOODS, Consult, Give, Throw
from sixes_engine.events import Rolled
from sixes_engine.game.characters import Pronouns
from sixes_engine.game.stakes import Effect
from sixes_engine.rules.table.oracle import ANSWERS
from sixes_engine.words import GOLD, SILVER, money
from sixes_prompts.directions import direction

NAMED_SUM = "the sum that was named"
# Whoever expects change pays the price that was asked, and not the coin that they hold out.
_CHANGE = re.compile(r"\bchange\b", re.I)
PRICES = {
    "a trifle": 3,
    "a modest price": SILVER,
    "a fair price": 5 * SILVER,
    "a gold piece": GOLD,
    "a high price": 2 * GOLD,
}


def among(words: Iterable[str]) -> Choice:
    return Choice("One of", fixed({each: each for each in words}))


class Narrate(Step, do="narrate", menu="harmless"):
    unseen: Annotated[bool, Tick("Nobody else could notice it")]

    def take(self, run: Run) -> Done:
        return Done(Cue((direction("told.narrate"),), unwitnessed=self.unseen, besides=True))


class Answer(Step, do="answer", menu="out_of_character", any_time=True):
    def take(self, run: Run) -> Done:
        return Done(Cue((direction("told.answer"),), unwitnessed=True, answer=True))


class Talk(Step, do="talk", menu="talk"):
    to: Annotated[str, Words("Who answers")]
    passes_on: Annotated[str, Words("What the player recounts, if the line only refers to it")] = ""
    besides: bool = False

    def take(self, run: Run) -> Done:
        who = whoever(run, self.to, self.arrived)
        progress = Progress(run.state)
        if run.state.characters[who].is_played:
            return Done()  # Their own player answers for them.
        run.play(progress.marking(marks.LAST_ADDRESSED.to(marks.Addressed(who, progress.arrivals))))
        recounted = limits.unless_nothing(self.passes_on)
        news = (direction("told.passed_on", words=recounted),) if recounted else ()
        return Done(Cue(speaker=who, news=news, besides=self.besides))


class Meet(Step, do="meet", menu="find_person"):
    name: Annotated[str, Words("Their name")]
    people: Annotated[str, among(PEOPLES)]
    calling: Annotated[str, Words("Their trade")]
    pronouns: Annotated[Pronouns, among(get_args(Pronouns))]
    manner: Annotated[str, Words("How they talk")]

    def take(self, run: Run) -> Done:
        progress = Progress(run.state)
        if meant(progress, self.name):
            return Talk.of(to=self.name).take(run)
        keeper = meant(progress, self.calling) or meant(progress, self.people)
        # Before arriving, the model could not know who keeps the place.
        if self.arrived and keeper and keeper.id in progress.free_ids(progress.site.people):
            return Done(Cue((direction("told.meet", who=keeper.name),)))
        who = bring_on(run, self.name, self.people, self.calling, self.pronouns, self.manner)
        return Done(Cue((direction("told.meet", who=run.state.name(who)),)))


class AskOracle(Step, do="oracle", menu="wonder"):
    question: Annotated[str, Words("A yes-or-no question")]
    likelihood: Annotated[str, among(LIKELIHOODS)]

    def take(self, run: Run) -> Done:
        # The dice go with what was typed, so that asking the model again cannot fish for another answer.
        run.play(Consult(self.question, self.likelihood, self.typed), Throw())
        answer = next(each.result for each in reversed(run.events) if isinstance(each, Rolled))
        return Done(Cue(news=(direction("told.oracle", question=self.question, answer=ANSWERS[answer]),)))


def carried(state: State, earlier: Earlier) -> dict[str, str]:
    return {each: each for each in Progress(state).actor.gear}


def _to_hand(state: State, earlier: Earlier) -> dict[str, str]:
    """A ware may be bought and handed over in one line."""
    return carried(state, earlier) | {each: each for each in Progress(state).site.wares}


class HandOver(Step, do="give", menu="part_with"):
    thing: Annotated[str, Choice("What", _to_hand)]
    to: Annotated[str, Words("To whom, if anyone")]

    def take(self, run: Run) -> Done:
        if self.thing not in carried(run.state, {}):
            raise Refused(f"the {self.thing} has to be bought first")
        if not self.mentions(self.thing):
            raise Refused(f"the line says nothing of the {self.thing}")
        who = _taker(run, self.to)
        if who and (way := paid_with(Progress(run.state), offers(run.state), who, self.thing)):
            play_offer(run, way)
            return costing(way)
        giving = Give(Progress(run.state).actor.id, who, (Effect("item", self.thing),))
        label = f"Give {run.state.name(who)}: {self.thing}" if who else f"Part with: {self.thing}"
        run.play(giving)
        if who:
            progress = Progress(run.state)
            run.play(progress.marking(marks.GIVEN[who].to([*progress.mark(marks.GIVEN[who]), self.thing])))
        note = "it is theirs to give back, or not" if who else "once it is gone, it is gone"
        return Done(_handed(run, who, self.thing), Offer("other", label, (giving,), note))


class Pay(Step, do="pay", menu="pay"):
    to: Annotated[str, Words("To whom, if anyone")]
    price: Annotated[str, among((*PRICES, NAMED_SUM))]
    carries_away: Annotated[str, Words("What is bought and kept, if anything")]

    def take(self, run: Run) -> Done:
        progress, thing = Progress(run.state), limits.thing_named(limits.unless_nothing(self.carries_away))
        asked = 0 if self.arrived else sum_named(self.quoted)
        offered = 0 if self.paid or (asked and _CHANGE.search(self.typed)) else sum_named(self.typed)
        named = offered or (asked if self.price == NAMED_SUM else 0)
        actor, weights = progress.actor, named or PRICES.get(self.price, SILVER)
        bought = thing or ("" if meant(progress, self.to) else self.to)  # Small models pay the ware itself.
        if ware := limits.one_of(progress.site.wares, bought):
            return _buy(run, ware)
        if self.price == NAMED_SUM and not named:
            raise Refused("no sum has been named here: pick a price")
        if thing:
            limits.check_invented(progress, thing)
        if weights > actor.purse:
            raise limits.Declined(f"That would be {money(weights)}, and {actor.name} has {money(actor.purse)}.")
        who = _taker(run, self.to)
        run.play(Give(actor.id, who, (Effect("gold", weights=weights),)))
        if thing:
            run.play(Give(None, actor.id, (Effect("item", thing),)))
        label = f"Pay {run.state.name(who)}" if who else "Pay"
        cost = Offer("buy", f"{label} for: {thing}" if thing else label, (), money(weights))
        return Done(_handed(run, who, money(weights) + (f", for {thing}" if thing else "")), cost)


def _buy(run: Run, ware: str) -> Done:
    """A ware has its own price, whatever was named."""
    offer = next((each for each in offers(run.state) if (each.kind, each.target) == ("buy", ware)), None)
    if offer is None:
        raise limits.Declined(f"You cannot buy the {ware} just now: you have one, or not the money, or trouble.")
    play_offer(run, offer)
    return costing(offer)


def _taker(run: Run, words: str) -> str | None:
    """Someone with no sheet, such as a barman, is the world at large."""
    progress, words = Progress(run.state), limits.unless_nothing(words)
    found = meant(progress, words)
    if not found and words[:1].isupper() and (away := elsewhere(progress, words)):
        raise limits.Declined(f"{away.name} is not here to take it.")
    return found.id if found else None


def _handed(run: Run, who: str | None, what: str) -> Cue:
    player = Progress(run.state).actor.name
    if who and not run.state.characters[who].is_played:
        return Cue(speaker=who, news=(direction("told.handed", player=player, what=what, who=run.state.name(who)),))
    return Cue(news=(direction("told.spent", player=player, what=what),))


class NewCampaign(Step, do="new_campaign", menu="new_campaign"):
    """It plays nothing: a campaign is drawn up from the typed line, for the player to accept."""

    def take(self, run: Run) -> Done:
        return Done()
