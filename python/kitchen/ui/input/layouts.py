"""Maps letters on common non-Latin keyboards to the QWERTY keys in the same positions."""

import unicodedata

_QWERTY = "qwertyuiop[]" "asdfghjkl;'" "zxcvbnm,./"  # fmt: skip
# A blank is a key that types no letter there.
_KEYBOARDS = {
    "Russian":    "йцукенгшщзхъ" "фывапролджэ" "ячсмитьбю ",
    "Ukrainian":  "           ї" " і        є" "          ",
    "Belarusian": "        ў   " "           " "          ",
    "Greek":      " ςερτυθιοπ  " "ασδφγηξκλ  " "ζχψωβνμ   ",
    "Hebrew":     "  קראטוןםפ  " "שדגכעיחלךף " "זסבהנמצתץ ",
    "Arabic":     "ضصثقفغعهخحجد" "شسيبلاتنمكط" "ئءؤر ىةوزظ",
    "Persian":    "           چ" "  ی      کگ" "    ذ پ   ",
    "Korean":     "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  " "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  " "ㅋㅌㅊㅍㅠㅜㅡ   ",
    "Thai":       "ๆไำพะ\u0e31\u0e35รนยบล" "ฟหกดเ\u0e49\u0e48าสวง" "ผปแอ\u0e34\u0e37ทมใฝ",
}  # fmt: skip
_PLACES = {
    letter: place
    for letters in _KEYBOARDS.values()
    for letter, place in zip(letters, _QWERTY, strict=True)
    if letter != " "
}


def latin(char: str) -> str:
    """The Latin character that a lower-case one stands for, or else itself."""
    if char in _PLACES:
        return _PLACES[char]
    if char.isdecimal():
        return str(int(char))
    # An input method can type full-width letters.
    narrow = unicodedata.normalize("NFKC", char).replace("؟", "?")
    return narrow if len(narrow) == 1 and narrow.isascii() else char


def is_foreign(char: str) -> bool:
    return char.isalpha() and not unicodedata.name(char, "").startswith("LATIN")
