"""The present scene of a solo game, as a reader is told it."""

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.gm.typed_actions.intent import Road, Situation, Someone


def parts(progress: Progress) -> dict[str, str]:
    """The part that each living person of the scene plays in the adventure, by their id in the game."""
    state = progress.state
    present = [who for who in state.scene.present if not state.characters[who].is_played]
    own = {who: part for part in progress.site.people if (who := progress.who(part)) in present}
    guards = {progress.who(part): part for matter in progress.matters for part in matter.against}
    here = own | guards | {who: progress.part_of(who) for who in present if who not in own | guards}
    return {who: part for who, part in here.items() if who and state.characters[who].status != "dead"}


def _road(progress: Progress, to: str) -> Road:
    """An ending's title would give it away, so its exits go by their labels."""
    labels = progress.words(" / ".join(each.do for each in progress.site.exits if each.to == to))
    site = progress.adventure.scenes.get(to)
    return Road(to, progress.words(site.place) if site else labels, labels)


def situation_of(progress: Progress) -> Situation:
    state, actor = progress.state, progress.actor
    friends = [each for each in progress.players if each != actor]
    people = tuple(
        Someone(each.id, each.name, each.calling, each.pronouns, each.people, each.gear, each in friends)
        for each in (*(state.characters[who] for who in parts(progress)), *friends)
    )
    exits = tuple(_road(progress, to) for to in dict.fromkeys(each.to for each in progress.site.exits))
    guards = [who for matter in progress.matters for who in progress.free_ids(matter.against)[:1]]
    guards += progress.free_ids(progress.site.people[:1]) if progress.site.obstacles else ()
    last = progress.mark(marks.LAST_ADDRESSED)
    lately = [last.who] if last and last.arrival == progress.arrivals and not progress.in_trouble else []
    # With two matters open and nobody lately spoken to, "him" could be either guard.
    focus = (*lately, *(guards if len(set(guards)) == 1 else ()))
    return Situation(
        state.scene.place, state.scene.description, actor.gear, people, exits, tuple(progress.site.wares), focus
    )
