"""The `ninefold` command, which `python -m ninefold` runs too."""

import signal
import sys

from . import _native


def main() -> int:
    """Gives the exit status."""
    # Python's own handler would wait for the command to end.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
