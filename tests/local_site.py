"""A local server that stands in for a short link's site."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Site(NamedTuple):
    address: str
    asked: list  # the path and the headers of each request


@contextmanager
def serving(pages):
    """Serve a text for each path. ("to", address) redirects, and None never ends its answer."""
    asked, over = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append((self.path, self.headers))
            page = pages.get(self.path, "")
            moved = isinstance(page, tuple)
            self.send_response(302 if moved else 200 if self.path in pages else 404)
            self.send_header(*(("Location", page[1]) if moved else ("Set-Cookie", "a=b")))
            self.end_headers()
            with suppress(OSError):
                self.wfile.write(page.encode() if isinstance(page, str) else b"")
                while page is None and not over.wait(0.02):
                    self.wfile.write(b" ")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield Site(f"http://127.0.0.1:{server.server_port}", asked)
        finally:
            over.set()
            server.shutdown()
