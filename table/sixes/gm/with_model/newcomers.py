"""Finding whom a model means, and bringing on someone new or someone who is back. It gives words, and no number."""

import re
from dataclasses import replace
from itertools import chain

from sixes.adventure.made_places import is_made, residents, settling
from sixes.adventure.open_road.atlas import position
from sixes.adventure.progress import Progress
from sixes.cast import PEOPLES, make_npc
from sixes.gm.arrival import introduce
from sixes.gm.english import subjects_in, words_of
from sixes.gm.plans import told
from sixes.gm.rivals import foils
from sixes.gm.with_model.limits import rationed
from sixes.play.run import Run
from sixes_engine import Refused
from sixes_engine.commands import Join, SetScene
from sixes_engine.game.characters import Character, Pronouns
from sixes_engine.game.temperament import traits_in
from sixes_engine.words import SILVER, folded

PURSE_AN_ACT = 3 * SILVER
MOST_PRESENT = 14
# What the prompt has a model call whoever keeps a place.
KEEPER = "the keeper"
_SHORT_NAME = re.compile(r"[^\W\d][\w'’., -]{1,45}")


def others_here(progress: Progress) -> list[Character]:
    """Everyone alive in the scene but the player whose turn it is."""
    people = map(progress.state.character, progress.state.scene.present)
    return [each for each in people if each.id != progress.actor.id and each.status != "dead"]


def meant(progress: Progress, words: str) -> Character | None:
    """Whoever here has this name, or else is all that these words say: "the dwarf", "the pirate captain"."""
    said, here = subjects_in(words), others_here(progress)

    def likeness(each: Character) -> tuple[bool, bool, int]:
        name, rest = subjects_in(each.name), subjects_in(f"{each.calling} {each.people}")
        return folded(each.name) == folded(words), bool(said & name - rest), len(said & (name | rest))

    def fits(each: Character) -> bool:
        name, rest = subjects_in(each.name), subjects_in(f"{each.calling} {each.people}")
        owned = re.search(r"['’]s\b", words)  # "Irqual's mate" is not Irqual.
        run_together = " " in words and "".join(words_of(words)).removeprefix("the") in words_of(each.name)
        return bool(said) and (said <= name | rest or (bool(name) and name <= said and not owned) or run_together)

    return max((each for each in here if likeness(each)[0] or fits(each)), key=likeness, default=None)


def elsewhere(progress: Progress, name: str) -> Character | None:
    """Someone of this name who has been met. One whom the adventure is keeping for later is refused."""
    state, said = progress.state, subjects_in(name)

    def named(full: str, calling: str) -> bool:
        own = subjects_in(full) - subjects_in(calling)
        return folded(full) == folded(name) or bool(
            own & said and said <= subjects_in(f"{full} {calling}") and full[0].isupper()
        )

    unseen = foils(state)
    for each in state.characters.values():
        if each.id not in unseen and not each.offstage and named(each.name, each.calling):
            return each
    for sheet in filter(None, (each.sheet for each in progress.adventure.people.values())):
        if named(sheet.name, sheet.calling):
            raise Refused(f"{sheet.name} is not here, and is not to be brought here")
    return None


def is_described_here(progress: Progress, person: Character) -> bool:
    """Whether the look that a model gave this place names them, so that the player takes them to be in it."""
    scene = progress.state.scene
    return is_made(scene.key) and person.status == "free" and person.name in scene.description


def whoever(run: Run, words: str, arrived: bool = False) -> str:
    """The id of whom a step is aimed at. Someone who was only scenery until now is given a sheet.

    Where the player has only just `arrived`, the model could not know the names, and means whoever keeps the place.
    """
    progress = Progress(run.state)
    if found := meant(progress, words):
        return found.id
    if not subjects_in(words):
        raise Refused(f"“{words}” names nobody: give a name")
    if folded(words) == KEEPER:
        living_here = (each for each in residents(progress, progress.site) if each in run.state.scene.present)
        keeper = next(chain(progress.free_ids(progress.site.people), living_here), "")
        return keeper or bring_on(run, "", _locals(progress), "keeper", "they")
    if told_of := from_a_passage(run, words):
        return told_of
    if away := elsewhere(progress, words):
        if is_described_here(progress, away):
            return come_back(run, away)
        raise Refused(
            f"{away.name} is {'dead' if away.status == 'dead' else 'not here, and has to be found first'}"
        )
    if keepers := arrived and progress.free_ids(progress.site.people):
        return keepers[0]
    calling = re.sub(r"^(?:an?|the) ", "", words, flags=re.I)
    name = words if words.istitle() and calling == words else f"the {calling}"
    return bring_on(run, name, _locals(progress), calling if name != words else "", "they")


