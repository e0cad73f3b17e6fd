"""Finds the desktop's own fonts, for the letters that the app's font lacks."""

import logging
import os
import re
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import platformdirs
from fontTools import unicodedata
from fontTools.ttLib import TTFont

logging.getLogger("fontTools").setLevel(logging.ERROR)

# How the files' names begin, on Linux, Windows and macOS. The first that has a letter draws it.
FOR_ANY_SCRIPT = (
    "notosans- notosanscjk segoeui nirmala msyh malgun yugoth geezapro arialhb kohinoor pingfang "
    "hiraginosansgb applesdgothic dejavusans notosanssymbols seguisym arialunicode"
)
FOR_EMOJI = ("notocoloremoji", "seguiemj", "applecoloremoji")
UNUSUAL = re.compile(
    "italic|oblique|light|thin|black|medium|semi|extra|condensed|mono|lastresort"
    + "|coloremoji" * (sys.platform == "win32")  # Kivy for Windows cannot draw their pictures
)
EMOJI = re.compile("[\U0001f000-\U0001faff☀-➿⬀-⯿⌚-⏿](?!\ufe0e)|.\ufe0f")


def folders() -> list[Path]:
    if sys.platform == "win32":
        own = platformdirs.user_data_path() / "Microsoft/Windows/Fonts"
        return [Path(os.environ["WINDIR"], "Fonts"), own]
    if sys.platform == "darwin":
        return [
            Path("/System/Library/Fonts"),
            Path("/Library/Fonts"),
            Path.home() / "Library/Fonts",
        ]
    shared = platformdirs.site_data_dir(multipath=True).split(os.pathsep)
    data = (*map(Path, shared), platformdirs.user_data_path())
    return [*(it / "fonts" for it in data), Path.home() / ".fonts"]


@cache
def _installed() -> dict[str, Path]:
    """By name, in small letters with no spaces."""
    files = (Path(at, name) for it in folders() for at, _, names in os.walk(it) for name in names)
    fonts = (it for it in sorted(files) if it.suffix.lower() in (".ttf", ".otf", ".ttc"))
    return {it.name.lower().replace(" ", ""): it for it in fonts}


@cache
def _letters(font: Path) -> frozenset[int]:
    try:
        with TTFont(font, fontNumber=0, lazy=True) as opened:
            # Numbers in place of the glyphs' names, which would take most of the time.
            opened.setGlyphOrder([*map(str, range(opened["maxp"].numGlyphs))])
            return frozenset(opened.getBestCmap() or ())
    except Exception:  # a damaged font can fail in any way, and is of no use whichever it is
        return frozenset()


def script_of(letter: str) -> str:
    """Its four-letter code."""
    return str(unicodedata.script(letter))


def _likeliest_first(sign: str, bold: bool) -> Iterator[str]:
    def is_bold(name: str) -> bool:
        return bool(re.search(r"bold|bd\.|(ui|nirmala|goth)b\.", name))

    usual = (name for name in _installed() if not UNUSUAL.search(name))
    names = sorted(usual, key=lambda it: (is_bold(it) != bold, "sans" not in it))
    if EMOJI.match(sign):
        yield from (name for name in names if name.startswith(FOR_EMOJI))
    script = unicodedata.script_name(script_of(sign[0])).lower().replace(" ", "")
    yield from (name for name in names if re.search(f"{script}[-.]", name))
    for start in FOR_ANY_SCRIPT.split():
        yield from (name for name in names if name.startswith(start))
    yield from (name for name in names if not is_bold(name))


@lru_cache(maxsize=4000)
def font_for(sign: str, bold: bool = False) -> Path | None:
    """`sign` is a letter with its marks, or an emoji with its parts."""
    fonts = (_installed()[name] for name in _likeliest_first(sign, bold))
    return next((font for font in fonts if ord(sign[0]) in _letters(font)), None)


def is_emoji_font(font: Path) -> bool:
    return font.name.lower().replace(" ", "").startswith(FOR_EMOJI)
