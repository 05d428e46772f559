"""Money and goods, which change hands only as the stakes say, and towards the winner."""

from sixes_narrator.model.check.passage import Deed, Passage
from sixes_narrator.model.check.words import any_of, topics

_HANDS_OVER = any_of(r"""
    hands?(?! (?:on|in|at|of|behind|are|shake)\b); gives?; pays?; tosses; surrenders; presents; bestows
    counts?; signs? over; parts? with
    (?:press|push|drop|slip|slide|throw|pass)e?s(?=.* (?:into|to) (?:\S+ ){1,3}(?:hands?|palm|pocket))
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
_GIFT = any_of(r"""
    as a (?:parting )?(?:gift|present|token|keepsake); makes? (?:\w+ ){0,2}a (?:gift|present) of; signs? over
""")

_IDIOM = any_of(r"""
    ^ (?:no|not|nothing|way|ground|it|for|attention|heed|out (?:the )?(?:rope|line|cord))
    an? (?:\w+ )?(?:look|glance|shake|tug|pat)
""")
_BARGAINS = topics("buy price bribe hire fare half cheap")


def invented_gift(passage: Passage) -> str | None:
    brief, beat = passage.brief, passage.beat
    fault = "nothing changes hands but what is at stake"
    at_stake = topics(passage.granted) - topics(" ".join(actor.name for actor in brief.cast))
    if brief.theme == "gold" or at_stake & _MONEY:
        at_stake |= _MONEY
    robbed = brief.ending == "captured" and passage.closing
    winner_may_pay = beat.attribute == "wealth" or topics(passage.granted) & _BARGAINS
    for giving, pattern in ((True, _HANDS_OVER), (False, _TAKES)):
        for who, deed in passage.acts(pattern):
            goods = _goods(passage, deed, giving)
            # Coins on the table are how one argues in Wealth or Greed.
            if not goods or (not passage.closing and beat.attribute in ("wealth", "greed") and goods <= _MONEY):
                continue
            if not goods & at_stake and not robbed:
                return fault
            if beat.act == "end" and passage.won(who) == giving and not winner_may_pay:
                return "what is at stake goes to the winner"
    if any(not topics(deed.before + deed.after) & at_stake for deed in passage.deeds(_GIFT)):
        return fault
    return None


def _goods(passage: Passage, deed: Deed, giving: bool) -> set[str]:
    """The valuables that the deed moves. A letter or a turnip is a prop, and may be handed about freely."""
    words = f"{deed.phrase} {deed.after}" if deed.phrase.lower() in ("pay", "pays") else deed.after
    goods = topics(words) & (_MONEY | _GOODS)
    received = not giving or _TO_SOMEONE.search(words) or passage.names.within(words) or goods & _MONEY
    return goods if received and not _IDIOM.search(deed.after) else set()
