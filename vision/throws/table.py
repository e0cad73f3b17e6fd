"""The picture of the table before the throw, and what each frame adds to it."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from vision.readings import Box, Picture
from vision.throws.boxes import grown, middle, pixels, scaled, width
from vision.throws.motion import REST_SECONDS, Glance, Noise, detail_of, thumbnail
from vision.throws.shake import UNMOVED, Landmarks, drift, steadied
from vision.throws.shots import Shot

HALO = 4  # by how many of a thumbnail's pixels a change spreads beyond its cause
RIM = 2
FAR_DRIFT = 0.03  # of the picture: beyond it too much of the view is new


class Changes(NamedTuple):
    """Masks of what differs from the table as last read, the last frame, and a rest ago."""

    unread: Picture
    step: Picture
    creep: Picture


def _hues(small: Picture) -> Picture:
    lifted = small.astype(np.float32) + 20
    shares: Picture = lifted / lifted.sum(axis=2, keepdims=True)
    return shares


class Table:
    """Keeps two pictures: the bare table, with no thrown dice or hands, and what was last read."""

    def __init__(self, frame: Picture, at: float) -> None:
        self.bare = Shot(frame.copy(), at)
        self.now = Shot(frame, at)
        self._small = thumbnail(frame)
        self.shape: tuple[int, ...] = self._small.shape[:2]
        self.scale = len(frame) / len(self._small)  # a thumbnail's pixel, in the frame's
        self.rim = RIM  # how much of the thumbnail's edge the camera's shake may hide
        self._glance = self._bare = self._read = Glance(detail_of(self._small))
        self._landmarks: Landmarks | None = None
        self._pose = UNMOVED
        self._noise = Noise()
        self._recent = deque([(self.now, self._glance)])
        self._doubted = self.blank()
        self._quiet_since = at

    def blank(self) -> Picture:
        return np.zeros(self.shape, np.uint8)

    def within(self, box: Box) -> tuple[slice, slice]:
        """Indexes a mask by a box of the frame."""
        return pixels(scaled(box, 1 / self.scale))

    def depths(self, points: Picture) -> Picture:
        """How far each point of the thumbnail is from its edge."""
        xs, ys = points.reshape(-1, 2).T
        down, across = self.shape
        depths: Picture = np.minimum(np.minimum(xs, across - 1 - xs), np.minimum(ys, down - 1 - ys))
        return depths

    @property
    def drifted(self) -> bool:
        return self.rim - RIM > FAR_DRIFT * max(self.shape)

    @property
    def earlier(self) -> list[Shot]:
        """The frames from a rest ago and from half as long."""
        return [self._recent[at][0] for at in {0, (len(self._recent) - 1) // 2}]

    def see(self, frame: Picture, small: Picture, at: float) -> Changes | None:
        """Takes the next frame and its thumbnail. None means that all is as it was."""
        last_shot, last = self._recent[-1]
        self._small = small
        unread = self._steady(detail_of(small))
        self._noise.measure(last, self._glance, at - last_shot.at)
        pose = self._pose if self._pose is UNMOVED else self._pose * (1, 1, self.scale)
        self.now = Shot(frame, at, pose)
        self._recent.append((self.now, self._glance))
        while len(self._recent) > 2 and at - self._recent[1][0].at >= REST_SECONDS:
            self._recent.popleft()
        if cv2.countNonZero(unread := cv2.max(unread, self._doubted)) > 1:
            self._quiet_since = at
        elif last_shot.at - self._quiet_since >= REST_SECONDS:
            return None
        return Changes(unread, self._unlike(last), self._unlike(self._recent[0][1]))

    def _unlike(self, other: Glance) -> Picture:
        mask = self._glance.unlike(other, self._noise.least_change)
        rim = self.rim
        mask[:rim] = mask[-rim:] = mask[:, :rim] = mask[:, -rim:] = 0
        return mask

    def _steady(self, detail: Picture) -> Picture:
        """Moves the pose if that explains much of what is unread. Returns what still is."""
        self._glance = Glance(steadied(detail, self._pose))
        unread = self._unlike(self._read)
        _, _, across, down = cv2.boundingRect(unread)
        if max(across / self.shape[1], down / self.shape[0]) < 0.4:
            return unread
        self._landmarks = self._landmarks or Landmarks(self._bare.detail)
        pose = self._landmarks.pose_in(detail, self._pose)
        if pose is None or drift(pose - self._pose + UNMOVED, self.shape) < 0.5:
            return unread
        before = self._glance, self.rim
        self._glance, self.rim = (
            Glance(steadied(detail, pose)),
            RIM + round(drift(pose, self.shape)),
        )
        left = self._unlike(self._read)
        if self.rim < min(self.shape) / 3 and cv2.countNonZero(left) < cv2.countNonZero(unread):
            self._pose = pose
            return left
        self._glance, self.rim = before
        return unread

    def strange(self) -> Picture:
        """A mask of what the bare table does not show."""
        return cv2.max(self._unlike(self._bare), self._doubted)

    def busier(self, box: Box) -> bool:
        """Whether a spot has more detail than the bare table: something came, and did not go."""
        now, bare = (it.detail[self.within(box)] for it in (self._glance, self._bare))
        return bool(now.size and now.std() > bare.std())

    def doubt(self, box: Box) -> None:
        """Has a spot read again, for a change too fine for a thumbnail."""
        self._doubted[self.within(grown(box, -0.15 * width(box)))] = 255

    def mark_read(self, mask: Picture) -> None:
        self._read = self._read.patched(self._glance, mask)
        self._doubted[mask > 0] = 0

    def without(self, mask: Picture, dice: Iterable[Box]) -> Picture:
        """The mask, cleared of these dice and their shadows."""
        mask = mask.copy()
        for box in dice:
            mask[self.within(grown(box, 0.45 * width(box) + HALO * self.scale))] = 0
        return mask

    def adopt(self, mask: Picture) -> None:
        """Takes what lies in the mask for part of the bare table."""
        if cv2.countNonZero(mask):
            self._bare, self._landmarks = self._bare.patched(self._glance, mask), None
            frame = steadied(self.now.frame, self.now.pose)
            large = cv2.resize(mask, frame.shape[1::-1], interpolation=cv2.INTER_NEAREST)
            cv2.copyTo(frame, large, self.bare.frame)

    def touched(self, boxes: Iterable[Box], dice: Iterable[Box]) -> bool:
        """Whether something that is no die, no shadow and not the table lies against a box."""
        shift = _hues(steadied(self._small, self._pose)) - _hues(thumbnail(self.bare.frame))
        foreign = np.abs(shift - np.median(shift[::4, ::4], axis=(0, 1))).sum(axis=2) > 0.12
        for die in dice:
            foreign[self.within(grown(die, 0.25 * width(die)))] = False
        return any(foreign[self.within(grown(it, 0.8 * width(it)))].mean() > 0.15 for it in boxes)

    def place_of(self, box: Box) -> str:
        """Where a box is, as the preview shows it."""
        spot = middle(box) / self.scale
        down = ("top", "", "bottom")[min(2, int(3 * spot.imag / self.shape[0]))]
        across = ("left", "", "right")[min(2, int(3 * spot.real / self.shape[1]))]
        if down and across:
            return f"in the {down} {across} corner"
        return f"at the {down or across} edge" if down or across else "in the middle"
