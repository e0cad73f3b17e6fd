"""The camera's picture with its readings, and the state of every sensor."""

from collections.abc import Callable
from typing import Any

from kivy.graphics import Color, Rectangle
from kivy.uix.widget import Widget

from companion.rolls.camera import WHOLE, Area, Camera, Thumbnail
from companion.rolls.sensors import Sensors
from companion.ui.theme import px
from companion.ui.widgets.layout import Block
from companion.ui.widgets.pen import Pen, Rect, around
from companion.ui.widgets.textures import Pixels

SMALLEST_AREA = 0.12


class Still(Block):
    def __init__(self, thumbnail: Thumbnail | None = None) -> None:
        super().__init__(px(110))
        self._thumbnail = thumbnail
        self._pixels: Pixels | None = None

    def draw(self, thumbnail: Thumbnail, rect: Rect) -> Rect:
        """Returns where the picture lies."""
        if self._pixels is None or self._pixels.texture.size != thumbnail.size:
            self._pixels = Pixels(thumbnail.size, thumbnail.rgb, "rgb")
            self._pixels.texture.flip_vertical()
        else:
            self._pixels.show(thumbnail.rgb)
        scale = min(rect.w / thumbnail.size[0], rect.h / thumbnail.size[1])
        picture = rect.centred(thumbnail.size[0] * scale, thumbnail.size[1] * scale)
        Color(1, 1, 1)
        Rectangle(texture=self._pixels.texture, pos=picture[:2], size=picture[2:])
        return picture

    def paint(self, pen: Pen, rect: Rect) -> None:
        if self._thumbnail:
            self.draw(self._thumbnail, rect)


class Preview(Still):
    """With `tube`, it marks where to hold a mothership."""

    def __init__(self, camera: Camera, tube: bool = False) -> None:
        super().__init__()
        self.camera, self.tube = camera, tube
        self.picture = Rect(0, 0, 1, 1)
        self._shown: tuple[Thumbnail | None, str] = (None, "")

    def refresh(self) -> None:
        if self._shown[0] is not self.camera.preview or self._shown[1] != self.camera.problem:
            self.redraw()

    def spot(self, area: Area) -> Rect:
        x, y, w, h = self.picture
        left, top, right, bottom = area
        return Rect(x + left * w, y + (1 - bottom) * h, (right - left) * w, (bottom - top) * h)

    def paint(self, pen: Pen, rect: Rect) -> None:
        thumbnail, problem = self._shown = (self.camera.preview, self.camera.problem)
        pen.box(rect, "ground", 10)
        if thumbnail is None:
            text = problem or "Waiting for a throw"
            pen.text(text, rect.inset(px(12)), 17, "muted", align="center", elide=True)
            return
        self.picture = self.draw(thumbnail, rect)
        if self.camera.setup.area != WHOLE:
            pen.frame(self.spot(self.camera.setup.area), "ffffff")
        if self.tube:
            tube = self.spot(self.camera.setup.tube).inset(1)
            pen.frame(tube, "5aa9ff")
            pen.icon("rocket", tube.cut_top(px(26))[0].cut_left(px(26))[0].inset(px(3)), "5aa9ff")
        for mark in thumbnail.marks:
            box, colour = self.spot(mark.area).inset(-2), "ffc857" if mark.doubtful else "57d9a0"
            pen.frame(box, colour)
            text = mark.text + "?" * mark.doubtful
            tag = around(box.middle[0], box.y + box.h + px(13), px(12 + 10 * len(text)), px(22))
            pen.box(tag, colour, 6)
            pen.text(text, tag, 15, "0e131f", True, "center", elide=True)


class _TouchPad(Widget):
    """Tells of a drag across it: where the finger is, and whether it has just come down or left."""

    def __init__(self, rect: Rect, dragged: Callable[[Any, str], None]) -> None:
        super().__init__(pos=rect[:2], size=rect[2:], size_hint=(None, None))
        self._dragged = dragged

    def on_touch_down(self, touch: Any) -> bool:
        if inside := bool(self.collide_point(*touch.pos)):
            touch.grab(self)
            self._dragged(touch, "down")
        return inside

    def on_touch_move(self, touch: Any) -> bool:
        if own := touch.grab_current is self:
            self._dragged(touch, "moved")
        return own

    def on_touch_up(self, touch: Any) -> bool:
        if own := touch.grab_current is self:
            touch.ungrab(self)
            self._dragged(touch, "up")
        return own


class AreaPicker(Preview):
    """A drag across the picture marks an area. One too small to roll in is ignored."""

    def __init__(self, camera: Camera, pick: Callable[[Area], None]) -> None:
        super().__init__(camera, tube=True)
        self._pick = pick
        self._start = (0.0, 0.0)
        self._dragged: Area | None = None

    def _part(self, touch: Any) -> tuple[float, float]:
        x, y, w, h = self.picture
        across, down = (touch.x - x) / w, 1 - (touch.y - y) / h
        return round(min(1, max(0, across)), 3), round(min(1, max(0, down)), 3)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self.lies_on.add_widget(_TouchPad(self.rect, self._drag))

    def _drag(self, touch: Any, how: str) -> None:
        if self.camera.preview is None:
            return
        if how == "down":
            self._start = self._part(touch)
            return
        (left, right), (top, bottom) = map(sorted, zip(self._start, self._part(touch), strict=True))
        self._dragged = None if how == "up" else (left, top, right, bottom)
        self.redraw()
        if how == "up" and min(right - left, bottom - top) >= SMALLEST_AREA:
            self._pick((left, top, right, bottom))

    def paint(self, pen: Pen, rect: Rect) -> None:
        super().paint(pen, rect)
        if self.camera.preview and (suggested := self.camera.suggested_area):
            pen.frame(self.spot(suggested).inset(1), "57d9a0")
        if self._dragged:
            pen.frame(self.spot(self._dragged), "ffc857")


class SensorStates(Block):
    def __init__(self, sensors: Sensors) -> None:
        self._sensors, self._shown = sensors, sensors.statuses()
        super().__init__(px(25) * len(self._shown))

    def refresh(self) -> None:
        if self._shown != self._sensors.statuses():
            self._shown = self._sensors.statuses()
            self.redraw()

    def paint(self, pen: Pen, rect: Rect) -> None:
        height = rect.h / max(1, len(self._shown))
        for name, state, working, _ in self._shown:
            row, rect = rect.cut_top(height)
            dot, words = row.cut_left(px(26))
            pen.disc(dot.centred(px(13), px(13)), "good" if working else "bad")
            pen.text(f"{name}: {state}", words, 16, elide=True)
