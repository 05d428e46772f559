"""Lasting things that the engine did not decide: deaths, gifts, escapes, captures, wounds and vows.

Only narration is held to the facts. A character may lie, boast and threaten.
"""

import re
from collections.abc import Callable

from sixes_narrator.brief import Actor
from sixes_narrator.model.check.passage import Deed, Passage
from sixes_narrator.model.check.words import any_of, topics

_OWN = "(?:his|her|their)"
_DIES = any_of(rf"""
    dies(?! (?:away|down|on|in {_OWN}))
    (?:is|are|lies?|falls?|drops?) (?:stone )?(?:dead|slain|killed|lifeless)(?! (?:silent|still|right|wrong|set|calm|serious|weight))
    breathes? {_OWN} last; perish(?:es)?; expires; drowns(?! (?:out|it|the)); bleeds? (?:out|to death)
    ^\s*dead\s*$; never (?:rises|breathes|moves) again
""")
_KILLS = any_of(r"""
    kills; slays; murders; beheads; strangles; (?:runs?|ran) (?=(?:\w+ ){1,3}through(?! the))
    (?:cuts?|slits?) (?=(?:\S+ ){1,3}throat); (?:breaks?|snaps?) (?=(?:\S+ ){1,3}neck)
    (?:strikes?|shoots?) (?=(?:\w+ ){1,3}dead)
""")
_REMAINS = any_of(rf"(?:{_OWN}|\w+'s) (?:corpse|dead body|lifeless \w+|last breath|dying \w+|heart stops)")
_PERSON = any_of("him; her; them; man; woman; guard; porter; sailor; bystander; servant; clerk; one of")
_LIVES = any_of(r"""
    gets? (?:up|to \w+ feet); (?:limps?|walks?|runs?|crawls?) (?:away|off|home); flees; survives?; is alive
    will live
""")

_HANDS_OVER = any_of(r"""
    hands?(?! (?:on|in|at|of|behind|are|shake)\b); gives?; pays?; tosses; surrenders; presents; bestows
    counts? out; signs? over; parts? with
    (?:press|push|drop|slip|slide|throw|pass)e?s(?=.* (?:into|to) (?:\S+ ){1,3}(?:hands?|palm|pocket|keep))
""")
_TAKES = any_of(r"""
    pockets; steals; (?:takes|snatches|lifts|cuts|seizes|keeps|claims) (?=(?:\w+ ){0,2}\w+'s)
    relieves (?=.* of)
""")
_MONEY = topics("""
    purse coin gold silver money wallet fee toll bribe payment price duty debt ransom wage fare pay fine tax
    sum tribute share cost buy sell owe rob
""")
_GOODS = topics("""
    ring jewel gem necklace brooch pearl ruby diamond emerald sword dagger axe horse mare ship deed map key
    amulet locket signet heirloom crown cloak bracelet medallion
""")
_TO_SOMEONE = any_of("over; to; into; him; her; them; as a gift; out")
_GIFT = any_of("as a (?:parting )?(?:gift|present|token|keepsake); to keep")

