"""A blind player, who has Chromium's accessibility tree and a keyboard, and nothing else."""

import re
from typing import NamedTuple

from tests.browser.players import until

MOST_STOPS = 80


class Item(NamedTuple):
    role: str
    name: str
    states: dict
    spoken: bool  # it lies in a live region


class Reader:
    def __init__(self, page):
        self._keyboard = page.keyboard
        self._browser = page.context.new_cdp_session(page)

    def items(self):
        """Give all that a screen reader can reach, in reading order."""
        nodes = self._browser.send("Accessibility.getFullAXTree")["nodes"]
        return list(_walk({node["nodeId"]: node for node in nodes}, nodes[0], False))

    def names(self, role):
        return [item.name for item in self.items() if item.role == role]

    def cells(self):
        return self.names("gridcell")

    def text(self):
        return " ".join(i.name for i in self.items() if i.role == "StaticText" and not i.spoken)

    def focus(self):
        """Give the role and the name of what has the focus. The page itself always has it too."""
        focused = [item for item in self.items() if item.states.get("focused")]
        return focused[-1][:2] if focused else ("RootWebArea", "")

    def latest(self):
        said = [item.name for item in self.items() if item.spoken and item.role == "StaticText"]
        return "".join(said[-1:])

    def hears(self, pattern):
        """Wait for the latest announcement to match, and give the match."""
        return re.search(pattern, until(self.latest, re.compile(pattern).search))

    def is_at(self, role, pattern):
        until(self.focus, lambda found: found[0] == role and re.search(pattern, found[1]))

    def press(self, *keys):
        for key in keys:
            self._keyboard.press(key)

    def type(self, text):
        self._keyboard.type(text)

    def tab_to(self, role, pattern="", key="Tab"):
        passed = []
        while (found := self.focus())[0] != role or not re.search(pattern, found[1]):
            passed.append(found)
            assert len(passed) < MOST_STOPS, passed
            self.press(key)

    def use(self, pattern, key="Tab"):
        self.tab_to("button", pattern, key)
        self.press("Enter")

    def place(self):
        """Give the index of the cell that has the focus, on a board nine cells wide."""
        row, column = re.search(r"row (\d+), column (\d)", self.focus()[1]).groups()
        return 9 * (int(row) - 1) + int(column) - 1

    def walk(self, start, end):
        """Go from one cell of such a board to another, and give that one."""
        down, right = end // 9 - start // 9, end % 9 - start % 9
        across = ["ArrowRight"] * right + ["ArrowLeft"] * -right
        # Across in the lower row, as the top row of Numbers may be only partly in use.
        self.press(*["ArrowDown"] * down, *across, *["ArrowUp"] * -down)
        return end


def _walk(nodes, node, spoken):
    states = {state["name"]: state["value"].get("value") for state in node.get("properties", ())}
    spoken = spoken or "live" in states
    if not node["ignored"]:
        yield Item(node["role"]["value"], node.get("name", {}).get("value", ""), states, spoken)
    for child in node.get("childIds", ()):
        if child in nodes:
            yield from _walk(nodes, nodes[child], spoken)
