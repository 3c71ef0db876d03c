"""A match in stock Firefox, which Playwright cannot drive. WebDriver BiDi can."""

import json
import os
import re
import shutil
import subprocess
import time

import pytest
from websockets.sync.client import connect

from tests.browser.site import SNAPSHOT_KEPT, missing, secret
from web.chromium import PLAYABLE

ENTER = "\ue007"


class Firefox:
    def __init__(self, socket):
        self.socket, self.errors = socket, []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv(90)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def evaluate(self, code):
        code = f"Promise.resolve({code}).then((value) => JSON.stringify(value ?? null))"
        target = {"context": self.tab}
        reply = self.send("script.evaluate", expression=code, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")
        self.evaluate(f"({PLAYABLE})()")

    def find(self, role, name=""):
        """Wait for a control, and give its box."""
        code = f"""[...document.querySelectorAll("[data-role={role}]")]
            .find((element) => element.textContent.includes("{name}"))?.getBoundingClientRect()"""
        for _ in range(200):
            if box := self.evaluate(code):
                return box
            time.sleep(0.1)
        return pytest.fail(f"no {role} {name}")

    def act(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self.send("input.performActions", context=self.tab, actions=[source])

    def click(self, role, name):
        box = self.find(role, name)
        move = {"type": "pointerMove", "x": int(box["x"]) + 20, "y": int(box["y"]) + 20}
        self.act(
            "pointer", [move, *({"type": t, "button": 0} for t in ("pointerDown", "pointerUp"))]
        )

    def type(self, text):
        self.act("key", [{"type": t, "value": key} for key in text for t in ("keyDown", "keyUp")])


@pytest.fixture
def firefox(tmp_path):
    found = os.environ.get("PASSATEMPO_FIREFOX"), *map(shutil.which, ("firefox-esr", "firefox"))
    program = next(filter(None, found), None) or missing("Firefox")
    (tmp_path / "user.js").write_text('user_pref("intl.accept_languages", "en");')
    command = [program, "--headless", "--profile", tmp_path, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            lines = (re.search(r"BiDi listening on (ws://\S+)", line) for line in process.stderr)
            with connect(f"{next(filter(None, lines))[1]}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_a_match_is_won_and_its_score_is_found_again(site_url, firefox):
    firefox.open(site_url)
    firefox.click("button", "Play Mastermind")
    firefox.find("grid")
    firefox.type(secret(firefox.evaluate("{...localStorage}")) + ENTER)
    firefox.find("textbox")
    firefox.type("Conceição" + ENTER)
    firefox.find("cell", "Conceição")
    firefox.evaluate(f"({SNAPSHOT_KEPT})()")
    firefox.open(f"{site_url}?again#scores/mastermind")
    firefox.find("cell", "Conceição")
    assert firefox.evaluate("document.querySelector('canvas').toDataURL().length") > 10_000
    assert firefox.errors == []
