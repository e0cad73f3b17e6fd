"""What the networks' outputs mean, shared by the reader and its training."""

from enum import IntEnum

BALL_COLOURS = ("black", "blue", "yellow", "red")

NOTHING = 0
PIPS = 1  # PIPS + n - 1 is n pips
DIGITS = 7  # DIGITS + n is the numeral n
BLANK = 17
SYMBOL = 18
BALLS = 19  # BALLS + an index into BALL_COLOURS
FACE_COUNT = 23


class Shape(IntEnum):
    NONE = 0
    CUBE = 1
    D10 = 2  # or a d8: from above they differ too little to matter
    OTHER = 3
    BALL = 4


FACES = slice(0, FACE_COUNT)
SHAPES = slice(FACE_COUNT, FACE_COUNT + len(Shape))
FROSTED = SHAPES.stop
COCKED = FROSTED + 1
OUTPUT_COUNT = COCKED + 1

FINDER_STRIDE = 8
FINDER_UNIT = 24.0  # the finder gives sizes as logarithms of this many pixels
