"""The command `life`, which hands over to the launcher of the runtime in the wheel."""

import os
import signal
import subprocess
import sys

from ._home import HOME


def main() -> None:
    if sys.platform == "win32":
        # Windows cannot put one program in the place of another. Ctrl-C reaches both, and is for the launcher.
        signal.signal(signal.SIGINT, lambda number, frame: None)
        sys.exit(subprocess.call([HOME / "bin" / "life.exe", *sys.argv[1:]]))
    else:
        os.execv("/bin/sh", ["sh", str(HOME / "bin" / "life"), *sys.argv[1:]])


if __name__ == "__main__":
    main()
