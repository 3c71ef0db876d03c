"""The stores in WebKit when its network process ends, as on an iPhone after the background."""

from tests.browser.others.test_webkit_frame import WRITTEN, python
from tests.browser.players import until
from web.server import serving


def end_network_process(webkit):
    """End that of the test's own browser."""
    family = webkit.process.children(recursive=True)
    (network,) = (member for member in family if member.name().startswith("WebKitNetwork"))
    network.kill()


def settled(page):
    """Give the backlog, once it is no longer writing."""
    return until(lambda: python(page, "result = host.storage.backlog()"), lambda s: s != "writing")


def test_writes_and_an_erasure_outlast_a_lost_connection(probe_site, webkit, tmp_path):
    webkit.copy_site(probe_site, tmp_path / "game")
    with serving(tmp_path) as address:
        with webkit.visit(f"{address}game/#route") as page:
            python(page, "host.storage.write({'volume/v': 'years', 'match/1': 'one'})")
            assert settled(page) == "done"
            end_network_process(webkit)
            page = webkit.next_page()
            python(page, "host.storage.write({'volume/w': 'more', 'match/2': 'two'}, ['match/1'])")
            assert settled(page) == "done"
            assert python(page, "result = host.storage.access()") == "whole"
            page.evaluate(WRITTEN)
        with webkit.visit(f"{address}game/#route") as page:
            kept = python(page, "result = host.storage.items('')")
            assert kept == {"volume/v": "years", "volume/w": "more", "match/2": "two"}
            end_network_process(webkit)
            page = webkit.next_page()
            python(page, "host.storage.erase()")
            assert (settled(page), python(page, "result = host.storage.names('')")) == ("done", [])
            page.evaluate(WRITTEN)
        with webkit.visit(f"{address}game/#route") as page:
            assert python(page, "result = host.storage.names('')") == []
