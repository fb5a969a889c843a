"""The scene that every program here draws, and what geometry says that it looks like.

It is a leaning triangle, whose texture has one colour above and another below. PNG files are
written and read here, so that nothing of velo's or stb's judges its own work.
"""

import struct
import zlib
from pathlib import Path

WIDTH, HEIGHT = 96, 64
EYE_Z = 5  # The programs put the eye there. It looks at the origin, and sees 90 degrees across.
CORNERS = (-3, -2, 1), (4, -1, 0), (-1, 4, -2)
BACKGROUND, UPPER, LOWER = (32, 48, 64), (255, 128, 0), (0, 160, 224)
SIGNATURE = b"\x89PNG\r\n\x1a\n"


def write_scene(folder):
    a, b, c = (",".join(map(str, corner)) for corner in CORNERS)
    (folder / "triangle.velo").write_text(
        f"image size={WIDTH}x{HEIGHT} background=#{bytes(BACKGROUND).hex()}\n"
        "camera fov=90\n"
        "material halves texture=halves.png shading=unlit filter=nearest\n"
        f"triangle a={a} b={b} c={c} uv=0,0,1,0,0,1 material=halves\n"
    )
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", 1, 2, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(bytes([0, *UPPER, 0, *LOWER])),
        b"IEND",
    ]
    framed = (struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)
    (folder / "halves.png").write_bytes(SIGNATURE + b"".join(framed))


def volume(a, b, c):
    return sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3))


def expected_color(x, y):
    """What the ray through this pixel meets, or None if it is too near a boundary to say."""
    ray = (x + 0.5 - WIDTH / 2, HEIGHT / 2 - y - 0.5, -WIDTH / 2)
    a, b, c = ((cx, cy, cz - EYE_Z) for cx, cy, cz in CORNERS)
    volumes = volume(ray, b, c), volume(ray, c, a), volume(ray, a, b)
    weights = [part / sum(volumes) for part in volumes]
    if abs(min(weights)) < 0.001 or abs(weights[2] - 0.5) < 0.001:
        return None
    if min(weights) < 0:
        return BACKGROUND
    return UPPER if weights[2] > 0.5 else LOWER


def predict(kind, left, up, corner):
    """What a row's filter took away from a byte."""
    paeth = min((left, up, corner), key=lambda byte: abs(left + up - corner - byte))
    return (0, left, up, (left + up) // 2, paeth)[kind]


def read_png(path):
    """The rows of an 8-bit RGBA file, as lists of (r, g, b, a)."""
    data = Path(path).read_bytes()
    width, height, depth, color_type = struct.unpack_from(">IIBB", data, 16)
    assert (data[:8], depth, color_type) == (SIGNATURE, 8, 6)
    packed, at = b"", 8
    while at < len(data):
        size, name = struct.unpack_from(">I4s", data, at)
        packed += data[at + 8 : at + 8 + size] if name == b"IDAT" else b""
        at += size + 12

    stream = iter(zlib.decompress(packed))
    rows, above = [], [0] * (4 * width + 4)
    for _ in range(height):
        kind, row = next(stream), [0] * 4
        for i in range(4 * width):
            row.append((next(stream) + predict(kind, row[i], above[i + 4], above[i])) % 256)
        rows.append([tuple(row[i : i + 4]) for i in range(4, len(row), 4)])
        above = row
    return rows


def check_picture(test, path):
    rows = read_png(path)
    test.assertEqual((len(rows[0]), len(rows)), (WIDTH, HEIGHT))
    seen = set()
    for y, row in enumerate(rows):
        for x, pixel in enumerate(row):
            if color := expected_color(x, y):
                test.assertEqual(pixel, (*color, 255), f"pixel {x},{y}")
                seen.add(color)
    test.assertEqual(seen, {BACKGROUND, UPPER, LOWER})
