"""Draws one rounded convex piece into a picture, compiled by Numba."""

import math
from collections.abc import Callable
from typing import TypeAlias, TypeVar, cast

import numba

from vision.readings import Picture
from vision.training.pieces import Finish

Vec: TypeAlias = tuple[float, float, float]
F = TypeVar("F", bound=Callable[..., object])

# Columns of the table of faces.
NORMAL, CENTRE, RIGHT, DOWN, INK, DISTANCE = 0, 3, 6, 9, 12, 15
# Rows of the table of vectors, all in the piece's own frame.
EYE, RAY, RAY_X, RAY_Y, UP, BODY, VEIN, AMBIENT, LAMPS = range(9)


def compiled(function: F) -> F:
    return cast(F, numba.njit(cache=True, fastmath=True, error_model="numpy")(function))


@compiled
def _row(table: Picture, row: int, column: int = 0) -> Vec:
    return table[row, column], table[row, column + 1], table[row, column + 2]


@compiled
def _dot(a: Vec, b: Vec) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@compiled
def _add(a: Vec, b: Vec, times: float) -> Vec:
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


@compiled
def _times(a: Vec, b: Vec) -> Vec:
    return a[0] * b[0], a[1] * b[1], a[2] * b[2]


@compiled
def _mix(a: Vec, b: Vec, share: float) -> Vec:
    return _add(_add(a, a, -share), b, share)


@compiled
def _unit(a: Vec) -> Vec:
    return _add((0.0, 0.0, 0.0), a, 1 / math.sqrt(_dot(a, a) + 1e-12))


@compiled
def _span(faces: Picture, start: Vec, ray: Vec) -> tuple[float, float, int]:
    """Where a ray enters and leaves the unrounded solid, and by which face it leaves."""
    enter, leave, last = -1e9, 1e9, 0
    for face in range(len(faces)):
        normal = _row(faces, face, NORMAL)
        slope = _dot(normal, ray)
        along = (faces[face, DISTANCE] - _dot(normal, start)) / (slope + 1e-12)
        if slope < 0:
            enter = max(enter, along)
        elif along < leave:
            leave, last = along, face
    return enter, leave, last


@compiled
def _surface(faces: Picture, point: Vec, finish: Finish) -> tuple[float, Vec, int]:
    """Distance to the rounded surface, its normal there, and the nearest face."""
    total, best, nearest, normal = 0.0, -1e9, 0, (0.0, 0.0, 0.0)
    for face in range(len(faces)):
        outward = _row(faces, face, NORMAL)
        over = _dot(outward, point) - faces[face, DISTANCE] + finish.rounding
        if over > best:
            best, nearest = over, face
        if over > 0:
            total += over * over
            normal = _add(normal, outward, over)
    gap = math.sqrt(total) - finish.rounding
    ground = math.sqrt(_dot(point, point)) - finish.sphere
    if ground > gap:
        return ground, point, nearest
    return gap, normal, nearest


@compiled
def _texel(sheets: Picture, sheet: int, x: float, y: float) -> Vec:
    edge = sheets.shape[1] - 1.001
    x, y = min(max(x, 0.0), edge), min(max(y, 0.0), edge)
    left, top = int(x), int(y)
    upper = _mix(_row(sheets[sheet, top], left), _row(sheets[sheet, top], left + 1), x - left)
    below = sheets[sheet, top + 1]
    return _mix(upper, _mix(_row(below, left), _row(below, left + 1), x - left), y - top)


@compiled
def _decal(faces: Picture, sheets: Picture, face: int, point: Vec) -> Vec:
    """Ink cover and the two slopes of the engraving."""
    offset = _add(point, _row(faces, face, CENTRE), -1.0)
    side = sheets.shape[1]
    x = (_dot(offset, _row(faces, face, RIGHT)) + 0.5) * side - 0.5
    return _texel(sheets, face, x, (_dot(offset, _row(faces, face, DOWN)) + 0.5) * side - 0.5)


