"""Other lasting things that the engine did not decide: escapes, captures, wounds, vows and wrecks."""

from sixes_narrator.brief import Actor
from sixes_narrator.model.check.passage import Passage
from sixes_narrator.model.check.words import any_of, stem, topics, words_of

_OWN = "(?:his|her|their)"
_ESCAPES = any_of(r"""
    flees; escapes(?! (?:him|her|them|notice)); (?:runs?|bolts?|sprints?) (?:away|off|for (?:it|\w+ life))
    makes? (?:good )?\w+ escape; takes? to \w+ heels; slips? (?:off|away) (?:into|through|among)
    (?:breaks?|wriggles?) free and; (?:is|are) (?:\w+ )?at (?:liberty|large)
    (?:is|are) (?:\w+ )?(?:miles|leagues) (?:away|from); gets? (?:clean )?away(?! with)
    (?:vanishes|disappears) (?:into|down|over|among)
""")
_CAPTURES = any_of(r"""
    (?:is|are) (?:arrested|shackled|manacled|enslaved|chained|tied up|taken prisoner)
    (?:is|are) (?:dragged|led|hauled|marched) (?:off|away); arrests; shackles; manacles
    (?:claps?|puts?) (?:\w+ ){1,3}in (?:irons|chains); takes? (?:\w+ ){1,3}(?:prisoner|captive)
    ties (?:\w+ ){1,2}up
""")
_MAIMS = any_of(rf"""
    severs; (?:cut|hack|lop|bite|slice)s? off (?:\S+ ){{1,3}}(?:hand|arm|ear|finger|leg|nose|head)s?; maims
    cripples; gouges; loses (?:an?|{_OWN}) (?:\w+ )?(?:eye|hand|arm|ear|finger|leg)
    (?:breaks|snaps|shatters) (?:\S+ ){{1,3}}(?:arm|leg|wrist|jaw); for life
""")
_WOUNDS = any_of(rf"""
    stabs(?! (?:a|the|{_OWN}) (?:\w+ )?(?:finger|air|page|table|ledger|map|paper)| at); slashes
    shoots (?:him|her|them)(?! a)
    (?:draws|unsheathes) (?:an?|{_OWN}) (?:\w+ )?(?:\w*sword|dagger|knife|blade|cutlass|axe|pistol)
""")
_BLOWS = any_of(r"""
    punches; headbutts; (?:kicks|slaps|strikes|hits|tackles|throttles) (?:him|her|them)
    knocks (?:\w+ ){1,2}(?:down|flat|senseless|cold)
""")
_VOWS = any_of(r"""
    (?:swears?|vows?|pledges?) (?:\w+ ){0,2}(?:to serve|fealty|allegiance|loyalty|service)
    (?:promises?|agrees?|swears?) to (?:marry|serve|pay|join); marries
    (?:is|are) (?:betrothed|banished|exiled)
""")
_RUINS = any_of(r"""
    burns? (?:down|to the (?:ground|waterline)); sets? (?:fire to the|the \w+ (?:alight|ablaze))
""")
_SINKS = any_of(r"""
    sinks(?! (?:to|into|onto|on|down|back|lower|a|an|his|her|their)\b); founders; goes to the bottom
""")
_SAYS_VOW = any_of(r"""
    (?:i|we)(?: will|'ll| shall) (?:serve you|marry you|be your \w+)
    (?:i|we) (?:swear|pledge|vow) (?:to serve|my (?:sword|life|service))
    take my (?:\w+ )?(?:purse|sword|horse|ring|ship|gold); my (?:purse|sword|horse|ring|ship|gold) is yours
""")


def invented_escape(passage: Passage) -> str | None:
    if all(_may_run(passage, who) for who, _ in passage.acts(_ESCAPES)):
        return None
    return "nobody runs or escapes here"


def _may_run(passage: Passage, who: Actor) -> bool:
    brief = passage.brief
    if any(beat.act == "leave" and beat.speaker == who.id for beat in brief.beats[: passage.index + 1]):
        return True
    if not passage.closing:
        return False
    if not passage.won(who):
        return brief.ending in ("fled", "escaped") or _won_by(passage, "leave away off out rid")
    return brief.kind in ("escape", "assassination") or _won_by(passage, "escape free away leave flee pass")


def _won_by(passage: Passage, words: str) -> bool:
    """Whether the scene is closing, and what was won is put in any of these words."""
    granted = {stem(word) for word in words_of(passage.granted)}
    return passage.closing and any(stem(word) in granted for word in words.split())


def invented_event(passage: Passage) -> str | None:
    brief, beat = passage.brief, passage.beat
    so_far = brief.beats[: passage.index + 1]
    armed = any(earlier.act == "draw" or earlier.kind != "conflict" for earlier in so_far)
    taken = brief.ending == "captured" or _won_by(passage, "arrest capture prisoner seize sell carry chain captive")
    sworn = brief.theme in ("promise", "gold") or _won_by(passage, "promise swear serve marry join")
    for pattern, allowed, fault in (
        (_CAPTURES, taken, "nobody is taken prisoner here"),
        (_MAIMS, brief.dead, "nobody is maimed"),
        (_WOUNDS, armed, "no weapon is drawn here"),
        (_BLOWS, armed or beat.attribute == "power", "it has not come to blows"),
        (_VOWS, sworn, "no such vow is made"),
        (_RUINS, brief.kind in ("battle", "bombardment"), "nothing is destroyed"),
    ):
        if not allowed and any(passage.acts(pattern)):
            return fault
    for who, _ in passage.acts(_SINKS):
        if who.thing and (brief.ending != "sunk" or passage.won(who)):
            return f"{who.name} is not sunk"
    if beat.act == "end" and brief.theme not in ("promise", "gold"):
        offers = (topics(offer[0]) for offer in passage.declares(_SAYS_VOW))
        if any(not offer & topics(passage.granted) for offer in offers):
            return "nothing is given or promised but what is at stake"
    return None
