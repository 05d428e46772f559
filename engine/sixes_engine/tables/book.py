"""The rulebook's tables, with the house's values where it is silent. `docs/rules.md` says which is which."""

from sixes_engine.attributes import ADDITIONAL
from sixes_engine.tables.shape import Tables

PEOPLES = ("aeg", "mund", "hai", "ythan", "makean", "oretean", "vendjomois", "aprinian")


def _people(homeland: str, row: str, soldier: int, assassins: bool, temperament: str) -> dict[str, object]:
    points = dict(zip(ADDITIONAL, map(int, row.split()), strict=True))
    drive = max(points, key=points.__getitem__)
    return {
        "homeland": homeland, "drive": drive, "points": points,
        "soldier": soldier, "assassins": assassins, "temperament": temperament,
    }  # fmt: skip


def _row(*bonuses: int, **rest: object) -> dict[str, object]:
    return {"bonus": dict(zip(PEOPLES, bonuses, strict=True)), **rest}


def _vessels(rows: dict[str, tuple[int, int]]) -> dict[str, object]:
    return {
        name: {"people": name.split()[0], "complement": complement, "points": points}
        for name, (complement, points) in rows.items()
    }


# A people's row runs Power, Pride, Allure, Craft, Greed, Guile, Wealth, Wisdom.
_PEOPLES = {
    "aeg": _people("Aegmund", "8 7 5 4 6 1 2 3", 24, False, "huge northern raiders who never go unarmed"),
    "mund": _people("Mund", "7 8 6 3 1 2 5 4", 22, False, "a people of castles, rank and honour"),
    "hai": _people("Hai", "6 4 8 5 3 7 2 1", 18, True, "traders, honourable for as long as it is convenient"),
    "ythan": _people("Ythan", "1 2 3 8 7 4 5 6", 15, False, "makers and alchemists, fond of profit and duties"),
    "makean": _people("Makea", "7 4 2 3 8 5 6 1", 20, True, "island pirates who seldom keep their word"),
    "oretean": _people("Oretes", "3 7 4 2 6 8 5 1", 18, True, "schemers who ruin people through the courts"),
    "vendjomois": _people("Vendjome", "4 6 5 1 7 3 8 2", 18, True, "citizens of the greatest trading empire"),
    "aprinian": _people("Aprina", "1 7 5 6 4 2 3 8", 19, False, "cautious scholars with excellent rifles"),
}

_GEAR = {
    "dagger": _row(1, 1, 2, 2, 3, 3, 2, 1, kind="weapon"),
    "sword": _row(6, 7, 5, 5, 5, 6, 5, 3, kind="weapon"),
    "axe": _row(8, 5, 3, 3, 6, 3, 3, 2, kind="weapon"),
    "greatsword": _row(9, 8, 4, 3, 5, 4, 4, 2, kind="weapon"),
    "lance": _row(3, 4, 5, 3, 4, 7, 6, 3, kind="weapon"),
    "bow": _row(4, 6, 6, 4, 3, 5, 5, 3, kind="weapon"),
    "crossbow": _row(3, 5, 6, 7, 5, 6, 6, 6, kind="weapon"),
    "musket": _row(2, 3, 6, 8, 7, 7, 8, 9, kind="weapon"),
    "rifle": _row(3, 4, 7, 10, 8, 8, 9, 12, kind="weapon"),
    "shield": _row(4, 4, 2, 2, 2, 3, 3, 1, kind="protection"),
    "armour": _row(4, 6, 3, 4, 2, 4, 5, 3, kind="protection"),
    "club": _row(3, 2, 1, 1, 2, 1, 1, 1, kind="restraint"),
    "body hook": _row(3, 5, 3, 2, 3, 2, 2, 1, kind="restraint"),
    "net": _row(2, 3, 4, 5, 5, 5, 5, 1, kind="restraint"),
    "bolas": _row(1, 1, 1, 3, 6, 2, 2, 1, kind="restraint"),
    "goblin musk": _row(4, 1, 8, 5, 6, 3, 7, 2, kind="elixir"),
    "red mushroom": _row(3, 3, 2, 3, 1, 1, 1, 1, kind="elixir"),
    "aprinian soporific": _row(1, 2, 3, 6, 4, 4, 4, 6, kind="elixir"),
    "ythan distillate": _row(2, 3, 4, 8, 6, 4, 5, 4, kind="elixir"),
}

