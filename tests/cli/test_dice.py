import json

import pytest

from companion.rehearsal.photos import photo, save_photos, save_video


def objects(out):
    return [json.loads(line) for line in out.splitlines()]


def values(reading):
    return sorted(die["value"] for die in reading["dice"])


def test_read_goes_on_past_a_bad_file(run, tmp_path):
    first, second = sorted(save_photos(tmp_path / "throws", [(1, 4), (6, 6, 2)]).iterdir())
    gone = tmp_path / "gone.jpg"
    status, out, err = run("read", first, gone, second, "--expect", 2, "--json")
    one, bad, two = objects(out)
    assert (one["file"], values(one), one["sure"]) == (str(first), [1, 4], True)
    assert {"value", "confidence", "box"} <= set(one["dice"][0])
    assert bad == {"file": str(gone), "error": "no such file or directory"}
    assert (values(two), two["sure"]) == ([2, 6, 6], False)
    assert (status, len(err.splitlines())) == (1, 1)


def test_annotated_pictures_never_overwrite_each_other(run, tmp_path):
    (picture,) = save_photos(tmp_path / "throws", [(3,)]).iterdir()
    assert run("read", picture, picture, "--annotate", tmp_path / "marked")[0] == 0
    assert len(list((tmp_path / "marked").iterdir())) == 2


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
