"""Fetching a text from a site. It loads no pygame, so the commands use it too."""

import time
from http import HTTPStatus
from http.client import HTTPException
from threading import Thread
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from games.engine.host.events import FETCH_LIMIT, FETCH_SECONDS, Fetched

AGENT = "Passatempo"
CHUNK = 2**16


class SameSite(HTTPRedirectHandler):
    """Follows a redirect only within the site that the player agreed to ask."""

    def redirect_request(self, req: Request, *args: Any, **named: Any) -> Request | None:
        """Give the next request, or None to fail."""
        new = super().redirect_request(req, *args, **named)
        return new if new and urlsplit(new.full_url)[:2] == urlsplit(req.full_url)[:2] else None


class Fetch:
    """One request. It has a thread, since urllib's own timeout is for each step and not for all."""

    def __init__(self, address: str, seconds: float = FETCH_SECONDS) -> None:
        """Start asking."""
        self._address, self._seconds = address, seconds
        self._deadline = time.monotonic() + seconds
        self._answer = self._too_slow = Fetched(address, "", "too-slow")
        self._thread = Thread(target=self._ask, daemon=True)
        self._thread.start()

    def is_over(self) -> bool:
        """Tell whether the answer is in, or the time is up."""
        return not self._thread.is_alive() or time.monotonic() > self._deadline

    def answer(self) -> Fetched:
        """Wait until it is over, and give the text or the fault."""
        self._thread.join(max(0, self._deadline - time.monotonic()))
        return self._answer

    def _ask(self) -> None:
        """Make the request, and keep what comes of it."""
        try:
            self._answer = self._read()
        except HTTPError as error:
            error.close()
            missing = error.code == HTTPStatus.NOT_FOUND
            self._answer = Fetched(self._address, "", "missing" if missing else "failed")
        except (OSError, HTTPException, ValueError):
            if time.monotonic() < self._deadline:
                self._answer = Fetched(self._address, "", "failed")

    def _read(self) -> Fetched:
        """Read the site's answer, as far as the limits."""
        request, data = Request(self._address, headers={"User-Agent": AGENT}), b""
        with build_opener(SameSite).open(request, timeout=self._seconds) as response:
            while chunk := response.read1(CHUNK):
                data += chunk
                if len(data) > FETCH_LIMIT:
                    return Fetched(self._address, "", "too-large")
                if time.monotonic() > self._deadline:
                    return self._too_slow
        return Fetched(self._address, data.decode(errors="replace"))
