"""A phone as the dice camera. Chromium's camera is a rendered film."""

import ssl
from datetime import UTC, datetime, timedelta

import cv2
import httpx
import pytest

from companion.rolls.camera.feed import HIDDEN, PHONE
from companion.web import camera
from companion.web.certificate import certificate
from tests.support.photos import photo
from tests.support.playing import new_match, play
from tests.support.rooms.kinds import easy_set
from tests.support.rooms.script import RATE
from tests.support.web.browser import TABLET, BrowserHand, chromium
from tests.support.web.hands import until
from tests.support.web.hosts import HttpHand, ThreadHost
from tests.support.web.matches import seated

THROWS = [[3, 5], [1, 6], [1, 6], [2, 2]]
HIDE = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"))"""


@pytest.fixture
def host(data_folder):
    with ThreadHost(data_folder, new_match("pad", 2, dice="d6")) as running:
        running.do(lambda: running.host.use_camera(PHONE))
        yield running


def rolls(host):
    return [sorted(it.move.values["dice"]) for it in host.look()[0].played]


def film(path, throws=THROWS):
    """Chromium plays it in a loop, so its last picture stays for two minutes."""
    script = easy_set()
    script.wait(3)
    for values in throws:
        script.throw(values)
        script.wait(2.5)
        if values is not throws[-1]:
            script.pick_up()
            script.withdraw()
            script.wait(0.5)
    frames = [cv2.imencode(".jpg", script.picture(it))[1].tobytes() for it in script.moments]
    path.write_bytes(b"".join(frames) + frames[-1] * 120 * RATE)
    fake = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
    return chromium(*fake, f"--use-file-for-fake-video-capture={path}", whole=True)


def test_a_film_gets_its_throws_into_the_match_once_each_and_right(host, tmp_path):
    with film(tmp_path / "throws.mjpeg") as it:
        phone = BrowserHand(it, host.links.photographs)
        with phone.tab.expect_event("requestfailed") as warning:
            phone.tab.get_by_text("Open the live camera").last.click()
        assert warning.value.failure == "net::ERR_CERT_AUTHORITY_INVALID"
        phone.tab.click("#details-button")
        phone.tab.click("#proceed-link")
        phone.wait_for("2 + 2")
        phone.tab.wait_for_timeout(1000)
        assert rolls(host) == THROWS

        view = phone.tab.locator("video").bounding_box()
        phone.tab.mouse.move(view["x"] + view["width"] / 2, view["y"] + view["height"] / 4)
        phone.tab.mouse.down()
        phone.tab.mouse.move(view["x"] + view["width"] + 4, view["y"] + view["height"] + 4)
        phone.tab.mouse.up()
        phone.wait_for("Watch the whole picture")
        assert host.host.feed.report.area == (0.5, 0.25, 1, 1)

        table = BrowserHand(it, host.links.table, ignore_https_errors=True).connected()
        phone.tab.evaluate(HIDE)
        table.wait_for(HIDDEN)
        assert (rolls(host), phone.errors) == (THROWS, [])


def test_a_tablet_reads_the_dice_with_its_own_camera_and_marks_where_they_land(host, tmp_path):
    host.do(lambda: host.host.use_camera(None))
    with film(tmp_path / "throw.mjpeg", THROWS[:1]) as browser:
        (tablet,) = seated(browser, host.links, ["table"], TABLET)
        tablet.tap("Menu", "Settings", "Camera", "This device", "Back", "Back", "Back")
        tablet.wait_for("Rolled 8")
        assert rolls(host) == THROWS[:1]

        tablet.tap("Menu", "Settings", "Camera")
        picture = tablet.tab.locator("[data-drag] image").bounding_box()
        left, top, width, height = (picture[it] for it in ("x", "y", "width", "height"))
        tablet.tab.mouse.move(left + width / 2, top + height / 4)
        tablet.tab.mouse.down()
        tablet.tab.mouse.move(left + width * 0.9, top + height * 0.75)
        assert tablet.tab.locator(".marking").is_visible()
        tablet.tab.mouse.up()
        area = until(lambda: host.host.settings["camera_area"])
        assert area == pytest.approx((0.5, 0.25, 0.9, 0.75), abs=0.01)

        tablet.look().tap("Off")
        # The frame that is on its way is finished first.
        until(lambda: tablet.tab.evaluate("document.querySelector('video').srcObject === null"))
        assert not tablet.errors


