from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from kitchen.text.canvas import Canvas
from kitchen.text.lines import clip, fold

TEXT = st.text("ab 服务é\u0301\x1b🍜", max_size=8)


@given(st.lists(st.tuples(st.integers(-4, 12), st.integers(-3, 8), TEXT), max_size=6))
def test_wide_characters_never_bend_a_row(strokes):
    canvas = Canvas(10, 1)
    for left, x, text in strokes:
        canvas.region(left, 0, 5, 1).put(x, 0, text)
    row = "".join(canvas.chars[0])
    assert cell_len(row) == 10
    assert "\x1b" not in row


@given(TEXT, st.integers(1, 9))
def test_clipped_text_fits(text, width):
    assert cell_len(clip(text.replace("\x1b", ""), width)) <= width


def test_a_styled_line_folds_between_words_and_keeps_each_words_ink():
    line = [("Tips   ", "muted"), ("$12 for Ana", "good")]
    assert fold(line, 18) == [line]
    assert fold(line, 10) == [
        [("Tips", "muted"), ("  ", "muted"), ("$12", "good")],
        [("for", "good"), (" ", "good"), ("Ana", "good")],
    ]