def bring_on(run: Run, name: str, people: str, calling: str, pronouns: Pronouns, manner: str = "") -> str:
    """The id of this person, who is now in the scene. A newcomer lives here, and is named if need be."""
    progress, state = Progress(run.state), run.state
    name, calling = " ".join(name.split()), calling.strip().rstrip(".")[:60]
    calling = calling if re.match(r"\w+['’]s ", calling) else folded(calling)  # "Fendola's neighbour"
    if found := meant(progress, name):
        return found.id
    if len(state.scene.present) >= MOST_PRESENT:
        raise Refused("there are too many people here already")
    if told_of := from_a_passage(run, name):
        return told_of
    known = elsewhere(progress, name)
    if known and name[:1].isupper():
        return come_back(run, known)
    if " and " in name:
        raise Refused(f"“{name}” is more than one person: name one at a time")
    if name and not _SHORT_NAME.fullmatch(name):
        raise Refused("a newcomer needs a short name")
    act, taken = progress.site.act, {folded(each.name) for each in state.characters.values()}
    seed = progress.luck(f"newcomer {len(state.characters)}", 2**31)
    # Another "the guard" is given a name of their own.
    sheet = make_npc(
        people, calling, seed, taken=taken, level=1 if act < 4 else 2, name="" if folded(name) in taken else name,
        tables=state.tables,
    )  # fmt: skip
    purse = PURSE_AN_ACT * act if people != "beast" and rationed(run, "purses") else 0
    voice = replace(sheet.voice, manner=manner[:200] or sheet.voice.manner)
    # A hot head that was drawn by lot would make a brawler of someone whom the story has made gentle.
    drawn = (each for each in traits_in(voice.temperament) if each != "hot-headed")
    voice = replace(voice, temperament=", ".join(traits_in(manner) or drawn))
    run.play(Join(replace(sheet, glory=0, gear=(), purse=purse, pronouns=pronouns, voice=voice)))
    run.play(settling(progress, who := run.state.scene.present[-1]))
    return who


def passage_with(progress: Progress, name: str) -> str:
    """The passage of a matter won here that brings on this one of the adventure's people, if any.

    Someone who has not been met has to have spoken in it, and not only been spoken of.
    """
    won = (progress.words(e.win.text) for e in progress.site.matters if progress.result(e.id) == "won")
    part = _part_called(progress, name)
    sign = name if part and progress.who(part) else f"says {name}"
    return next((text for text in won if part and folded(sign) in folded(text)), "")


def _part_called(progress: Progress, name: str) -> str:
    people = progress.adventure.people.items()
    return next((part for part, each in people if each.sheet and folded(each.sheet.name) == folded(name)), "")


def from_a_passage(run: Run, name: str) -> str:
    """The id of someone whom a passage here has brought on, and who now remembers it."""
    progress = Progress(run.state)
    if not (passage := passage_with(progress, name)):
        return ""
    introduce(run, [part := _part_called(progress, name)])
    who = come_back(run, run.state.character(Progress(run.state).who(part)))
    run.play(told(progress.actor.id, passage, who))
    return who


def come_back(run: Run, known: Character) -> str:
    if known.status != "free" or known.is_played:
        raise Refused(
            f"{known.name} is {'the player' if known.is_played else known.status}, and cannot be brought on"
        )
    run.play(SetScene(replace(run.state.scene, present=(*run.state.scene.present, known.id))))
    return known.id


def _locals(progress: Progress) -> str:
    town = position(progress.state) if progress.adventure.endless else None
    about = (each.people for each in others_here(progress) if each.people in progress.state.tables.peoples)
    return town.place.people if town else next((each for each in about if each in PEOPLES), "hai")
