"""What Windows does differently from Linux and macOS. Both modules offer the same names."""

import sys

if sys.platform == "win32":
    from operations.systems import windows as system
else:
    from operations.systems import posix as system

__all__ = ["system"]
