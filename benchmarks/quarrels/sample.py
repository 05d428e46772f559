"""Print quarrels from keyless solo games, each with its scene and result, for someone to read and label.

    python -m benchmarks.quarrels.sample FIRST_SEED [COUNT]

Each is from a game of its own. The adventures and the ready-made PCs take turns, and the quarrel is picked by lot
from the player's contests with people, retaliations too.
"""

import argparse
import random
from itertools import takewhile

from sixes.adventure.schema import Adventure
from sixes.cast import ready_made
from sixes.gm.autoplay import autoplay
from sixes.play.library import Library
from sixes.play.starts import adventures, solo_opening
from sixes.story.layout import lay_out
from sixes.story.passages import Bout, Moment, Opening, Passage, latest
from sixes.transcripts.formats.paragraphs import paragraphs
from sixes_engine.game.characters import Character
from sixes_engine.view import PLAYERS

_MOVES = 110


def quarrel(adventure: Adventure, pc: Character, seed: int) -> list[Passage]:
    """The scene's opening, all that was contested in it up to the quarrel, and what is read next."""
    game = Library(saved=False).start("Sample", [("play", solo_opening(adventure, [pc], 2, seed))])
    game.commit([plan for plan, _ in autoplay(game.state, _MOVES)])
    told = [each for each in latest(game.view(PLAYERS)) if not (isinstance(each, Bout) and each.offstage)]
    places = [
        at
        for at, e in enumerate(told)
        if isinstance(e, Bout) and e.record.throws and e.record.terms.against.members
    ]
    at = random.Random(seed).choice(places)
    opened = max(place for place in range(at) if isinstance(told[place], Opening))
    after = takewhile(lambda each: isinstance(each, Moment), told[at + 1 : at + 2])
    return [*told[opened : at + 1], *after]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("first_seed", type=int)
    parser.add_argument("count", type=int, nargs="?", default=60)
    options, books, pcs = parser.parse_args(), adventures(), ready_made()
    for number in range(options.count):
        adventure, seed = books[number % len(books)], options.first_seed + number
        passages = quarrel(adventure, pcs[number % len(pcs)].character, seed)
        judged = [each for each in passages if isinstance(each, Bout)][-1]
        print(f"\n===== {number + 1}: {adventure.id}, seed {seed}")
        for passage in passages:
            print("----- The quarrel to judge:\n" * (passage is judged), end="")
            print("\n".join(each.labelled for each in paragraphs(lay_out(passage, with_dice=False))))


if __name__ == "__main__":
    main()
