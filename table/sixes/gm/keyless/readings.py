"""What a typed line may mean in the present scene, each reading with a score.

A reading scores about 1 for a word that plainly suggests it, and more for naming its person or its offer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes.gm.approaches import APPROACHES, VIOLENT, Attempt
from sixes.gm.english import word_set
from sixes.gm.keyless.evidence import NEVER, Evidence
from sixes.gm.keyless.likeness import own_words
from sixes.gm.keyless.line import Line
from sixes.gm.offer import Offer

Kind = Literal["offer", "contest", "talk", "look", "sheet", "prices", "give", "oracle", "gesture", "shut"]

_YES_OR_NO = word_set("is are was were do does did has can could will would might any anyone")
_ASKING = _YES_OR_NO | word_set("what whats how where who why")
# What is tried most often comes first, where the words do not say.
_USUAL = {"deceit": 0.12, "charm": 0.1, "threat": 0.08, "logic": 0.08, "rank": 0.05, "skill": 0.02}
# What a line that surely sounds like an approach adds to it.
_SOUND = 0.7
_PERSUASIVE = ("deceit", "charm", "rank", "logic", "haggling")
_CUES_OF_A_CONTEST = {"combat": "weapon", "capture": "weapon", "battle": "weapon", "bombardment": "weapon"}


@dataclass(frozen=True)
class Reading:
    """`target` is an offer's id or a person's, or else the scene, ware or person that is `shut`.

    A contest has an `approach`. It is for the `prize` with that key, or for a `stake` in the player's own words,
    or with neither for whatever the line seems to ask.
    """

    kind: Kind
    words: str
    target: str = ""
    approach: str = ""
    prize: str = ""
    stake: str = ""
    score: float = field(default=0, compare=False)


def readings_of(progress: Progress, line: Line, offers: Sequence[Offer]) -> list[Reading]:
    """The likeliest first."""
    scene = _Scores(progress, line, offers)
    found = [*scene.offered(), *scene.shut(), *scene.contests(), *scene.small_deeds()]
    return sorted(found, key=lambda each: -each.score)


class _Scores(Evidence):
    def _reading(self, kind: Kind, score: float, target: str = "", approach: str = "") -> Reading:
        return Reading(kind, self.line.text, target, approach, score=score)

    def offered(self) -> Iterator[Reading]:
        for offer in self.offers:
            # An argument is scored with the other approaches to its opponent.
            arguing = (
                offer.kind == "way" and offer.terms and offer.terms.kind == "conflict" and offer.terms.attribute
            )
            if not arguing:
                score = self.label(offer.label) + self._suggested(offer) - 0.8 * self.line.refuses
                yield self._reading("offer", score, offer.id)

    def _suggested(self, offer: Offer) -> float:
        """What the line says of this kind of offer, and of what it leads to."""
        cues, terms = self.cues, offer.terms
        if offer.group == "exit":
            return self.towards(offer.target) + cues["exit"] * (0.8 if self.line.opens_with("exit") else 0.35)
        if offer.group == "buy":
            return 0.6 * cues["buy"] + 0.5 * bool(cues["buy"] and self.echo(offer.target))
        if offer.group == "rest":
            return cues["rest"] - self.echo(offer.label) - 0.5 * bool(self.named)
        if offer.kind in ("give_way", "dash", "spirits"):
            paying = cues["pay"] * ("gold" in offer.detail or "silver" in offer.detail)
            return max(cues[offer.kind], 0.8 * paying) + 0.2 * (offer.kind == "give_way")
        matter = next((each for each in self.progress.matters if each.id == offer.target), None)
        wanted = 0.5 * self.echo(matter.want) + 0.2 if matter else 0.1
        if terms is None:
            prices = {"pay": "silver gold", "owe": "debt owing", "promise": "promise", "give": "your"}
            named = (cues[cue] for cue, words in prices.items() if any(w in offer.detail for w in words.split()))
            paid = 0.7 * bool(self.line.weights) * ("silver" in offer.detail or "gold" in offer.detail)
            return wanted + paid + max(named, default=0) + 0.3 * self.echo(offer.detail)
        if terms.search:
            return cues["look"]
        means = (name for name, each in APPROACHES.items() if each.attributes == (terms.attribute,))
        suited = max((cues[name] for name in means), default=0)
        if terms.kind == "escape":
            return wanted + 0.6 * cues["escape"] + suited
        kind = _CUES_OF_A_CONTEST.get(terms.kind, terms.kind)
        wanted += _SOUND * self.sounds["combat"]
        return wanted + 0.2 + (1.1 * cues[kind] + 0.3 * suited if kind in cues else suited)

    def shut(self) -> Iterator[Reading]:
        """Ways out, wares and people that are not to be had just now."""
        progress, open_now = self.progress, {each.target for each in self.offers}
        for way in (each for each in progress.site.exits if each.to not in open_now):
            if named := self.label(way.do) + self.towards(way.to):
                yield self._reading("shut", named + 0.8 * self.cues["exit"] - 0.5, way.to)
        for ware in (each for each in progress.site.wares if each not in open_now and self.echo(each)):
            yield self._reading("shut", self.echo(ware) + self.cues["buy"], ware)
        if not any(each.group == "exit" for each in self.offers) and self.line.opens_with("exit"):
            yield self._reading("shut", 0.7 * self.cues["exit"])
        for who in () if self.named else self.addressed_in_vain():
            yield self._reading("shut", 1.5 + max(self.cues.values()), who)
        if progress.in_trouble:
            yield self._reading("shut", self.cues["rest"] - 0.5 * bool(self.named) - 0.1)

    def contests(self) -> Iterator[Reading]:
        cues, progress = self.cues, self.progress
        for_a_ware = any(self.echo(each) for each in progress.site.wares)
        sums = {"bribe": 0.6 * (not for_a_ware), "haggling": 0.6 + 0.8 * for_a_ware} if self.line.weights else {}
        for person in (each for each in self.people if each.status == "free"):
            matters = self.guarded(person)
            wanted = 0.4 * max((self.echo(each.want) for each in matters), default=0)
            base = self.aim(person) + wanted + 0.15 * progress.in_trouble + 0.1 * bool(self.line.purpose)
            for name, approach in APPROACHES.items():
                written = max((self._written(matter, approach) for matter in matters), default=0)
                suggested = cues[name] + 0.7 * cues["persuade"] * (name in _PERSUASIVE)
                suggested += sums.get(name, 0) + 0.5 * (cues[name] > 1 and self.line.opens_with(name))
                suggested += _SOUND * self.sounds["combat" if approach.kind in VIOLENT else approach.attributes[0]]
                unlikely = 0.3 * (approach.kind in VIOLENT or bool(approach.hint)) * (not cues[name]) + 0.2
                score = base + written + suggested + _USUAL.get(name, 0) - unlikely
                yield self._reading("contest", score, person.id, name)

    def _written(self, matter: Matter, attempt: Attempt) -> float:
        """For the matter's own way of this kind, if it has one."""
        way = next((e for e in matter.ways if (e.kind, (e.attribute,)) == (attempt.kind, attempt.attributes)), None)
        if way is None:
            return 0
        scripted = len(self.line.subjects & own_words(matter.script, attempt.attributes[0]))
        return 0.3 + self.label(self.progress.words(way.do)) + min(0.1 * scripted, 0.4)

    def small_deeds(self) -> Iterator[Reading]:
        cues, line, actor = self.cues, self.line, self.progress.actor
        asks = "?" in line.text or not _ASKING.isdisjoint(line.words[:1])
        to_someone = bool(line.speech or {"you", "your"} & set(line.words))
        looks = cues["look"] * (1 if line.opens_with("look") else 0.1 if line.speech else 0.7)
        has_it = any(self.echo(each) for each in actor.gear) or bool(line.weights)
        for person in self.people:
            spoken = cues["talk"] + 0.55 * to_someone + 0.25 * asks - 0.3 * cues["persuade"]
            yield self._reading("talk", self.aim(person) + spoken + 0.25, person.id)
            yield self._reading("give", self.aim(person) + cues["give"] + (0.3 if has_it else NEVER), person.id)
            if person.id in self.named:
                yield self._reading("look", looks + 0.45 * bool(looks), person.id)
        yield self._reading("look", looks + 0.4)
        yield self._reading("sheet", cues["sheet"] * (1.3 if asks or len(line.words) < 5 else 0.4))
        shopping = not (line.weights or cues["sheet"]) and (self.progress.site.wares or not to_someone)
        yield self._reading("prices", cues["prices"] * (1 + asks) if shopping else NEVER)
        wonders = bool(line.words) and line.words[0] in _YES_OR_NO and not to_someone and line.words[1:2] != ["i"]
        yield self._reading("oracle", cues["oracle"] + 1.1 * wonders + 0.3 * (asks and not to_someone) - 0.1)
        yield self._reading("gesture", 0.55 - 0.4 * (asks or to_someone) + 0.5 * line.refuses)
