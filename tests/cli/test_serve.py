import os
import socket
import subprocess
import sys

import pytest

from companion.rehearsal.phones.hosts import HttpHand, on_disk, serving


def test_it_hosts_a_new_match_and_then_the_last_one_under_the_same_links(data_folder):
    new = ("starfarers", "--players", "3", "--option", "depth=score")
    with serving(data_folder, *new) as (process, links):
        assert [link.split(":")[0] for link in links] == ["http", "http", "https", "http"]
        assert "seat 3" not in HttpHand(links.join).tokens
        process.terminate()
        assert process.wait() == 0 or os.name == "nt"  # Windows kills it outright
    with serving(data_folder) as (_, again):
        assert again.join[-8:] == links.join[-8:]
        assert "seat 2" in HttpHand(again.join).tokens
    assert on_disk(data_folder)[0].setup.depth == "score"


def test_it_prints_a_code_and_its_links_and_loads_no_kivy():
    script = """
import sys
from companion.cli import main
from companion.phones.headless import Headless
Headless.run = lambda _: print("kivy" in sys.modules)
main(["serve", "--listen", "127.0.0.1:0"])
"""
    environment = os.environ | {"PYTHONUTF8": "1"}
    out = subprocess.check_output([sys.executable, "-c", script], env=environment, encoding="utf-8")
    assert "█" in out
    assert out.count("http://127.0.0.1:") == 3
    assert "guest network" in out
    assert out.endswith("False\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--listen", "8000"], "HOST:PORT"),
        (["--listen", "127.0.0.1:70000"], "0 to 65534"),
        (["--players", "3", "--listen", "127.0.0.1:0"], "name its game"),
        (["starfarers", "--players", "9", "--listen", "127.0.0.1:0"], "3 to 4 players"),
    ],
)
def test_bad_input_gets_one_line(run, arguments, cause):
    status, out, err = run("serve", *arguments)
    assert (bool(status), out, err.count("\n")) == (True, "", 1)
    assert cause in err


def test_a_port_in_use_is_named_and_no_match_is_started(run):
    with socket.create_server(("127.0.0.1", 0)) as other:
        listen = f"127.0.0.1:{other.getsockname()[1]}"
        status, _, err = run("serve", "starfarers", "--listen", listen)
        with socket.socket() as second, pytest.raises(OSError, match=r"in use|10048") as refused:
            second.bind(other.getsockname())
    assert (status, err) == (1, f"companion: Cannot listen on {listen}: {refused.value.strerror}\n")
    assert run("history", "--json")[1] == ""
