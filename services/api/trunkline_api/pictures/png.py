"""Turning a drawing into a PNG, one at a time, and remembering the latest."""

import subprocess
import sys
import threading
from collections import OrderedDict

from trunkline_api.pictures import rasterising
from trunkline_core.base.refusals import Unavailable

NARROWEST, WIDEST = 200, 1600
_BYTES_KEPT = 16_000_000


class Pngs:
    """A `tag` stands for a drawing and a width, so nobody gets one that they could not draw."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, bytes] = OrderedDict()
        self._drawing = threading.Lock()

    def kept(self, tag: str) -> bytes | None:
        return self._kept.get(tag)

    def make(self, tag: str, svg: bytes, width: int, seconds: float) -> bytes:
        if not self._drawing.acquire(timeout=seconds):
            raise Unavailable("too_many_pictures")
        try:
            # Many ask at once for a link that has just been posted.
            png = self._kept[tag] = self.kept(tag) or _rasterised(svg, width, seconds)
            while sum(map(len, self._kept.values())) > _BYTES_KEPT:
                self._kept.popitem(last=False)
            return png
        finally:
            self._drawing.release()


def _rasterised(svg: bytes, width: int, seconds: float) -> bytes:
    # -P keeps the program's neighbours, such as svg.py, off its path.
    command = [sys.executable, "-P", rasterising.__file__, str(width)]
    try:
        done = subprocess.run(
            command, input=svg, stdout=subprocess.PIPE, timeout=seconds, check=True
        )
    except subprocess.TimeoutExpired as error:
        raise Unavailable("too_many_pictures") from error
    return done.stdout
