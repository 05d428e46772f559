"""Printing a passage at the width of the terminal."""

import shutil

from sixes.story.blocks import Block
from sixes.story.layout import lay_out
from sixes.story.passages import Passage
from sixes.transcripts.formats import terminal
from sixes_ui.cli.terminal import say

_NARROWEST, _WIDEST = 40, 130


def tell(passage: Passage) -> None:
    show(lay_out(passage, points=True))


def show(block: Block) -> None:
    width = min(max(shutil.get_terminal_size((_WIDEST, 0)).columns, _NARROWEST), _WIDEST) - 1
    if lines := terminal.draw(block, width):
        say("\n".join(lines) + "\n")
