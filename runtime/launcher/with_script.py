"""At build time: with_script.py LAUNCHER OUTPUT. Makes a launcher that `python bin/cuze` can run too.

Python takes any file that ends in a zip archive for an application.
"""

from __future__ import annotations

import shutil
import sys
import zipfile

_SCRIPT = "import sys\nfrom cuze.cli.main import main\nsys.exit(main())\n"

launcher, output = sys.argv[1:]
shutil.copy(launcher, output)
with zipfile.ZipFile(output, "a") as archive:
    archive.writestr(zipfile.ZipInfo("__main__.py"), _SCRIPT)
