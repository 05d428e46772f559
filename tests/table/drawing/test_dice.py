from sixes.drawing.dice import dice
from sixes_engine.dice import sixes_in


def test_made_sixes_are_boxed_with_their_dice():
    boxed = dice((6, 6, 4, 3, 2, 1), sixes_in((6, 6, 4, 3, 2, 1), making=True))
    assert '<b class="six made"><i class="die d4"></i><i class="die d2"></i></b>' in boxed
    assert (boxed.count('class="six"'), boxed.count('class="die')) == (2, 6)
    assert 'aria-label="6 6 4+2 3 1"' in boxed
