"""The page before the game is playable, and what it says when it cannot start."""

import pytest

from tests.browser.site import PREFIX, axe, win_mastermind
from web.chromium import playable

NO_STACK_SWITCHING = "delete WebAssembly.Suspending; delete WebAssembly.promising"


def test_a_tap_while_loading_is_remembered(new_page, site_url):
    page, held = new_page(site_url, phone=True, language="pt-BR"), []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(site_url)
    page.wait_for_function("document.querySelector('progress').value > 0.1")
    assert page.evaluate("document.querySelector('progress').position") < 0.5
    assert axe(page) == []
    page.get_by_role("link", name="Sudoku").tap()
    page.get_by_role("link", name="Números").tap()
    held[0].continue_()
    playable(page)
    page.get_by_role("grid").wait_for()
    assert "#numbers/" in page.url
    page.go_back()
    page.get_by_role("heading", name="Passatempo").wait_for()


@pytest.mark.parametrize(
    ("settings", "heading", "colour"),
    [
        ('{"theme": "dark", "language": "pt_BR"}', "Números", "rgb(23, 26, 33)"),
        ('{"theme": "system", "language": "system"}', "Numbers", "rgb(246, 242, 234)"),
        ('{"the', "Numbers", "rgb(246, 242, 234)"),
    ],
)
def test_the_first_paint_follows_the_settings(new_page, site_url, settings, heading, colour):
    page = new_page(site_url)
    page.add_init_script(f"localStorage['{PREFIX}settings'] = '{settings}'")
    page.route("**/*.wasm", lambda route: None)
    page.goto(site_url)
    assert page.get_by_role("heading", level=2).first.inner_text() == heading
    assert page.evaluate("getComputedStyle(document.documentElement).backgroundColor") == colour


@pytest.mark.parametrize(
    ("file", "reply"),
    [
        ("*.wasm", {"status": 403}),
        ("*.apk", {"body": "A hotel's login page"}),
        ("pyodide.asm.js", {"status": 404}),
        ("mirror.js", {"status": 404}),
    ],
)
def test_a_failed_download_is_told_and_can_be_tried_again(
    new_page, site_url, problems, file, reply
):
    page = new_page(site_url)
    page.route(f"**/{file}", lambda route: route.fulfill(**reply))
    page.goto(site_url)
    assert "could not be loaded" in page.get_by_role("alert").inner_text()
    page.unroute_all()
    page.route("**/*.wasm", lambda route: None)
    page.get_by_role("button", name="Try again").click()
    page.get_by_role("progressbar").wait_for()
    problems.clear()


def test_an_old_browser_is_told(new_page, site_url, problems):
    page = new_page(site_url)
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(site_url)
    assert "This browser cannot" in page.get_by_role("alert").inner_text()
    page.close()
    problems.clear()


def test_a_match_is_won_without_stack_switching_or_a_type_for_wasm(new_page, site_url, site):
    page = new_page(site_url)
    wasm = next(site.rglob("*.wasm"))
    page.route("**/*.wasm", lambda route: route.fulfill(path=wasm, content_type="text/plain"))
    page.add_init_script(NO_STACK_SWITCHING)
    page.goto(site_url)
    playable(page)
    win_mastermind(page)
    assert page.get_by_role("cell", name="400").count() == 1
