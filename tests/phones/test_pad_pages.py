"""Each kind of sheet, from phones' browsers."""

from contextlib import closing

from companion.rehearsal.history import keep, padded
from companion.rehearsal.phones.browser import BrowserHand
from companion.rehearsal.phones.hosts import ThreadHost, on_disk
from companion.rehearsal.phones.rooms import QuietRoom
from companion.rehearsal.photos import save_photos
from companion.rehearsal.playing import new_match


def sit(browser, host, seat):
    phone = BrowserHand(browser, host.links.join).connected()
    phone.tap(f"seat {seat}")
    return phone


def write(host, phone, keys):
    """Its digits, and one tap more."""
    phone.catch_up(host.look()[0].cursor)
    phone.tap(*(f"key {sign}" for sign in keys), "confirm")


def test_rounds_are_written_by_each_seat_in_any_order(browser, data_folder):
    with ThreadHost(data_folder, new_match("pad", 2, wins="lowest", rounds=2)) as host:
        red, blue = sit(browser, host, 0), sit(browser, host, 1)
        red.tap("key 1")
        write(host, blue, "12+7-3")
        assert "Still to score: Red" in blue.text
        write(host, red, "4")
        write(host, red, "-5")
        write(host, blue, "0")
        red.wait_for("Red wins")
    assert on_disk(data_folder)[0].totals == (9, 16)
    assert red.errors == blue.errors == []


def test_categories_are_written_for_everyone_on_one_phone(browser, data_folder):
    match = new_match("pad", 2, name="<b>Birds", sheet="categories", categories="<i>Nests, Eggs")
    with ThreadHost(data_folder, match) as host:
        phone = sit(browser, host, "table")
        assert "<b>Birds" in phone.text
        assert "<i>Nests" in phone.text
        for keys in ("20", "15", "3", "8"):
            write(host, phone, keys)
        phone.wait_for("Red and Blue share the win")
    assert on_disk(data_folder)[0].totals == (23, 23)


def test_a_running_total_has_its_dice_from_pictures(browser, data_folder, tmp_path):
    pictures = save_photos(tmp_path / "throws", [(3, 5), (6, 6)])
    with ThreadHost(data_folder, new_match("pad", 2, sheet="total", target=20, dice="d6")) as host:
        phone = sit(browser, host, 1)
        host.do(lambda: host.host.use_camera(str(pictures)))
        phone.wait_for("Rolled 12")
        write(host, phone, "8")
        write(host, phone, "12")
        phone.wait_for("Blue wins")
    rolls = [it.move.rolls[0].source for it in on_disk(data_folder)[0].entries if it.move.rolls]
    assert rolls == ["camera", "camera"]


def test_a_host_with_no_window_remembers_a_named_game(data_folder):
    hearts = padded("Hearts", {"wins": "lowest", "target": 100}, Ada=1)
    keep(data_folder, hearts)
    with closing(QuietRoom(data_folder)) as room:
        room.phone(None).tap("game pad/hearts", "Start")
        assert room.table.setup.options == hearts.setup.options
