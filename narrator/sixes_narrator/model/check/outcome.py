"""Who gives way, who prevails, and whether force is told as force."""

from sixes_narrator.model.check.passage import Passage
from sixes_narrator.model.check.words import any_of, topics

_OWN = "(?:his|her|their)"
_YIELDS = any_of(rf"""
    gives? (?:up|in|way)(?! \w+ing| on| (?:the|a|an|on|to a)\b); yields?(?! no| not); surrenders?(?! no)
    capitulates?; concedes?(?= *$| (?:defeat|to|at|with|the (?:argument|day|matter|fight))); relents?
    submits? to; backs? down; caves? in; (?:admits?|accepts?|acknowledges?) (?:{_OWN} )?defeat
    (?:is|are|stands?|lies?) (?:beaten|defeated|bested|outdone|outwitted|vanquished); (?:has|have) lost(?! \w)
    loses? the (?:argument|fight|contest|day|quarrel); begs? for (?:mercy|quarter); cries quarter
    (?:throws?|lays?) down {_OWN} (?:arms|weapons?|sword); strikes? (?:{_OWN}|its) colou?rs
    slinks? (?:away|off); in (?:defeat|surrender)
    (?:abandons?|withdraws?|drops?|gives? up) (?:{_OWN}|the) (?:claim|demand|case|argument|attempt|fight)
    ^\s*(?:beaten|defeated)\s*$
""")
# In mid-scene these may be a feint or a stumble. At the close they are how a scene shows defeat.
_GIVES_GROUND = any_of(rf"""
    (?:steps?|stands?|moves?) aside(?! (?:and|so|at|as)\b); backs? (?:away|off); retreats?; hangs? {_OWN} head
    lets? (?:him|her|them) (?:pass|through|go free); waves? (?:\w+ ){{1,3}}through; stays? down
    (?:does|do) not get up; empty-handed
""")
_SAYS_YIELD = any_of(r"""
    you win(?= *[.,!]| this); you(?: have|'ve) (?:won|beaten me|bested me)
    (?:i|we) (?:yield|surrender|submit|give (?:up|in))(?= *[.,!]| to you); (?:i|we) concede(?= *[.,!]| defeat)
    have it your (?:own )?way; (?:i am|i'm|we are) (?:beaten|defeated|outmatched)
    (?:i|we) (?:have )?los[et](?= *[.,!]); (?:i|we) withdraw (?:my|our|the) (?:claim|demand)
    the (?:day|victory) is yours
""")
_WINS = any_of(rf"""
    wins(?! (?:a|an|back|no|nothing|some)\b); (?:has|have) won(?! \w+ \w); prevails?; triumphs
    (?:is|stands?|emerges?) (?:victorious|the victor); carries the day; (?:has|gets) {_OWN} (?:own )?way
    in (?:triumph|victory); ^\s*victorious\s*$
""")
_SAYS_WON = any_of(r"""
    (?:i|we) win(?= *[.,!]); (?:i|we)(?: have|'ve) won(?= *[.,!]); you lose(?= *[.,!])
    you(?: have|'ve) lost(?= *[.,!]); victory is (?:mine|ours)
""")
_HOLDS_OUT = any_of(rf"""
    (?:stands?|holds?) (?:firm|fast|{_OWN} ground)
    refuses? to (?:budge|yield|move|give|back|pay|concede|let|stand)
    (?:does|do|will) not (?:budge|yield|give (?:way|in|up|an inch)|back down|relent)
    (?:is|remains?) (?:unmoved|unconvinced|unbeaten|undefeated); (?:bars?|blocks?) the (?:way|road|door|path)
    stays? (?:exactly )?where (?:he|she|they) (?:is|are); refuses(?= *[.,]|$)
""")
_SAYS_NEVER = any_of(r"""
    (?:i|we)(?: will|'ll| shall)? (?:never|not) (?:yield|give (?:up|in|way)|back down|surrender|budge|pay|let you)
    i won't (?:yield|give (?:up|in)|back down|budge|pay|let you)
    you (?:shall|will) (?:not|never) (?:pass|have|get); (?:the|my) answer is (?:still )?no
""")
_TALK = any_of(r"""
    says; explains; argues; persuades; convinces; reasons; points out; remarks; observes; words; argument
""")
_FORCE = topics("""
    shove punch kick strike struck hit slap cuff butt headbutt elbow knee wrestle grapple grab seize haul
    heave hurl fling throw toss trip swing swung lunge charge barge ram slam knock club thump pummel batter
    clout box jab stamp stomp twist wrench pin drag push tackle bite lift hoist pitch topple sprawl fell floor
    flatten smash crash crack drive grip squeeze clutch collar catch hook bowl dump sweep tumble leap spring
    rush flies lash swat whack smack bang bash yank tug pull bend force hammer land spin tip lock reel stagger
    duck dodge scuffle brawl fight upend bundle propel launch plant carry march weight tread pluck fist blow
    knuckle boot shoulder jaw rib throat wrist shin forehead belly stomach chin nose ear arm belt ankle scruff
    neck chest bodily headlock backhand skull teeth leg hip heel
""")


