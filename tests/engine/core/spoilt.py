"""Picture files with wrong metadata or changed bytes."""

import struct
import zlib
from io import BytesIO

from PIL import Image

KINDS = ("JPEG", "PNG", "WEBP", "GIF")
MODES = {
    "JPEG": ("L", "RGB", "CMYK"),
    "PNG": ("1", "L", "LA", "P", "RGB", "RGBA", "I;16"),
    "WEBP": ("RGB", "RGBA"),
    "GIF": ("L", "P"),
}
ORIENTATION, MAKE, RESOLUTION = 0x112, 0x10F, 0x11A
TAGS = (ORIENTATION, MAKE, RESOLUTION, 0x128, 0x111, 0x8769, 0x8825, 0xA005, 0x927C)
TEXT, SHORT, FRACTION = 2, 3, 5
CHUNKS = b"tRNS gAMA cHRM sRGB pHYs iCCP tEXt zTXt iTXt eXIf acTL fcTL PLTE".split()
KEYWORDS = b"exif", b"Raw profile type exif", b"XML:com.adobe.xmp", b"transparency", b"bbox"


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def exif(*entries):
    """Write entries of tag, type, count and value as they are, which Pillow would not."""
    table = b"".join(struct.pack("<HHII", *entry) for entry in entries)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + table + bytes(4) + b"\1" * 16


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def with_chunk(png, name, body, late=False):
    """Add a chunk after the header, or after the pixels."""
    place = len(png) - 12 if late else 33
    return png[:place] + chunk(name, body) + png[place:]


def odd_exif(rng):
    def entry():
        count = rng.choice((0, 1, 1, 1, 2, 4, 2**31))
        return rng.choice(TAGS), rng.randrange(19), count, rng.choice((0, 6, 8, 26, 2**32 - 1))

    return exif((ORIENTATION, SHORT, 1, 6), *(entry() for _ in range(rng.randrange(4))))


def changed(data, rng):
    """Overwrite, drop or add a few runs of bytes."""
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        place = rng.randrange(len(data) + 1)
        size = rng.choice((1, 1, 2, 4))
        data[place : place + rng.choice((size, size, size, 0, 999))] = rng.randbytes(size)
    return bytes(data)


def spoilt(rng):
    """Make a small picture of any kind, with something wrong in its metadata or its bytes."""
    kind = rng.choice(KINDS)
    image = Image.frombytes("L", (24, 16), rng.randbytes(384)).convert(rng.choice(MODES[kind]))
    tags = odd_exif(rng) if rng.random() < 0.7 else changed(odd_exif(rng), rng)
    frames = {"save_all": True, "append_images": [image.rotate(180)]} if rng.random() < 0.2 else {}
    data = saved(image, "MPO" if frames and kind == "JPEG" else kind, exif=tags, **frames)
    if kind == "PNG" and rng.random() < 0.6:
        body = rng.choice((b"", rng.choice(KEYWORDS) + b"\0")) + rng.randbytes(rng.randrange(12))
        return with_chunk(data, rng.choice(CHUNKS), body, late=rng.random() < 0.5)
    return changed(data, rng) if rng.random() < 0.6 else data