_ESCAPES = any_of(r"""
    flees; escapes(?! (?:him|her|them|notice)); (?:runs?|bolts?|sprints?) (?:away|off|for (?:it|\w+ life))
    makes? (?:good )?\w+ escape; takes? to \w+ heels; gets? (?:clean )?away(?! with)
    (?:vanishes|disappears) (?:into|down|over|among)
""")
_CAPTURES = any_of(r"""
    (?:is|are) (?:arrested|shackled|manacled|enslaved|chained|tied up|taken prisoner|(?:dragged|led|hauled|marched) (?:off|away))
    arrests; shackles; manacles; (?:claps?|puts?) (?:\w+ ){1,3}in (?:irons|chains)
    takes? (?:\w+ ){1,3}(?:prisoner|captive); ties (?:\w+ ){1,2}up
""")
_MAIMS = any_of(rf"""
    severs
    (?:cuts?|hacks?|lops?|bites?|slices?) off (?:\S+ ){{1,3}}(?:hand|arm|ear|finger|leg|nose|head|thumb)s?
    maims; cripples; gouges; loses (?:an?|{_OWN}) (?:\w+ )?(?:eye|hand|arm|ear|finger|leg)
    (?:breaks|snaps|shatters) (?:\S+ ){{1,3}}(?:arm|leg|wrist|jaw); for life
""")
_WOUNDS = any_of(rf"""
    stabs(?! (?:a|the|{_OWN}) (?:\w+ )?(?:finger|air|page|table|ledger|map|paper)| at); slashes
    shoots (?:him|her|them)(?! a)
    (?:draws|unsheathes|pulls) (?:out )?(?:an?|{_OWN}) (?:\w+ )?(?:sword|dagger|knife|blade|cutlass|axe|greatsword|pistol)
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


def _victims(passage: Passage) -> list[Actor | None]:
    """Who the narration kills. None is someone who is not in the cast."""
    victims: list[Actor | None] = [who for who, _ in passage.acts(_DIES) if not who.thing]
    if passage.brief.kind not in ("battle", "bombardment"):
        victims += [None for deed in passage.deeds(_DIES) if not deed.who and _PERSON.search(deed.before)]
        for deed in passage.deeds(_KILLS):
            target = " ".join(deed.after.split()[:3])
            if named := passage.names.within(target):
                victims.append(named[0])
            elif _PERSON.search(target) or re.match(_OWN, target):
                victims.append(_opponent(passage, deed))
        victims += [_owner(passage, deed) for deed in passage.deeds(_REMAINS)]
    return victims


def _opponent(passage: Passage, deed: Deed) -> Actor:
    return passage.speaker if deed.who == passage.listener else passage.listener


def _owner(passage: Passage, deed: Deed) -> Actor | None:
    pair = (passage.speaker, passage.listener)
    return next(
        iter(passage.names.within(deed.phrase)), next((a for a in pair if a.id in passage.brief.dead), None)
    )


def invented_death(passage: Passage) -> str | None:
    later = {beat.speaker for beat in passage.brief.beats[passage.index + 1 :] if beat.act != "end"}
    for victim in _victims(passage):
        if victim is None and not passage.brief.dead:
            return "nobody dies in this scene"
        if victim and (victim.id not in passage.brief.dead or victim.id in later):
            return f"{victim.name} does not die here"
    return None


def missing_death(passage: Passage) -> str | None:
    if passage.beat.act == "end" and not _victims(passage):
        return next(
            (f"{a.name} dies here" for a, _ in passage.acts(_LIVES) if a.id in passage.brief.dead), None
        )
    return None


def invented_gift(passage: Passage) -> str | None:
    """Money or goods change hands only as the stakes say, at the close, and towards the winner."""
    at_stake = topics(passage.granted)
    if passage.brief.theme == "gold" or at_stake & _MONEY:
        at_stake |= _MONEY
    for pattern in (_HANDS_OVER, _TAKES):
        for who, deed in passage.acts(pattern):
            words = f"{deed.phrase} {deed.after}" if deed.phrase.lower() in ("pay", "pays") else deed.after
            goods = topics(words) & (_MONEY | _GOODS)
            idiom = re.match(
                r" (?:no|not|nothing|way|ground|it|for|attention|heed|out (?:rope|line))\b", deed.after
            )
            aimed = (
                pattern is _TAKES
                or _TO_SOMEONE.search(words)
                or passage.names.within(words)
                or goods & _MONEY
            )
            if (
                not goods
                or idiom
                or not aimed
                or re.search(r"\b(?:an?|one) (?:\w+ )?(?:look|glance|shake|tug|pat)\b", words)
            ):
                continue
            if not passage.closing and passage.beat.attribute in ("wealth", "greed") and goods <= _MONEY:
                continue
            if not goods & at_stake and not (passage.brief.ending == "captured" and passage.closing):
                return "nothing changes hands but what is at stake"
            if passage.beat.act == "end" and passage.won(who) == (pattern is _HANDS_OVER):
                if not _is_purchase(passage):
                    return "what is at stake goes to the winner"
    if any(passage.deeds(_GIFT)) and passage.brief.theme != "item":
        return "nothing changes hands but what is at stake"
    return None


def _is_purchase(passage: Passage) -> bool:
    return (
        bool(topics(passage.granted) & topics("buy price bribe hire fare half cheap"))
        or passage.beat.attribute == "wealth"
    )


def invented_event(passage: Passage) -> str | None:
    brief, beat = passage.brief, passage.beat
    granted = topics(passage.granted)
    armed = brief.kind != "conflict" or any(
        b.act == "draw" or b.kind != "conflict" for b in brief.beats[: passage.index + 1]
    )

    def won_by(words: str) -> bool:
        return passage.closing and bool(granted & topics(words))

    def may_run(who: Actor) -> bool:
        gone = any(b.act == "leave" and b.speaker == who.id for b in brief.beats[: passage.index + 1])
        if gone or (passage.closing and brief.ending in ("fled", "escaped") and not passage.won(who)):
            return True
        leaving = brief.kind in ("escape", "assassination") or won_by("escape free away leave flee pass")
        return passage.closing and (passage.won(who) or brief.winner is None) and leaving

    events: list[tuple[re.Pattern[str], Callable[[Actor], bool], str]] = [
        (_ESCAPES, may_run, "nobody runs or escapes here"),
        (
            _CAPTURES,
            lambda _: brief.kind == "capture" and brief.ending == "captured",
            "nobody is taken prisoner here",
        ),
        (_MAIMS, lambda _: bool(brief.dead), "nobody is maimed"),
        (_WOUNDS, lambda _: armed, "no weapon is drawn here"),
        (_BLOWS, lambda _: armed or beat.attribute == "power", "it has not come to blows"),
        (
            _VOWS,
            lambda _: brief.theme == "promise" or won_by("promise swear serve marry pay join"),
            "no such vow is made",
        ),
        (_RUINS, lambda _: brief.kind in ("battle", "bombardment"), "nothing is destroyed"),
        (
            _SINKS,
            lambda who: not who.thing or (brief.ending == "sunk" and not passage.won(who)),
            "that ship is not sunk",
        ),
    ]
    for pattern, allowed, fault in events:
        if pattern is _CAPTURES and won_by("arrest capture prisoner seize sell carry chain captive"):
            continue
        if any(not allowed(who) for who, _ in passage.acts(pattern)):
            return fault
    if beat.act == "end" and any(not topics(m[0]) & granted for m in passage.declares(_SAYS_VOW)):
        return (
            None
            if brief.theme in ("promise", "gold")
            else "nothing is given or promised but what is at stake"
        )
    return None
