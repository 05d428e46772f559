"""The steps in which a thing or money leaves the player's hands with no dice: gifts, loans, sales and payments."""

from typing import Annotated

from sixes.actions.asking import Earlier, Words
from sixes.adventure.progress import Progress
from sixes.gm.english import as_many_as_asked, asks_for_several, subjects_in
from sixes.gm.matters import paid_with
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.gm.plans import told
from sixes.gm.with_model import belongings, limits
from sixes.gm.with_model.newcomers import come_back, elsewhere, from_a_passage, is_described_here, meant, whoever
from sixes.gm.with_model.step import Cue, Done, Step, Unseen, costing, play_offer
from sixes.gm.with_model.steps import Narrate, Talk, among
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.commands import Choose, Give, Say
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect, Fact
from sixes_engine.words import GOLD, SILVER, folded, listed, money
from sixes_prompts.directions import direction

GIFT, LOAN, SALE, SHARE = "for good", "on loan", "for money", "only some of it"
PRICES = {
    "a trifle": 3,
    "a modest price": SILVER,
    "a fair price": 5 * SILVER,
    "a gold piece": GOLD,
    "a high price": 2 * GOLD,
}


def carried(state: State, earlier: Earlier) -> dict[str, str]:
    return {each: each for each in Progress(state).actor.gear}


class HandOver(Step, do="give", menu="part_with"):
    thing: Annotated[str, Words("What")]
    to: Annotated[str, Words("To whom, if anyone")]
    terms: Annotated[str, among((GIFT, LOAN, SALE, SHARE))] = GIFT
    amount: Annotated[str, Words("What it is sold for, if a sum has been named")] = ""
    unseen: Unseen = False

    def take(self, run: Run) -> Done:
        """The thing need not be carried yet, since an earlier part of the line may get it."""
        if not self.mentions(self.thing):
            raise Refused(f'the line says nothing of the {self.thing}, unless "means" can name it')
        progress = Progress(run.state)
        actor, named = progress.actor, limits.thing_named(self.thing)
        if not (thing := named if named in actor.gear else limits.one_of(actor.gear, named)):
            if limits.is_money(named):
                raise Refused('handing over money is "pay"')
            if _was_got_for_another(progress, named):
                return Done()
            if (person := meant(progress, named)) and subjects_in(named) <= subjects_in(person.name):
                return Talk.of(to=person.name).take(run)  # To "part with" someone is to take leave of them.
            if not limits.unless_nothing(self.to) and self._is_a_prop(progress, named):
                return Narrate.of(unseen=self.unseen).take(run)
            raise limits.Declined(f"{actor.name} has no {named}.")
        return self.model_copy(update={"thing": thing})._hand_over(run)

    def _is_a_prop(self, progress: Progress, thing: str) -> bool:
        """Something that the story has lately spoken of, and that is on nobody's sheet."""
        held = (gear for each in progress.state.characters.values() for gear in each.gear)
        told_of = subjects_in(thing) <= subjects_in(self.lately)
        return (
            told_of
            and self.terms != SALE
            and limits.is_only_words(progress, thing)
            and not limits.one_of(held, thing)
        )

    def _hand_over(self, run: Run) -> Done:
        if self.terms == SALE:
            return self._sell(run)
        progress, who = Progress(run.state), _taker(run, self.to)
        if self.terms == SHARE:
            return Done(_handed(run, who, direction("told.share", thing=self.thing), self.unseen))
        if self.terms == LOAN and not who:  # Off the sheet, it could never be had back.
            return Done(Cue(unwitnessed=self.unseen, news=(direction("told.put_by", thing=self.thing),)))
        if who and (way := paid_with(progress, offers(run.state), who, self.thing)):
            play_offer(run, way)
            return costing(way)
        run.play(Give(progress.actor.id, who, (Effect("item", self.thing),)))
        if not who:
            cost = Offer("other", f"Part with: {self.thing}", (), GIFT)
            return Done(_handed(run, None, self.thing, self.unseen), cost)
        lent = self.terms == LOAN
        belongings.note_handed(run, who, self.thing, lent)
        label = f"{'Lend' if lent else 'Give'} {run.state.name(who)}: {self.thing}"
        cost = Offer("other", label, (), f"you can take the {self.thing} back" * lent)
        return Done(_handed(run, who, self.thing + f", {LOAN}" * lent, self.unseen), cost)

    def _sell(self, run: Run) -> Done:
        """At the sum that was named, or else the usual one, and for no more than the buyer has."""
        progress = Progress(run.state)
        most = limits.most_for_a_sale(progress, self.thing)
        usual = min(most, SILVER) if limits.is_only_words(progress, self.thing) else most
        asked = self.sum_quoted(self.amount) or self.sum_typed or usual
        if asked > most:
            raise Refused(f'over {money(most)}, a sale is "haggling", for "money", with a "swap"')
        who = whoever(run, limits.unless_nothing(self.to) or "the buyer", self.arrived)
        buyer = run.state.character(who)
        if buyer.is_pc or buyer.status != "free" or not buyer.purse:
            raise limits.Declined(f"{buyer.name} {'is not buying' if buyer.purse else 'has no money'}.")
        price = min(asked, buyer.purse)
        run.play(
            Give(progress.actor.id, who, (Effect("item", self.thing),)),
            Give(who, progress.actor.id, (Effect("gold", weights=price),)),
        )
        note = f"for {money(price)}" + (", which is all that they have" if price < asked else "")
        cost = Offer("other", f"Sell {buyer.name}: {self.thing}", (), note)
        return Done(_handed(run, who, f"{self.thing}, sold for {money(price)}", self.unseen), cost)


