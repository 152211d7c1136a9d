"""Giving back the memory that was needed only to load the experts' search."""

import ctypes
import sys

import psutil

_COMPILER = "libllvmlite"
# From linux/mman.h. It loses nothing: a page that is wanted again is read from its file.
_MADV_PAGEOUT = 21


def give_back_the_compiler() -> None:
    if sys.platform != "linux":
        return
    libc = ctypes.CDLL(None)
    for mapped in psutil.Process().memory_maps(grouped=False):
        if _COMPILER in mapped.path and "w" not in mapped.perms:
            start, end = (int(address, 16) for address in mapped.addr.split("-"))
            libc.madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), _MADV_PAGEOUT)
