"""Telling glibc's malloc what a model needs. Any other allocator is left as it is."""

import ctypes
import os
import platform

_TRIM_THRESHOLD, _TOP_PAD, _MMAP_THRESHOLD = -1, -2, -3  # from malloc.h
_HEAP_BYTES = 64 * 2**20  # of a thread's heap, which is also the most that one block on it can have

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def keep_freed_memory() -> None:
    """Or each step returns its large tensors to the system, and the next pays for fresh pages."""
    if _glibc and not any(name.startswith("MALLOC_") and "THRESHOLD" in name for name in os.environ):
        _glibc.mallopt(_MMAP_THRESHOLD, _HEAP_BYTES)
        _glibc.mallopt(_TOP_PAD, _HEAP_BYTES)
        _glibc.mallopt(_TRIM_THRESHOLD, 4 * _HEAP_BYTES)


def release_freed_memory() -> None:
    if _glibc:
        _glibc.malloc_trim(0)