BOOK = Tables.model_validate(
    {
        "peoples": _PEOPLES,
        "specialisms": {
            "scholarship": {"people": "aprinian", "cost": 10, "attribute": "wisdom", "multiplier": 2},
            "patter": {"people": "oretean", "cost": 10, "attribute": "guile", "multiplier": 2},
            "alchemy": {"people": "ythan", "cost": 15, "attribute": "craft", "multiplier": 3},
            "magic": {"people": "mund", "cost": 30, "strangers": False},
        },
        "gear": _GEAR,
        "obstacles": {
            "garden wall": {"resistance": 2},
            "compound wall": {"resistance": 4},
            "castle wall": {"resistance": 5, "per_height": True},
            "ordinary lock": {"resistance": 10, "plus_makers_craft": True},
            "dwarven lock": {"resistance": 25},
            "silver leash": {"resistance": 10},
            "capture net": {"resistance": 30},
            "welded chains": {"resistance": 100},
            "keep gates": {"resistance": 100, "inside": 10},
            "city gates": {"resistance": 150, "inside": 20},
            "open sea": {"resistance": 12},
        },
        "armaments": {
            "catapult": _row(10, 12, 15, 20, 15, 10, 10, 5, makers=PEOPLES),
            "trebuchet": _row(15, 20, 20, 25, 20, 20, 20, 10, makers=PEOPLES),
            "cannon": _row(5, 10, 25, 40, 30, 35, 35, 40, makers=PEOPLES[2:]),
            "artillery": _row(5, 15, 35, 50, 40, 40, 40, 60, makers=("aprinian",), sold=False),
        },
        "ships": _vessels(
            {
                "aeg longship": (30, 30),
                "mund galley": (50, 50),
                "hai galley": (50, 100),
                "makean corsair": (30, 90),
                "makean man-o'-war": (100, 400),
                "oretean armed merchantman": (30, 50),
                "vendjomois man-o'-war": (80, 320),
                "aprinian frigate": (60, 480),
            }
        ),
        "fortresses": _vessels(
            {
                "aeg castle": (50, 100),
                "mund castle": (100, 300),
                "hai castle": (100, 500),
                "hai coastal fortress": (20, 120),
                "ythan fortress": (50, 500),
                "makean coastal fortress": (100, 1000),
                "oretean fortress": (100, 1000),
                "vendjomois fortress": (100, 1000),
                "vendjomois coastal fortress": (50, 500),
                "aprinian border fort": (20, 400),
                "aprinian coastal fortress": (100, 2000),
            }
        ),
        "glory": {"neither": 1, "winner": 2, "both": 3, "loser": 4, "battle": 1},
        "groups": {"two": 80, "three": 70, "four": 60, "five": 50},
        "numbers": {
            "personal_points": 64,
            "stranger_points": 100,
            "most_personal_points": 10,
            "points_per_glory": 5,
            "most_cashed_per_attribute": 5,
            "retaliation_cost": 1,
            "give_in_cost": 1,
            "back_down_cost": 1,
            "dash_cost": 1,
            "healing": 1,
            "spirit_points_per_hit": 3,
            "search_gold": 5,
            "ransom_gold_per_wealth": 1,
            "rounds_per_elephant": 25,
            "rounds_per_horse_or_camel": 10,
        },
        "options": {"temper": True, "protection_stops_a_wound": False},
    }
)
