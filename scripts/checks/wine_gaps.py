"""The Windows Python's `sitecustomize`: stands in for two functions that Wine 8 lacks."""

import ctypes
import sys

if sys.platform == "win32":
    import _winapi

    delattr(_winapi, "CopyFile2")  # `shutil` then copies by itself
    # pyserial words its errors with this one.
    _mapping = ctypes.CFUNCTYPE(ctypes.c_ulong, ctypes.c_ulong, ctypes.c_ulong)
    ctypes.WinDLL.CM_MapCrToWin32Err = _mapping(lambda _code, otherwise: otherwise)