def test_without_https_each_photograph_is_one_roll(host, tmp_path):
    cv2.imwrite(tmp_path / "roll.png", photo((4, 6)))
    (tmp_path / "notes.jpg").write_text("no picture")
    with chromium() as browser:
        phone = BrowserHand(browser, host.links.photographs)
        phone.tab.set_input_files("#file", tmp_path / "notes.jpg")
        phone.wait_for("not a picture")
        phone.tab.set_input_files("#file", tmp_path / "roll.png")
        phone.tab.locator("#marks .sure").nth(1).wait_for()
        phone.wait_for("This roll is counted.")
        phone.tab.set_input_files("#file", tmp_path / "roll.png")
        phone.wait_for("counted before")
    assert rolls(host) == [[4, 6]]


def test_a_photograph_whose_answer_is_lost_is_sent_again_and_counts_once(host, tmp_path):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    cv2.imwrite(tmp_path / "roll.png", photo((4, 6)))
    with chromium() as browser:
        phone = BrowserHand(browser, host.links.photographs)
        phone.tab.route("**/photograph", lose_the_answer, times=1)
        phone.tab.set_input_files("#file", tmp_path / "roll.png")
        phone.wait_for("counted before")
    assert rolls(host) == [[4, 6]]


def test_a_photograph_of_dice_is_held_while_the_balls_are_awaited(host, first_roll):
    play(first_roll, "produce", dice=(4, 4))
    host.open(first_roll)
    table = HttpHand(host.links.table)
    picture, kind = cv2.imencode(".jpg", photo((4, 6)))[1].tobytes(), {"content-type": "image/jpeg"}
    table.http.post(f"{host.links.photographs}/photograph", content=picture, headers=kind)
    assert "take Blue's 10" in table.look().text


def test_the_newest_phone_is_the_camera_and_an_area_lies_in_the_picture(host):
    http, frame = HttpHand(host.links.camera).http, cv2.imencode(".jpg", photo(()))[1].tobytes()

    def status(query):
        url, kind = f"{host.links.camera}/frame?{query}", {"content-type": "image/jpeg"}
        return http.post(url, content=frame, headers=kind).status_code

    assert [status(f"sender={it}") for it in "abab"] == [200, 200, 409, 200]
    for area in ("0,0,2,1", "0.5,0,0.5,1", "nan,0,1,1", "0,0,1", "left"):
        assert status(f"sender=b&area={area}") == 400


def send(host, kind, faces=(), query=""):
    picture = cv2.imencode(".jpg", photo(faces))[1].tobytes()
    url, headers = f"{host.links.photographs}/{kind}?{query}", {"content-type": "image/jpeg"}
    return httpx.post(url, content=picture, headers=headers, trust_env=False, timeout=60)


def test_the_table_is_told_of_its_camera_and_no_photograph_stops_that(host, monkeypatch):
    monkeypatch.setattr(camera, "GAP_SECONDS", 60)
    table = HttpHand(host.links.table)
    send(host, "frame", query="sender=a")
    assert "A phone is the dice camera now" in table.look().text
    assert "Phone camera: " in table.text
    refused = send(host, "photograph", (4, 6))
    assert (refused.status_code, rolls(host)) == (409, [])
    send(host, "hidden", query="sender=a")
    assert send(host, "photograph", (4, 6)).json()["fate"] == "This roll is counted."
    assert send(host, "frame", query="sender=a").status_code == 200


def test_a_new_camera_page_shows_no_old_reading(host):
    assert send(host, "photograph", (4, 4)).json()["read"] == "4 + 4"
    assert [send(host, "frame", query="sender=new").json()["read"] for _ in range(3)] == [""] * 3


def test_the_cameras_warning_is_for_matches_with_dice_and_can_be_put_away(host):
    table = HttpHand(host.links.table)
    for kind in ("frame", "hidden"):
        send(host, kind, query="sender=a")
    until(lambda: HIDDEN in table.look().text)
    host.open(new_match("pad", 2))
    assert HIDDEN not in table.look().text
    host.open(new_match("pad", 2, dice="d6"))
    table.look().tap("Stop using it")
    assert HIDDEN not in table.text
    assert send(host, "frame", query="sender=a").status_code == 409


def test_the_certificate_is_kept_until_it_runs_out_or_is_damaged(tmp_path):
    first = certificate(tmp_path).read_bytes()
    assert certificate(tmp_path, datetime.now(UTC) + timedelta(days=700)).read_bytes() == first
    assert certificate(tmp_path, datetime.now(UTC) + timedelta(days=800)).read_bytes() != first
    certificate(tmp_path).write_bytes(first[:300])
    ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate(tmp_path))
