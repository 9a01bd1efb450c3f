"""Writes a capture of 1 GB: nginx's replies of 10 KB, in packets of 1,500 bytes. It needs namespaces of its own."""
import subprocess
import sys

from isolated import IsolatedStage

with IsolatedStage() as stage:
    url = stage.nginx()
    stage.write("page", "x" * 10_000)
    with stage.capturing(sys.argv[1], "-i", "lo", "-s", "1600"):
        subprocess.run(
            ["hey", "-n", "88000", "-c", "20", "-q", "250", url + "/page"], stdout=subprocess.DEVNULL, check=True
        )
