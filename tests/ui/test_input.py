"""From bytes to keys."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from kitchen.ui.input.decoder import Decoder
from kitchen.ui.input.layouts import latin
from kitchen.ui.input.repeats import Repeats


def decode(*reads, encoding="utf-8"):
    """The reads come 10 ms apart, and then the terminal is silent."""
    decoder = Decoder(encoding)
    found = [event for at, data in enumerate(reads) for event in decoder.feed(data, at / 100)]
    return [*found, *decoder.feed(b"", 99)]


def keys(*reads, **options):
    return [event.key for event in decode(*reads, **options) if isinstance(event, events.Key)]


@pytest.mark.parametrize(
    ("reads", "expected"),
    [
        ([b"\xe9", b"k\xff\xc3"], "k"),
        ([b"\xd0", b"\xbb"], "л"),
        ([b"\x1b"], "escape"),
        ([b"\x1bv"], "escape v"),
        ([b"\x1b", b"f"], "escape f"),
        ([b"\x1b\x1b[A"], "escape up"),
        ([b"\x1b", b"O"], "escape O"),
        ([b"\x1b", b"[", b"1;", b"2D"], "shift+left"),
        ([b"\x1b[?62;4cx\x1b[99999999999;1uy\x1b[55296uz"], "x y z"),
        ([b"\x1b[M !!k"], "k"),
        ([b"\x1b[200~never closed"], ""),
        ([b"\x1b[57441;2u\x1b[57358u\x1b[57442;5u"], ""),
        ([b"\x1b[107;1;107u\x1b[107;1:3u"], "k"),
        ([b"\x1b[1083::107;;1083u\x1b[1089::99;5u"], "k ctrl+c"),
        ([b"\x1b[13u\x1b[9;2u\x1b[27;65u\x1b[1;1:2B"], "enter shift+tab escape down"),
        ([b"\x1b[0;;20320:22909:19990:30028:21834u"], "你 好 世 界 啊"),
    ],
)
def test_bytes_become_the_keys_that_were_pressed(reads, expected):
    assert keys(*reads) == expected.split()


def test_a_latin_1_terminal_is_read_as_one():
    assert keys(b"\xe9", encoding="latin-1") == ["é"]


def test_a_paste_is_one_event_however_it_is_split():
    whole = b"\x1b[200~kd\x1b[Ay\x1b[201~x"
    for cut in range(len(whole)):
        paste, key = decode(whole[:cut], whole[cut:])
        assert (paste.text, key.key) == ("kd\x1b[Ay", "x")


def test_a_terminals_report_of_repeats_is_trusted_once_it_has_made_one():
    found = decode(b"\x1b[97;1;97u\x1b[97;1:2;97u\x1b[97;1:3u\x1b[97;1;97u\x1b[A")
    assert [getattr(key, "is_repeat", None) for key in found] == [None, True, False, False]


PIECES = [b"\x1b", b"\x1b[", b"<", b"48;", b"0;", b":", b"9" * 12, b"u", b"t", b"M", b"~", b"200"]


@given(st.lists(st.lists(st.sampled_from(PIECES) | st.binary(max_size=2)).map(b"".join)))
def test_no_bytes_break_the_decoder_for_the_next_key(reads):
    decoder = Decoder()
    for now, data in enumerate([*reads, b"\0", b""]):
        [*decoder.feed(data, 2 * now)]
    assert [event.key for event in decoder.feed(b"k\x1b[A", 999)] == ["k", "up"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("лнт", "kyn"),
        ("іï", "sï"),
        ("κυν", "kyn"),
        ("לטמ", "kyn"),
        ("نغى", "kyn"),
        ("ㅏㅛㅜ", "kyn"),
        ("ｋ٣", "k3"),
    ],
)
def test_a_letter_stands_for_the_key_in_its_place(typed, meant):
    assert "".join(map(latin, typed)) == meant


@pytest.mark.parametrize(
    ("gaps", "judged"),
    [
        ([0.25, 0.03, 0.03], "maybe held held"),
        ([0.66, 0.09, 0.12, 0.03], "maybe held maybe held"),
        ([0.03, 0.03], "tap held"),
        ([0.15, 0.15, 0.15], "tap tap tap"),
        ([0.4, 0.4, 0.8], "maybe tap tap"),
    ],
)
def test_a_hold_is_told_from_taps_by_its_rhythm(gaps, judged):
    repeats, found = Repeats(), []
    for at in range(len(gaps) + 1):
        found.append(repeats.judge("k", sum(gaps[:at])))
    assert found == ["tap", *judged.split()]
