"""Everything that the player whose turn it is could do in the present scene."""

from dataclasses import replace
from itertools import chain, zip_longest

from sixes.actions.ledger import CallIn
from sixes.actions.scenes import CallSpirits
from sixes.adventure import made_places, marks
from sixes.adventure.mark_types import Slot
from sixes.adventure.progress import Progress, is_solo
from sixes.adventure.schema import Exit, Matter, Need, Topic
from sixes.gm.approaches import VIOLENT
from sixes.gm.cells import belongings, ways_out
from sixes.gm.matters import deeds
from sixes.gm.offer import Offer
from sixes.gm.plans import no_longer_following
from sixes_engine import State
from sixes_engine.commands import Command, DecideFate, Give, PassTurn, Rest, Say
from sixes_engine.dice import seeded_number
from sixes_engine.game.stakes import Effect
from sixes_engine.words import SILVER, money

_ROBBED = (
    "You wake to find your purse lighter, and the knot retied more neatly than you left it.",
    "Somebody has been through your pockets in the night, and has had the grace to leave you some of it.",
    "You sleep well. So, on the proceeds, will someone else.",
)


def offers(state: State, together: bool = False) -> list[Offer]:
    """Only legal ones, the deeds of different matters taking turns. `together` pools the players' points."""
    progress = Progress(state)
    if not is_solo(state) or progress.ending or not progress.players or state.contest or state.pauses:
        return []
    captives = [each for each in progress.players if each.status == "captive"]
    lists = [_fitting(progress, matter, deeds(progress, matter, together)) for matter in progress.matters]
    lists += [ways_out(progress, progress.actor if progress.actor in captives else captives[0])] if captives else []
    lists.append(belongings(progress))
    found = [offer for offer in chain(*zip_longest(*lists)) if offer]
    if not progress.in_trouble:
        made = (Exit(site.id, f"Go to: {site.place}") for site in made_places.near(progress))
        exits = () if captives else enumerate((*progress.site.exits, *made))
        found += [leaving(progress, each, place) for place, each in exits if progress.meets(each.needs)]
        found += [*_buying(progress), *_calling_in(progress), *_releasing(progress), _resting(progress)]
    found += [*_talking(progress), *_looking(progress)]
    if calling := CallSpirits.of(by=progress.actor.id).if_legal(state):
        found.append(Offer("spirits", "Call on the spirits", calling, "for strength, or a true hint"))
    # A way with dice was played in the making, so the rules have passed it already.
    return [offer for offer in found if (offer.kind == "way" and offer.side) or offer.is_legal(state)]


def _fitting(progress: Progress, matter: Matter, found: list[Offer]) -> list[Offer]:
    """Less the ways that the story has overtaken. The matter itself stays open to a typed plan.

    Nobody argues with a sleeper. A model cannot take away every way of a matter that the adventure turns on.
    """
    opponents, ways = progress.free_ids(matter.against), [each for each in found if each.kind == "way"]
    if opponents and all(map(progress.is_helpless, opponents)):
        gone = [each for each in ways if not (each.terms and each.terms.kind in (*VIOLENT, "escape"))]
    else:
        gone = [each for each in ways if progress.mark(marks.OUTWORN_ON[each.id]) == progress.state.day]
        if len(gone) == len(ways) and _leads_on(progress, matter):
            gone = []
    return [each for each in found if each not in gone] if gone else found


def _leads_on(progress: Progress, matter: Matter) -> bool:
    adventure, win = progress.adventure, matter.win
    gives = {matter.id, *win.sets, *(name for each in win.effects for name in (each.key, each.text))}
    needs = (need.name for site in adventure.scenes.values() for way in site.exits for need in way.needs)
    return bool(matter.trouble or win.go or adventure.endless or adventure.is_drawn or gives.intersection(needs))


def leaving(progress: Progress, way_out: Exit, place: int = 0) -> Offer:
    label = progress.words(way_out.do)
    told = [Say(progress.words(way_out.text))] if way_out.text else []
    going = progress.marking(marks.GOING_TO.to(way_out.to))
    commands: tuple[Command, ...] = (Say(label, progress.actor.id, "action"), *told, going)
    offer = Offer("exit", label, commands, target=way_out.to, which=str(place))
    ends = way_out.to in progress.adventure.endings
    if ends:
        return replace(offer, kind="ending", detail="this ends the adventure")
    return replace(offer, detail=_left_for_good(progress, way_out.to))


def _left_for_good(progress: Progress, to: str) -> str:
    """A warning, if something here is unsettled and no way that is open leads back."""
    scenes, here = progress.adventure.scenes, progress.site.id
    reached = [to]
    for at in reached:
        onward = (each.to for each in scenes[at].exits if progress.meets(each.needs)) if at in scenes else ()
        reached += [each for each in dict.fromkeys(onward) if each not in reached]
    if here in reached or made_places.is_made(to) or not progress.matters:
        return ""
    return "there may be no way back to what is unsettled here"


def telling(progress: Progress, heard: Slot[bool], topic: Topic, who: str | None = None) -> list[Command]:
    """A topic is told, and marked as `heard`."""
    said = Say(progress.words(topic.says), who, "speech" if who else "narration")
    return [said, progress.flagging(topic.sets), progress.marking(heard.to(True))]


def topics(progress: Progress, person_id: str) -> dict[Slot[bool], Topic]:
    """What a person could tell just now, by the mark that says whether it has been heard."""
    knows = enumerate(progress.person(person_id).knows)
    return {marks.HEARD[person_id, place]: topic for place, topic in knows if progress.meets(topic.needs)}


