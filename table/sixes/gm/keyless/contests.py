"""A reading that is a plan against someone, as a contest."""

from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.gm.approaches import APPROACHES, VIOLENT, Attempt
from sixes.gm.attempts import is_at_large, offer_for
from sixes.gm.costs import at_stake
from sixes.gm.english import subjects_in
from sixes.gm.keyless.line import Line
from sixes.gm.keyless.readings import Reading
from sixes.gm.matters import can_try
from sixes.gm.offer import Offer
from sixes.gm.prizes import Prize, prizes_from
from sixes_engine import Refused
from sixes_engine.commands import Start
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Stake
from sixes_engine.refusal import check_length
from sixes_engine.rules.captivity.assassination import check_assassin

LONGEST_STAKE = 200
OWN_WORDS = "own"
LABELS = {
    "deceit": "Trick {}", "charm": "Charm {}", "rank": "Pull rank on {}", "logic": "Reason with {}",
    "bribe": "Bribe {}", "haggling": "Bargain with {}", "threat": "Threaten {}", "force": "Lay hands on {}",
    "theft": "Steal from {}", "skill": "Use skill against {}", "weapon": "Attack {}", "kidnap": "Capture {}",
    "assassination": "Assassinate {}",
}  # fmt: skip


def attempt_of(progress: Progress, reading: Reading) -> Attempt:
    actor, other, attempt = progress.actor, progress.state.character(reading.target), APPROACHES[reading.approach]
    if attempt.kind in VIOLENT and (other.is_pc or (actor.status == "captive" and not is_at_large(actor))):
        attempt = APPROACHES["force"]
    return replace(attempt, target=other.id, weights=Line(reading.words).weights)


def prizes_for(progress: Progress, reading: Reading) -> tuple[dict[str, Prize], str]:
    """What it could be played for, and the key of the one that it is."""
    line, attempt = Line(reading.words), attempt_of(progress, reading)
    prizes = prizes_from(progress, progress.state.character(reading.target), attempt)
    check_length("A stake", reading.stake, longest=LONGEST_STAKE)
    if "promise" in prizes and (words := reading.stake or line.purpose[:LONGEST_STAKE]):
        prizes[OWN_WORDS] = replace(prizes["promise"], label=words, stake=Stake(words))
    chosen = OWN_WORDS if reading.stake else reading.prize
    return prizes, chosen if chosen in prizes else _meant(prizes, line, attempt)


def _meant(prizes: dict[str, Prize], line: Line, attempt: Attempt) -> str:
    """The prize that the line names, or else a matter, or else its own purpose."""
    thieving = attempt.hint == "theft" or attempt.kind == "combat"

    def score(key: str) -> float:
        kind, _, thing = key.partition(":")
        if matter := prizes[key].matter:
            held = (each.text for each in matter.win.effects if each.kind == "item")
            written = any(way.attribute in attempt.attributes for way in matter.ways)
            return 0.6 + 0.3 * written + line.count(subjects_in(" ".join([matter.want, *held])))
        if thing:
            return (
                1.2
                * bool(line.count(subjects_in(thing)))
                * (1 + 0.1 * ((kind == "bargain") == (attempt.hint == "haggle")))
            )
        asked = {
            "gold": 0.4 * thieving
            + (attempt.hint != "bribe") * bool(line.count(("purs", "money", "gold", "coin"))),
            "secret": line.count(("secret",)),
            "freedom": 0.65
            + 2 * line.count(("fre", "releas", "unlock", "ransom"))
            + bool({"out", "go"} & set(line.words)),
            OWN_WORDS: 0.95 - 0.7 * thieving,
        }
        return asked.get(kind, 0.1)

    return max(prizes, key=score, default="")


def contest(progress: Progress, reading: Reading, together: bool) -> Offer:
    """Raises `Refused`, with the reason to give the player."""
    actor, attempt = progress.actor, attempt_of(progress, reading)
    other, (prizes, key) = progress.state.character(reading.target), prizes_for(progress, reading)
    if other.status != "free":
        raise Refused(f"{other.name} is a captive, and in no position to contest anything.")
    if attempt.kind == "assassination":
        check_assassin(progress.state, actor)
    if not prizes:
        raise Refused(trouble_first(progress))
    prize, attribute = prizes[key], max(attempt.attributes, key=actor.points.__getitem__)
    if _is_too_soon(progress, attempt, other, prize):
        raise Refused(f"{other.name} is on guard against you now. You can try again after a rest.")
    offer = offer_for(progress, replace(attempt, prize=key), prize, attribute, together)
    if not (offer and offer.terms and offer.side and offer.is_legal(progress.state)):
        raise Refused(f"You have no {attribute.title()} left for that. Try another way, or rest.")
    commands = offer.commands
    if key == OWN_WORDS:
        plan = marks.Plan(actor.id, other.id, prize.label, offer.terms.stakes.against.words)
        commands = (progress.marking(marks.PLAN.to(plan)), *commands)
    if speech := Line(reading.words).speech:
        commands = tuple(
            Start(replace(e.terms, said={actor.id: speech})) if isinstance(e, Start) else e for e in commands
        )
    notes = [f"{offer.label}, {at_stake(actor, offer.terms, offer.side)}", offer.detail]
    name = reading.approach if APPROACHES[reading.approach].kind == attempt.kind else "force"
    return replace(
        offer, label=LABELS[name].format(other.name), commands=commands, detail="; ".join(filter(None, notes))
    )


def trouble_first(progress: Progress) -> str:
    names = progress.state.names(progress.free_ids(progress.matters[0].against))
    return f"Not yet: {names or 'the trouble at hand'} must be dealt with first."


def _is_too_soon(progress: Progress, attempt: Attempt, other: Character, prize: Prize) -> bool:
    if prize.matter:
        return not can_try(progress, prize.matter)
    tried = progress.mark(marks.TRIED_ON[progress.actor.id, other.id]) == progress.state.day
    return tried and attempt.kind == "conflict" and not is_at_large(progress.actor)
