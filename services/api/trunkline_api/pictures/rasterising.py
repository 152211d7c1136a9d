"""A program that reads SVG and writes PNG, as wide as its one argument says.

It is a process of its own because resvg holds Python's lock while it draws. In a thread it would
stall every request. It imports nothing of Trunkline's, and so starts quickly.
"""

import os
import sys
from pathlib import Path

_FONT = Path(__file__).parent / "fonts" / "DejaVuSansCondensed-Bold.ttf"
_MAX_HEIGHT_IN_WIDTHS = 3


def main() -> None:
    import resvg_py

    os.nice(10)  # Turns come first.
    width = int(sys.argv[1])
    png = resvg_py.svg_to_bytes(
        svg_string=sys.stdin.buffer.read().decode(),
        width=width,
        height=width * _MAX_HEIGHT_IN_WIDTHS,
        skip_system_fonts=True,
        font_files=[str(_FONT)],
        sans_serif_family="DejaVu Sans",
    )
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    main()