class Pay(Step, do="pay", menu="pay"):
    to: Annotated[str, Words("To whom, if anyone")]
    amount: Annotated[str, Words("What is paid, if a sum has been named")] = ""
    price: Annotated[str, among(PRICES)]
    carries_away: Annotated[str, Words("What is bought and kept, if anything")]
    unseen: Unseen = False

    def take(self, run: Run) -> Done:
        progress, things = Progress(run.state), limits.things_named(limits.unless_nothing(self.carries_away))
        thing = listed(things)
        offered = self.sum_quoted(self.amount) if self.paid else self.sum_offered(self.amount)
        actor, weights = progress.actor, offered or PRICES[self.price]
        bought = thing or ("" if meant(progress, self.to) else self.to)  # Small models pay the ware itself.
        if ware := limits.one_of(progress.site.wares, bought):
            return buy(run, ware, self.typed)
        for site in progress.adventure.scenes.values():
            if ware := next((each for each in things if folded(each) in map(folded, site.wares)), ""):
                raise limits.Declined(
                    f"The {ware} is not for sale here. Try this place: {progress.words(site.place)}."
                )
        if done := _at_a_set_price(run, meant(progress, self.to), things, offered, self.unseen):
            return done
        typed = self.typed * (len({each.rpartition(" ")[2] for each in things}) == len(things))
        singly = [one for each in things for one in as_many_as_asked(typed, each)]
        for each in singly:
            limits.check_invented(progress, each)
        if weights > actor.purse:
            raise limits.Declined(f"That would be {money(weights)}, and {actor.name} has {money(actor.purse)}.")
        who = _taker(run, self.to)
        run.play(Give(actor.id, who, (Effect("gold", weights=weights),)))
        run.play(*(Give(None, actor.id, (Effect("item", each),)) for each in singly))
        label = f"Pay {run.state.name(who)}" if who else "Pay"
        owing = sum(each.weights for each in _debts(progress, who))
        note = money(weights) + f"; you will still owe {money(owing)}" * bool(owing)
        cost = Offer("buy", f"{label} for: {listed(singly)}" if singly else label, (), note)
        return Done(_handed(run, who, money(weights) + f", for {listed(singly)}" * bool(singly), self.unseen), cost)


def _was_got_for_another(progress: Progress, thing: str) -> bool:
    """Whether a matter that is won here was over this thing, and its own passage has disposed of it."""
    won = (each for each in progress.site.matters if progress.result(each.id) == "won")
    kept = (each for each in won if not any(effect.kind == "item" for effect in each.win.effects))
    return any(subjects_in(thing.rpartition(" ")[2]) & subjects_in(each.want) for each in kept)


def _debts(progress: Progress, whom: str | None) -> list[Fact]:
    owed = ("debt", progress.actor.id, whom, "open")
    return [e for e in progress.state.facts.values() if whom and (e.kind, e.who, e.whom, e.status) == owed]


def _at_a_set_price(
    run: Run, payee: Character | None, things: list[str], offered: int, unseen: bool
) -> Done | None:
    """A payment that comes to an offer: for a matter's own prize, or to settle a debt."""
    progress = Progress(run.state)
    prized = {
        matter.id
        for matter in progress.matters
        if any(limits.one_of([e.text for e in matter.win.effects if e.kind == "item"], each) for each in things)
    }
    debts = {each.id: each.weights for each in _debts(progress, payee.id if payee and not things else None)}
    found = offers(run.state) if prized or debts else []
    for offer in (each for each in found if each.kind == "way" and each.target in prized and not each.side):
        given = (each for each in offer.commands if isinstance(each, Give) and each.giver == progress.actor.id)
        if any(effect.kind == "gold" for each in given for effect in each.effects):
            play_offer(run, offer)
            return costing(offer)
    settling = (each for each in found if each.kind == "settle" and each.which in debts)
    if payee and (paying := next((each for each in settling if offered in (0, debts[each.which])), None)):
        run.play(*paying.commands, Choose("keep"))
        return Done(_handed(run, payee.id, f"{paying.detail}, which settles that debt", unseen), paying)
    return None


def buy(run: Run, ware: str, typed: str) -> Done:
    """A ware has its own price, whatever was named."""
    offer = next((each for each in offers(run.state) if (each.kind, each.target) == ("buy", ware)), None)
    if offer is None:
        raise limits.Declined(f"You cannot buy the {ware} just now: you have one, or not the money, or trouble.")
    play_offer(run, offer)
    if not asks_for_several(typed, ware):
        return costing(offer)
    run.play(Say(f"Only one {ware} is to be had."))
    return costing(offer, "only one is to be had")


def _taker(run: Run, words: str) -> str | None:
    """Someone with no sheet, such as a barman, is the world at large."""
    progress, words = Progress(run.state), limits.unless_nothing(words)
    found = meant(progress, words)
    if not found and (told_of := from_a_passage(run, words)):
        return told_of
    if not found and words[:1].isupper() and (away := elsewhere(progress, words)):
        if is_described_here(progress, away):
            return come_back(run, away)
        raise limits.Declined(f"{away.name} is not here to take it.")
    return found.id if found else None


def _handed(run: Run, who: str | None, what: str, unseen: bool) -> Cue:
    actor = Progress(run.state).actor
    if not who or run.state.characters[who].is_played:
        return Cue(unwitnessed=unseen, news=(direction("told.spent", player=actor.name, what=what),))
    name = run.state.name(who)
    if unseen:  # They will not have the line itself to remember.
        run.play(told(actor.id, f"{actor.name} handed this to {name}, unseen by others: {what}.", who))
    news = direction("told.handed", player=actor.name, what=what, who=name)
    return Cue(speaker=who, unwitnessed=unseen, news=(news,))
