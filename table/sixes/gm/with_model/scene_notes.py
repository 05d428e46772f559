"""How the present scene, and the people and places round it, are put to a model."""

import re

from sixes.adventure import made_places, marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes.gm.matters import can_try
from sixes.gm.with_model.going import on_offer
from sixes.gm.with_model.newcomers import others_here, passage_with
from sixes.story import quests
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.game.characters import Character
from sixes_engine.words import listed, money
from sixes_narrator.brief.sentences import stop
from sixes_narrator.llm.prompt import clip
from sixes_prompts.directions import direction

_MOST_PLACES = 12
_PRONOUNS = {"he": "he/him", "she": "she/her", "they": "they/them"}


def outwardly(person: Character) -> str:
    """A player's calling is their own affair."""
    what = f"{person.people.title()} {'' if person.is_pc else person.calling}".strip()
    return f"{person.name} ({_PRONOUNS[person.pronouns]}), {what}" + (", a captive" * (person.status == "captive"))


def look_of(progress: Progress, who: str) -> str:
    """It was written before play began, and may no longer be so."""
    look = progress.words(progress.person(progress.part_of(who)).look)
    return look and direction("person.look", look=look)


def place_of(progress: Progress) -> str:
    """An ending's scene is headed by its title, which is not a place."""
    return direction("place.ending") if progress.ending else progress.state.scene.place


def _unmet(progress: Progress) -> dict[str, Character]:
    """The sheets of those of the adventure's people who are not yet in the game, by their part."""
    people = progress.adventure.people.items()
    return {part: each.sheet for part, each in people if each.sheet and not progress.who(part)}


def at_hand(progress: Progress) -> list[Character]:
    """The others here, and anyone whom a passage has brought on, who joins the game when first spoken to."""
    return [*others_here(progress), *(e for e in _unmet(progress).values() if passage_with(progress, e.name))]


def kept_for_later(progress: Progress, story: str) -> list[str]:
    """The adventure's people who have not been met and places that are shut, of those that the story has named."""
    adventure = progress.adventure
    ahead = {part for at in made_places.written_routes(progress) for part in adventure.scenes[at].people}
    people = (each.name for part, each in _unmet(progress).items() if part not in ahead)
    people = (name for name in people if not passage_with(progress, name))
    places = (each.place for each in made_places.shut(progress) if not progress.mark(marks.SEEN[each.id]))
    named = (name.removeprefix("The ") for name in (*people, *places))
    return [name for name in named if name[0].isupper() and re.search(rf"\b{re.escape(name)}\b", story)]


def to_be_found(progress: Progress) -> list[str]:
    """Who is where, in the places that have been seen or that an open way leads to."""
    state, adventure, found = progress.state, progress.adventure, dict[str, str]()
    ahead, unmet = (adventure.scenes[at] for at in made_places.written_routes(progress)), _unmet(progress)
    for site in (*made_places.within_reach(progress), *ahead):
        away = (*state.scene.present, *made_places.moved_away(progress, site))
        ids = (*progress.free_ids(site.people), *made_places.residents(progress, site))
        met = (state.characters[who] for who in ids if who not in away and state.characters[who].status == "free")
        for each in (*met, *(unmet[part] for part in site.people if part in unmet)):
            found.setdefault(
                each.name, f"{each.name}, {each.calling or each.people} ({progress.words(site.place)})"
            )
    return list(found.values())


def scene_notes(progress: Progress) -> dict[str, str]:
    state, actor, quest = progress.state, progress.actor, quests.quest(progress.state)
    assert quest is not None

    def person(each: Character) -> str:
        look = clip(look_of(progress, each.id), 60) if each.id in state.scene.present else ""
        role = "Goes about with the player." * (each.id in progress.company) or "A rival for fame." * each.rival
        role = "Is helpless: asleep or tied up." * progress.is_helpless(each.id) or role
        carrying = f"Carries: {listed(each.gear)}." if each.gear else ""
        return " ".join(filter(None, [f"- {outwardly(each)}.", look, role, carrying]))

    def matter_line(matter: Matter) -> str:
        against = state.names(progress.free_ids(matter.against)) or "a thing"
        note = "matter.trouble" if matter.trouble else "" if can_try(progress, matter) else "matter.tried"
        return f'- "{progress.words(matter.want)}", against {against}. {direction(note) if note else ""}'.strip()

    found, written = on_offer(state), (each for site in progress.adventure.scenes.values() for each in site.matters)
    near = {each.target for each in found}
    places = [progress.words(each.place) for each in made_places.within_reach(progress) if each.id not in near]
    points = ", ".join(f"{each.title()} {actor.points[each]}" for each in ADDITIONAL)
    condition = "A captive. " * (actor.status == "captive") or "Hunted. " * actor.condition.hunted
    return {
        "adventure": clip(f"{stop(quest.title)} {quest.goal}", 300),
        "sheet": f"{outwardly(actor)} {actor.calling}. Carries: {listed(actor.gear) or 'nothing'}."
        f" Money: {money(actor.purse)}. Glory: {actor.glory}. Points left: {points}. {condition}{quest.time}",
        "rivals": "; ".join(
            f"{outwardly(each)}, with {each.glory} Glory"
            for each in map(state.character, state.seats)
            if each.rival
        ),
        "place": place_of(progress),
        "people": "\n".join(map(person, at_hand(progress))) or "Nobody.",
        "matters": "\n".join(map(matter_line, progress.open_matters)),
        "won": "; ".join(progress.words(each.want) for each in written if progress.result(each.id) == "won"),
        "offers": "\n".join(
            f'- "{each.label}"' + (f" ({clip(each.detail, 30)})" if each.detail else "") for each in found
        ),
        "wares": listed(f"{ware} ({money(price)})" for ware, price in progress.site.wares.items()),
        "places": "; ".join(places[:_MOST_PLACES]),
    }
