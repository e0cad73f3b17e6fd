import pytest

from companion.rehearsal.phones.browser import chromium
from companion.rehearsal.phones.hosts import ThreadHost
from companion.rehearsal.phones.rooms import QuietRoom
from companion.rehearsal.playing import new_match, play


@pytest.fixture
def first_roll():
    """Starfarers, at Red's first roll."""
    match = new_match("starfarers")
    play(match, "pick_first", first=0)
    return match


@pytest.fixture
def room(data_folder, first_roll):
    quiet = QuietRoom(data_folder, first_roll)
    yield quiet
    quiet.close()


@pytest.fixture
def host(data_folder, first_roll):
    with ThreadHost(data_folder, first_roll) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running
