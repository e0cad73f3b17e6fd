"""The app's own window as the host."""

from concurrent.futures import ThreadPoolExecutor

import cv2
import httpx
import pytest

from companion.rehearsal.phones.browser import chromium
from companion.rehearsal.phones.hosts import HttpHand, copied, done_by
from companion.rehearsal.phones.matches import play_from_the_seats
from companion.rehearsal.phones.rooms import short_match
from companion.rehearsal.robot import Robot
from companion.table.lines import verdict_title
from companion.ui.sensors.phones import phones_of


def meanwhile(robot, job, *arguments):
    """The window answers only while its clock ticks."""
    with ThreadPoolExecutor(1) as pool:
        done = pool.submit(job, *arguments)
        robot.wait_for(done.done, 600)
    return done.result()


def switched_on(robot, match):
    robot.open(match)
    assert phones_of(robot.shell) is None
    robot.tap("Menu", "Phones", "Switch on")
    return phones_of(robot.shell).phones


def test_a_whole_match_is_played_from_the_seats(robot):
    link, shell = switched_on(robot, short_match("starfarers")).links().join, robot.shell
    robot.tap("Back", "Back")

    def look():
        return done_by(shell.post, lambda: copied(shell.table, shell.store))

    def play():
        with chromium() as browser:
            return play_from_the_seats(browser, link, look)

    match = meanwhile(robot, play)
    robot.wait_for(lambda: robot.sees(verdict_title(match.setup, match.outcome)))


def test_the_code_is_the_link_and_a_seat_is_moved_and_freed(robot, first_roll, tmp_path):
    link = switched_on(robot, first_roll).links().join
    assert robot.sees(link)
    assert robot.sees("guest network")
    robot.screenshot(tmp_path / "code.png")
    assert cv2.QRCodeDetectorAruco().detectAndDecode(cv2.imread(tmp_path / "code.png"))[0] == link

    phone = meanwhile(robot, HttpHand, link)
    meanwhile(robot, phone.tap, "seat 0")
    assert robot.sees("Cut off")  # it holds no stream
    robot.tap("Back", "Back")
    assert robot.sees("Red cut off")
    robot.tap("Menu", "Phones", "Move 0", "To here 1")
    assert "Red's turn" in meanwhile(robot, phone.look).text
    robot.tap("Free 1")
    assert "Which is your seat?" in meanwhile(robot, phone.look).text

    robot.tap("Switch off")
    with pytest.raises(httpx.ConnectError):
        HttpHand(link)


def test_the_phones_stay_on_through_a_restart_under_the_same_secret(data_folder, first_roll):
    with Robot(data_folder) as robot:
        keys = switched_on(robot, first_roll).guests.keys
    with Robot(data_folder) as robot:
        assert phones_of(robot.shell).phones.guests.keys == keys
