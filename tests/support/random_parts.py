"""The people, dice and stakes that random play is made from."""

from dataclasses import replace

from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES
from sixes_engine.creation import as_written
from sixes_engine.game.stakes import Effect, Stake, Stakes
from sixes_engine.words import fresh_id

PLACES = ("The dock at Port Ergan", "An inn at Thieron", "The road to Korismund", "The market of Ap-Ythan")
HOUSE_RULES = (
    {},
    {"options": {"protection_stops_a_wound": True}},
    {"gear": {"boathook": {"kind": "weapon", "bonus": 3}}, "numbers": {"healing": 2}},
    {"groups": {"two": 100}, "glory": {"neither": 2}, "numbers": {"retaliation_cost": 2}},
)
_STARTS = (
    "Ar",
    "Bel",
    "Cor",
    "Dun",
    "Es",
    "Fal",
    "Gor",
    "Hal",
    "Is",
    "Jor",
    "Kel",
    "Lor",
    "Mar",
    "Nol",
    "Os",
    "Tal",
)
_ENDS = ("ain", "dric", "ea", "gan", "ia", "mond", "ric", "tha", "us", "wen")


def one(rng, things):
    """One of `things`, or a name that the engine will not know."""
    return rng.choice(list(things) or ["nobody"])


def some(rng, things, least, most):
    things = list(things)
    return tuple(rng.sample(things, min(len(things), rng.randint(least, most))))


def dice(rng, count):
    """Mostly None, for seeded dice. Typed ones lean to sets, since the rarest rules hang on those."""
    if rng.random() < 0.75:
        return None
    face, loading = rng.randint(1, 6), rng.choice((0, 0.5, 0.85))
    return tuple(face if rng.random() < loading else rng.randint(1, 6) for _ in range(count))


def newcomer(rng, state, role):
    people = rng.choice([*state.tables.peoples, "stranger", *(["dwarf", "beast"] if role == "npc" else [])])
    full = {attribute: rng.randint(1, 12) for attribute in ATTRIBUTES}
    if rng.random() < 0.15:
        full[rng.choice(ADDITIONAL)] = 0
    if role == "pc" and rng.random() < 0.5:
        full["constitution"] = 2  # Frail equals are who must throw for their lives.
    drive = rng.choice(ADDITIONAL) if people in ("stranger", "dwarf") else None
    magic = ("magic",) if people in ("mund", "hai") and rng.random() < 0.6 else ()
    name = rng.choice(_STARTS) + rng.choice(_ENDS)
    while any(sheet.name == name for sheet in state.characters.values()):
        name += rng.choice(_ENDS)
    sheet = as_written(name, role, people, full, drive, magic, state.tables)
    gear, pronouns = some(rng, state.tables.gear, 0, 3), rng.choice(("he", "she", "they"))
    return replace(sheet, id=fresh_id(name, state.ids), gear=gear, pronouns=pronouns)


def effect(rng, state):
    carried = [item for sheet in state.characters.values() if sheet.status == "free" for item in sheet.gear]
    return rng.choice(
        (
            Effect("gold", weights=rng.randint(1, 800)),
            Effect("gold", weights=rng.randint(1, 80)),
            Effect("item", rng.choice(carried or ["lantern"])),
            Effect("passage", "a berth to Utan"),
            Effect("secret", "The harbour chain is rusted through."),
            Effect("promise", "to speak to the harbourmaster"),
            Effect("freedom"),
            Effect("captive"),
        )
    )


def stakes(rng, state):
    by, against = (
        Stake(words, tuple(effect(rng, state) for _ in range(rng.choice((0, 0, 1, 1, 2)))))
        for words in ("to have the last word", "to be left in peace")
    )
    return Stakes(by, against)
