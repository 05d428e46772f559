"""Deaths that did not happen. Only narration is held to the facts: a character may lie and threaten."""

import re

from sixes_narrator.brief import Actor
from sixes_narrator.model.check.passage import Deed, Passage
from sixes_narrator.model.check.words import any_of

_OWN = "(?:his|her|their)"
_DIES = any_of(rf"""
    dies(?! (?:away|down|on|in {_OWN}))
    (?:is|are|lies?|falls?|drops?) (?:slain|killed|lifeless|(?:stone )?dead(?! (?:s[ite]|right|wrong|calm|weight)))
    breathes? {_OWN} last; perish(?:es)?; expires; drowns(?! (?:out|it|the)); bleeds? (?:out|to death)
    ^\s*dead\s*$; never (?:rises|breathes|moves) again
""")
_KILLS = any_of(r"""
    kills; slays; murders; beheads; strangles
    (?:runs?|ran) (?=(?:\w+ ){1,3}through(?! the (?!heart|body|chest|throat)))
    (?:cuts?|slits?) (?=(?:\S+ ){1,3}throat); (?:breaks?|snaps?) (?=(?:\S+ ){1,3}neck)
    (?:strikes?|shoots?) (?=(?:\w+ ){1,3}dead)
""")
_REMAINS = any_of(rf"""
    (?:the|{_OWN}|\w+'s) (?:corpse|dead body|lifeless \w+|last breath|dying \w+|heart stops)
""")
_PERSON = any_of("him; her; them; man; woman; guard; porter; sailor; bystander; servant; clerk; one of")
_LIVES = any_of(r"""
    gets? (?:up|to \w+ feet); (?:limps?|walks?|runs?|crawls?) (?:away|off|home); flees; survives?; is alive
    will live
""")


def _victims(passage: Passage) -> list[Actor | None]:
    """Who the narration kills. None is someone who is not in the cast."""
    victims: list[Actor | None] = [who for who, _ in passage.acts(_DIES) if not who.thing]
    if passage.brief.kind not in ("battle", "bombardment"):
        victims += [None for deed in passage.deeds(_DIES) if not deed.who and _is_mortal(deed)]
        for deed in passage.deeds(_KILLS):
            target = " ".join(deed.after.split()[:3])
            if named := passage.names.within(target):
                victims.append(named[0])
            elif _PERSON.search(target) or re.match(_OWN, target):
                victims.append(_opponent(passage, deed))
        victims += [_owner(passage, deed) for deed in passage.deeds(_REMAINS)]
    return victims


def _is_mortal(deed: Deed) -> bool:
    """Laughter and candles die too."""
    return bool(_PERSON.search(deed.before) or re.search("breath|blee|slain|killed", deed.phrase))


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
        return next((f"{a.name} dies here" for a, _ in passage.acts(_LIVES) if a.id in passage.brief.dead), None)
    return None