@compiled
def _shade(
    faces: Picture,
    sheets: Picture,
    grain: Picture,
    vectors: Picture,
    finish: Finish,
    point: Vec,
    ray: Vec,
    behind: Vec,
) -> Vec:
    _, normal, face = _surface(faces, point, finish)
    ink, slope_x, slope_y = _decal(faces, sheets, face, point)
    smooth = _unit(normal)
    normal = _add(smooth, _row(faces, face, RIGHT), -slope_x)
    normal = _unit(_add(normal, _row(faces, face, DOWN), -slope_y))
    x = 64 + (point[0] + 0.6 * point[2]) * finish.swirl_scale * 0.45
    y = 64 + (point[1] - 0.5 * point[2]) * finish.swirl_scale * 0.45
    veined = min(1.0, max(0.0, (_texel(grain, 0, x, y)[0] + 0.3) * finish.swirl))
    body = _mix(_row(vectors, BODY), _row(vectors, VEIN), veined)
    if finish.speckle > 0:
        offset = _add(point, _row(faces, face, CENTRE), -1.0)
        zoom = 36 + finish.swirl_scale * 0.45
        x = 54 + face + _dot(offset, _row(faces, face, RIGHT)) * zoom
        _, dark, pale = _texel(grain, 0, x, 64 + _dot(offset, _row(faces, face, DOWN)) * zoom)
        body = _mix(body, (0.9, 0.9, 0.9), min(0.6, max(0.0, pale - 0.5)) * finish.speckle)
        body = _mix(body, (0.04, 0.04, 0.04), min(1.0, max(0.0, 2 * dark - 1.5)) * finish.speckle)
    upward = _dot(normal, _row(vectors, UP))
    open_sky = (0.75 + 0.25 * upward) * min(1.0, 0.85 + 0.4 * _dot(point, _row(vectors, UP)))
    light, glint = _add((0.0, 0.0, 0.0), _row(vectors, AMBIENT), open_sky), (0.0, 0.0, 0.0)
    for lamp in range(LAMPS, len(vectors), 2):
        toward, tone = _row(vectors, lamp), _row(vectors, lamp + 1)
        light = _add(light, tone, max(0.0, _dot(normal, toward)))
        facing = _dot(normal, _unit(_add(toward, ray, -1.0)))
        glint = _add(glint, tone, math.exp((facing - 1) * finish.shine) * 1.6)
    surface = _times(body, light)
    if finish.clear > 0:
        bent = _unit(_add(ray, smooth, -0.55))
        _, leave, far = _span(faces, point, bent)
        ghost = _decal(faces, sheets, far, _add(point, bent, leave))[0] * finish.ghost
        glow = 0.55 + 0.4 * abs(_dot(_row(faces, far, NORMAL), _row(vectors, UP)))
        scattered = _mix(behind, (0.5, 0.5, 0.5), 0.45 + 0.5 * veined)
        through = _mix(_add((0.04, 0.04, 0.04), scattered, glow), _row(faces, far, INK), ghost)
        surface = _mix(surface, _times(body, through), finish.clear)
    surface = _mix(surface, _times(_row(faces, face, INK), light), ink)
    sheen = (1 + _dot(normal, ray)) ** 4 * 0.35
    glint = _add(glint, _row(vectors, AMBIENT), sheen)
    return _add(surface, glint, finish.gloss * (1 + ink * (finish.ink_gloss - 1)))


@compiled
def draw(
    picture: Picture,
    owners: Picture,
    owner: int,
    bounds: tuple[int, int, int, int],
    faces: Picture,
    sheets: Picture,
    grain: Picture,
    vectors: Picture,
    finish: Finish,
) -> tuple[int, int, int, int, int]:
    """Paints the piece and marks its pixels in `owners`. Returns its box and its area."""
    eye = _row(vectors, EYE)
    x0, y0, x1, y1, area = bounds[2], bounds[3], bounds[0], bounds[1], 0
    for y in range(bounds[1], bounds[3]):
        for x in range(bounds[0], bounds[2]):
            behind = (picture[y, x, 0] + 0.0, picture[y, x, 1] + 0.0, picture[y, x, 2] + 0.0)
            total, hits = (0.0, 0.0, 0.0), 0
            for shift in (-0.25, 0.25):
                ray = _add(_row(vectors, RAY), _row(vectors, RAY_X), x + shift)
                ray = _unit(_add(ray, _row(vectors, RAY_Y), y + shift))
                along, leave, _ = _span(faces, eye, ray)
                for _step in range(20):
                    if along > leave:
                        break
                    point = _add(eye, ray, along)
                    gap = _surface(faces, point, finish)[0]
                    if gap < 0.003:
                        tone = _shade(faces, sheets, grain, vectors, finish, point, ray, behind)
                        total, hits = _add(total, tone, 0.5), hits + 1
                        break
                    along += gap
            if hits:
                total = _add(total, behind, 1 - hits / 2)
                picture[y, x, 0], picture[y, x, 1], picture[y, x, 2] = total
                owners[y, x] = owner
                x0, y0, x1, y1 = min(x0, x), min(y0, y), max(x1, x + 1), max(y1, y + 1)
                area += 1
    return x0, y0, x1, y1, area