def wrong_side_yields(passage: Passage) -> str | None:
    yielding = [who for who, _ in passage.acts(_YIELDS) if not who.thing or passage.closing]
    if passage.beat.act == "end" or (passage.closing and passage.beat.attribute != "power"):
        yielding += [who for who, _ in passage.acts(_GIVES_GROUND) if passage.won(who) and _at_odds(passage)]
    # A winner who says "you win" and talks on is setting a trap, and the loser's line will spring it.
    feint = passage.won(passage.speaker) and len(" ".join(passage.speeches).split()) > 15
    if any(passage.declares(_SAYS_YIELD)) and not feint:
        yielding.append(passage.speaker)
    for who in yielding:
        if passage.beat.act in ("leave", "wave") and who.side == passage.speaker.side:
            continue
        if passage.won(who):
            return f"{who.name} wins, and may not give way"
        if passage.brief.winner is None and passage.brief.ending not in ("escaped", "abandoned"):
            return "nothing is settled, so nobody gives way"
        if not passage.closing:
            return f"{who.name} does not give way yet"
    return None


def _at_odds(passage: Passage) -> bool:
    """A winner may well step aside, when what they won was the other's going."""
    return not _GIVES_GROUND.search(passage.granted) and passage.brief.ending in (
        "beaten",
        "conceded",
        "yielded",
    )


def wrong_side_wins(passage: Passage) -> str | None:
    if not passage.closing:
        return None
    winning = [who for who, _ in passage.acts(_WINS)]
    if any(passage.declares(_SAYS_WON)):
        winning.append(passage.speaker)
    return next((f"{who.name} does not win" for who in winning if not passage.won(who)), None)


def loser_holds_out(passage: Passage) -> str | None:
    """The loser's last line may bluster, so long as it also gives way."""
    if passage.beat.act != "end" or passage.brief.winner is None or passage.won(passage.speaker):
        return None
    stubborn = [deed for who, deed in passage.acts(_HOLDS_OUT) if not passage.won(who)]
    last = stubborn[-1].phrase if stubborn else next((m[0] for m in _SAYS_NEVER.finditer(passage.text)), None)
    if last is None:
        return None
    afterwards = passage.text.rpartition(last)[2]
    turns = any_of("then; but; until; at last; for a moment; a moment; before; while; as").search(afterwards)
    if turns or _YIELDS.search(afterwards) or _GIVES_GROUND.search(afterwards):
        return None
    return f"{passage.speaker.name} loses, and must be seen to give way"


def force_told_as_talk(passage: Passage) -> str | None:
    beat = passage.beat
    brawled = any(earlier.act == "brawl" for earlier in passage.brief.beats[: passage.index])
    bodily = beat.act == "brawl" or (beat.act == "finish" and brawled and beat.kind == "conflict")
    talk = passage.speeches or _TALK.search(passage.narration)
    if bodily and talk and not _FORCE & topics(passage.narration):
        return "the quarrel has come to blows, and must be told as force"
    return None