def _talking(progress: Progress) -> list[Offer]:
    found = []
    for person_id in progress.site.people:
        if progress.mark(marks.FLED_AT[person_id]) == progress.arrivals:
            continue
        fresh = [(heard, topic) for heard, topic in topics(progress, person_id).items() if not progress.mark(heard)]
        for who in progress.free_ids([person_id]) if fresh else ():
            if who not in progress.state.scene.present or progress.is_helpless(who):
                continue
            label = f"Talk to {progress.state.name(who)}"
            commands = (Say(label, progress.actor.id, "action"), *telling(progress, *fresh[0], who))
            found.append(Offer("talk", label, commands, target=person_id))
    return found


def _looking(progress: Progress) -> list[Offer]:
    look, heard = progress.site.look, marks.LOOKED[progress.site.id]
    if look is None or progress.mark(heard) or not progress.meets(look.needs):
        return []
    label = "Look around"
    return [Offer("look", label, (Say(label, progress.actor.id, "action"), *telling(progress, heard, look)))]


def bargain_on(ware: str) -> Need:
    """What is met by a promise to sell this ware at half price."""
    return Need("has", f"bargain:{ware}")


def _buying(progress: Progress) -> list[Offer]:
    actor = progress.actor
    prices = {
        item: (price + 1) // 2 if progress.meets([bargain_on(item)]) else price
        for item, price in progress.site.wares.items()
    }
    return [
        Offer(
            "buy", f"Buy: {item}",
            (Give(actor.id, None, (Effect("gold", weights=price),)), Give(None, actor.id, (Effect("item", item),))),
            money(price), target=item,
        )
        for item, price in prices.items()
        if item not in actor.gear and actor.status == "free"
    ]  # fmt: skip


def _calling_in(progress: Progress) -> list[Offer]:
    """Debts between the actor and anyone here can be collected or paid, and promises called in."""
    state, actor, found = progress.state, progress.actor, []
    here = {actor.id, *state.scene.present}
    for fact in state.facts.values():
        between_them = actor.id in (fact.who, fact.whom) and {fact.who, fact.whom} <= here
        if not (between_them and (calling := CallIn.of(entry=fact.id).if_legal(state))):
            continue
        debtor, creditor = fact.who or "", fact.whom or ""
        what = money(fact.weights) if fact.kind == "debt" else fact.text
        asked = marks.ASKED_ON[fact.id]
        if creditor == actor.id and progress.mark(asked) != state.day:
            label = f"Hold {state.name(debtor)} to the {fact.kind}"
            commands = (progress.marking(asked.to(state.day)), *calling)
            found.append(Offer("call_in", label, commands, what, target=debtor, which=fact.id))
        elif debtor == actor.id and 0 < fact.weights <= actor.purse:
            label = f"Settle with {state.name(creditor)}"
            found.append(Offer("settle", label, calling, what, target=creditor, which=fact.id))
    return found


def _releasing(progress: Progress) -> list[Offer]:
    """A captive who is taken along can be let go."""
    found = []
    for captive in (each for each in map(progress.state.character, progress.company) if each.status == "captive"):
        label = f"Set {captive.name} free"
        parting = no_longer_following(progress, captive.id)
        woken = progress.marking(marks.HELPLESS_ON[captive.id].cleared())
        freed = Say(label, progress.actor.id, "action"), Give(None, captive.id, (Effect("freedom"),))
        staying = made_places.settling(progress, captive.id, moved=True)
        found.append(Offer("release", label, (*freed, parting, woken, staying), target=captive.id))
    return found


def _on_watch(progress: Progress) -> str:
    company = (progress.state.characters[who] for who in progress.company if not progress.is_helpless(who))
    return next((each.name for each in company if each.status == "free"), "")


def _resting(progress: Progress) -> Offer:
    """Rest restores spent points. It costs time, gives the rivals a turn, and is safe under a roof or a guard."""
    adventure, actor, site = progress.adventure, progress.actor, progress.site
    kind = "safe" if progress.mark(marks.SHELTER[made_places.whereabouts(progress, site)]) else site.rest
    left = adventure.rests - progress.mark(marks.RESTS)
    if adventure.late and left <= 0:
        label = "Rest, and let time run out"
        commands: list[Command] = [
            Say(label, actor.id, "action"),
            progress.marking(marks.GOING_TO.to(adventure.late)),
        ]
        return Offer("last_rest", label, tuple(commands), "this ends the adventure", target=adventure.late)
    commands, notes = [Say("Rest", actor.id, "action")], []
    if kind == "inn" and actor.purse >= SILVER:
        commands.append(Give(actor.id, None, (Effect("gold", weights=SILVER),)))
        notes.append("a bed is 1 silver")
    commands += [Rest(), progress.counting(marks.RESTS)]
    at_risk = kind != "safe" and not notes and actor.purse >= 4
    if at_risk and (watch := _on_watch(progress)):
        notes.append(f"{watch} keeps watch")
    elif at_risk:
        notes.append("your purse is not safe here")
        if seeded_number(progress.state.seed, "robbed", progress.state.day) % 3 == 0:
            taken = Give(actor.id, None, (Effect("gold", weights=actor.purse // 4),))
            commands += [Say(_ROBBED[progress.luck("robbery", len(_ROBBED))]), taken]
    if adventure.late:
        notes.append(f"time for {left} more before {adventure.deadline}")
    commands.append(PassTurn())
    if actor.condition.hunted and actor.condition.captivity and actor.condition.captivity.nights:
        commands.append(DecideFate(actor.id))
        notes.insert(0, "you may be executed in the morning")
    return Offer("rest", "Rest", tuple(commands), "; ".join(["restores spent points", *notes]))
