"""Where both of the bundle's programs start."""

import os
import sys

if __name__ == "__main__":
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # as in a Windows program with no console
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115

    from companion.cli import main

    sys.exit(main())
