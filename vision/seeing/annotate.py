"""Draws a reading on its picture."""

import cv2

from vision.readings import Picture, Reading

SURE_COLOUR, DOUBT_COLOUR = (160, 217, 87), (87, 200, 255)


def annotated(picture: Picture, reading: Reading) -> Picture:
    drawn = picture.copy()
    line = max(1, round(max(picture.shape) / 500))
    for die in reading.dice:
        x0, y0, x1, y1 = map(round, die.box)
        colour = DOUBT_COLOUR if die.doubt else SURE_COLOUR
        cv2.rectangle(drawn, (x0, y0), (x1, y1), colour, line)
        text = f"{die.value}{'?' * bool(die.doubt)}"
        at = (x0, max(y0 - 3 * line, 14 * line))
        for tone, weight in (((0, 0, 0), line * 3), (colour, line)):
            cv2.putText(drawn, text, at, cv2.FONT_HERSHEY_SIMPLEX, line / 2, tone, weight)
    return drawn
