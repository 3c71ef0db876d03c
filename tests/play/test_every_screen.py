"""What must hold on every screen and dialog, at every size, in every language and theme."""

from itertools import combinations

import pygame
import pytest

from games.engine.ui.looks import Line, Paragraph
from games.engine.ui.paint import sprites
from games.engine.ui.paint.frames import Frames
from games.engine.ui.theme import channels
from tests.driver import DESKTOP, LOW, PHONE, SMALL, Player
from tests.play.tour import tour

SIZES = [(SMALL, "en"), (SMALL, "pt"), (LOW, "pt"), (PHONE, "pt"), ((390, 664), "en")]
SIZES += [(DESKTOP, "pt"), ((768, 1024), "en"), ((844, 390), "pt")]


def lettering(player):
    return [s for s in player.loop.display.canvas.stamps if s[0][0] is sprites.lettering]


def layout_faults(player):
    tree, area = player.app.top.tree, player.app.area.inset(-0.5)
    yield from (f"cut short: {text}" for text in player.loop.display.canvas.cut_short)
    pressable = [c for c in player.controls if c.action and c.role]
    for c in (c for c in player.controls if c.role or c.look):
        top, bottom = (0, 0) if c.id in tree.scrolling else (c.rect.y, c.rect.bottom)
        if c.rect.x < area.x or c.rect.right > area.right or top < area.y or bottom > area.bottom:
            yield f"off the screen: {c.id}"
    for c in pressable:
        if min(c.rect.w, c.rect.h) < (24 if c.role == "gridcell" else 44) - 0.01:
            yield f"too small: {c.id} {c.rect}"
        if not c.label:
            yield f"no name: {c.id}"
    solid = [c for c in player.controls if isinstance(c.look, Line | Paragraph) or c.role == "grid"]
    solid += [c for c in pressable if c.role != "gridcell"]
    for a, b in combinations(solid, 2):
        same_layer = (a.id in tree.scrolling) == (b.id in tree.scrolling)
        if same_layer and pygame.FRect(a.rect.inset(0.6)).colliderect(b.rect.inset(0.6)):
            yield f"overlap: {a.id} and {b.id}"


@pytest.mark.parametrize(("size", "language"), SIZES)
def test_nothing_overflows_overlaps_or_is_too_small_to_press(size, language):
    player = Player(size=size, language=language, touch=size != DESKTOP, reduced_motion=True)
    assert [(name, fault) for name in tour(player) for fault in layout_faults(player)] == []


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (v / 255 for v in colour[:3])
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(a, b):
    low, high = sorted((luminance(a), luminance(b)))
    return (high + 0.05) / (low + 0.05)


def faint_text(player):
    """Paint the frame without its text, and compare each text's colour with what is under it."""
    stamps, texts = player.loop.display.canvas.stamps, lettering(player)
    ground = pygame.Surface(player.host.pixels.size)
    Frames().paint(
        ground, [s for s in stamps if s[0][0] not in (sprites.lettering, sprites.segment)]
    )
    if player.app.top.modal:  # what lies under a dialog is dimmed on purpose
        title = player.app.setter.text(player.app.top.title)
        texts = texts[max(i for i, s in enumerate(texts) if s[0][2][1] == title) :]
    disabled = [c.rect for c in player.controls if not c.enabled and c.role == "button"]
    for (_, colour, (_, text)), _, _, box in texts:
        centre = pygame.Rect(box).center
        if ground.get_rect().collidepoint(centre) and not any(r.holds(centre) for r in disabled):
            ratio = contrast(channels(colour), ground.get_at(centre))
            yield from [(text, round(ratio, 2))] if ratio < 4.5 else []


@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
def test_all_text_has_a_contrast_of_at_least_4_5(theme):
    player = Player(size=PHONE, settings={"theme": theme}, reduced_motion=True)
    assert [(name, fault) for name in tour(player) for fault in faint_text(player)] == []


def test_the_contrast_check_sees_faint_text():
    player = Player()
    player.app.theme = player.app.theme._replace(soft=0xB0B0B0)
    player.app.relayout()
    assert list(faint_text(player.send()))


def test_repainting_only_what_changed_gives_the_same_picture_and_the_font_has_every_letter():
    player = Player(size=SMALL, density=1.5, language="pt", touch=True)
    for name in tour(player):
        whole = pygame.Surface(player.host.pixels.size)
        Frames().paint(whole, player.loop.display.canvas.stamps)
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(
            player.host.pixels, "RGB"
        ), name
        for (_, _, (font, text)), *_ in lettering(player):
            assert None not in font.font.metrics(text), text


def test_tab_reaches_every_control_and_the_mirror_is_sound():
    player = Player(reduced_motion=True, native=False)
    player.type = lambda text: player
    for name in tour(player):
        ids = [node.id for node in player.host.nodes]
        assert len(ids) == len(set(ids)), name
        assert player.host.focus in ids, name
        stops = {node.id for node in player.host.nodes if "stop" in node.states}
        pressable = [c for c in player.controls if c.action and c.role not in ("", "gridcell")]
        assert {player.loop.display.prefix + c.id for c in pressable} <= stops, name
