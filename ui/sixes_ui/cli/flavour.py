"""`sixes flavour`."""

import secrets
from argparse import Namespace
from contextlib import suppress

from sixes.storage.home import data_home
from sixes.story.wording import curly
from sixes_engine.refusal import check_range
from sixes_narrator.storyteller.read_aloud import flavour as passage
from sixes_ui.cli.terminal import say

MOST_PASSAGES = 100
_DETAILS = ("about", "mood", "people", "calling", "pronouns", "winner", "loser", "attribute")


def flavour(options: Namespace) -> None:
    check_range("The count", options.count, 1, MOST_PASSAGES)
    first = _next_seeds(options.count) if options.seed is None else options.seed
    subject, details = " ".join(options.subject), {name: getattr(options, name) for name in _DETAILS}
    seeds = range(first, first + options.count)
    say("\n\n".join(curly(passage(options.kind, subject, seed, **details)) for seed in seeds))


def _next_seeds(count: int) -> int:
    """The first of `count` seeds that follow on from the last call's, since only a run of seeds never repeats.

    Where the place cannot be kept, a random one does nearly as well.
    """
    kept, seed = data_home() / "flavour-seed", secrets.randbelow(10**9)
    with suppress(OSError, ValueError):
        seed = int(kept.read_bytes())
    with suppress(OSError):
        kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        kept.write_bytes(b"%d" % (seed + count))
    return seed
