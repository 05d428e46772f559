"""What a typed line has in common with a scene: whom it names, and whose words it repeats."""

from collections import Counter
from collections.abc import Sequence

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes.gm.english import subjects_in, word_set
from sixes.gm.keyless.likeness import sounds_like
from sixes.gm.keyless.line import Line
from sixes.gm.offer import Offer
from sixes.gm.prizes import parts
from sixes_engine.game.characters import Character
from sixes_engine.words import folded
from sixes_prompts.storyteller_lines import places

NEVER = -9.0
_PRONOUNS = {"he": word_set("he him his hes man"), "she": word_set("she her shes woman"), "they": word_set("them")}
_SPOKEN_OF = word_set("about of for where who if that")
_ADDRESSED_WITHIN = 8


def people_here(progress: Progress) -> list[Character]:
    friends = (each for each in progress.players if each != progress.actor)
    return [*map(progress.state.character, parts(progress)), *friends]


class Evidence:
    def __init__(self, progress: Progress, line: Line, offers: Sequence[Offer]) -> None:
        self.progress, self.line, self.cues = progress, line, line.cues
        self.offers = [each for each in offers if each.kind not in ("talk", "look")]
        self.people = people_here(progress)
        self.names = {e.id: subjects_in(f"{e.name} {e.calling} {e.people}") for e in self.people}
        named = (each.id for each in self.people if line.count(self.names[each.id]))
        self.named = sorted(named, key=lambda who: line.place_of(self.names[who]))
        self._of_people = set[str]().union(*self.names.values())
        self.sounds = sounds_like(line.subjects - self._of_people)
        self.shared = Counter(word for each in self.offers for word in subjects_in(each.label))

    def echo(self, text: str) -> float:
        """How much of this text the line repeats. A word counts for less if several offers have it."""
        words = subjects_in(text) - self._of_people
        return min(sum(0.6 / max(self.shared[word], 1) for word in words if self.line.has(word)), 1.5)

    def label(self, label: str) -> float:
        return self.echo(label) + 4 * max(self.line.nearness(label) - 0.7, 0)

    def aim(self, person: Character) -> float:
        """How likely the line is to be meant for this person."""
        progress, line = self.progress, self.line
        if self.named:
            if person.id in self.named:
                return 0.25 + 0.05 * line.count(self.names[person.id]) - 0.2 * self.named.index(person.id)
            # Someone who guards nothing may be named as a helper, or as the subject.
            rival = any(self.guarded(each) for each in self.people if each.id in self.named)
            return -0.2 if self.guarded(person) and not rival else -0.7
        if person.is_played:
            return NEVER
        last = progress.mark(marks.LAST_ADDRESSED)
        lately = last == marks.Addressed(person.id, progress.arrivals) and not progress.in_trouble
        suited = [e for e in self.people if not _PRONOUNS[e.pronouns].isdisjoint(line.words) and not e.is_played]
        pronoun = 0.15 if person in suited else -0.4 if suited else 0
        pronoun -= 0.4 * (person.people == "beast" and bool(line.speech))
        return pronoun + 0.15 * lately + 0.1 * bool(self.guarded(person)) - 0.05 * self.people.index(person) - 0.1

    def guarded(self, person: Character) -> list[Matter]:
        return [each for each in self.progress.matters if person.id in self.progress.free_ids(each.against)[:1]]

    def towards(self, scene_id: str) -> float:
        """An ending's title would give it away, so it goes by its label alone."""
        adventure = self.progress.adventure
        if not (site := adventure.scenes.get(scene_id)):
            return 0
        sorts = places()[site.setting].words if site.setting in places() else []
        keepers = (each.sheet.name for part in site.people if (each := adventure.people[part]).sheet)
        return min(self.echo(" ".join([site.id, site.place, *sorts, *keepers])), 0.7)

    def addressed_in_vain(self) -> list[str]:
        """Those who have been met, and are named as the ones to speak to or act on, but are not here."""
        state, words = self.progress.state, self.line.words[:_ADDRESSED_WITHIN]
        if self.line.opens_with("exit") or self.line.opens_with("look") or not _SPOKEN_OF.isdisjoint(words):
            return []
        met = filter(None, map(self.progress.who, self.progress.adventure.people))
        return [who for who in met if folded(state.name(who)).split()[-1] in words]
