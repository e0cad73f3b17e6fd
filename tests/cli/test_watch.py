import json

import pytest

from companion.rehearsal.photos import photo, save_video


def objects(out):
    return [json.loads(line) for line in out.splitlines()]


def values(reading):
    return sorted(die["value"] for die in reading["dice"])


def test_watch_reports_each_throw_once(run, tmp_path):
    pictures = [photo(()), photo((2, 3)), photo(()), photo((6, 5), seed=1)]
    video = save_video(tmp_path / "throws.avi", [it for it in pictures for _ in range(20)])
    first, second = objects(run("watch", video, "--json")[1])
    assert (values(first), values(second)) == ([2, 3], [5, 6])
    assert 20 <= first["frame"] <= 30
    assert 60 <= second["frame"] <= 70


@pytest.mark.parametrize(
    ("name", "why"), [("gone.mp4", "no such file"), ("text.mp4", "not a video")]
)
def test_watch_names_what_is_wrong(run, tmp_path, name, why):
    (tmp_path / "text.mp4").write_text("no video")
    status, out, err = run("watch", tmp_path / name)
    assert (status, out) == (1, "")
    assert why in err
