"""An earlier commit of the site, with its own dependencies, to measure this one against."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from local_site import ROOT, LocalSite, scratch_database

INSTALL = "import virtualenv_setup; virtualenv_setup.install('requirements.txt')"


@contextmanager
def serving_commit(commit: str, cluster_url: str) -> Iterator[LocalSite]:
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"This checkout has no commit {commit}.")
    with tempfile.TemporaryDirectory(prefix="hanoi-bench-") as folder:
        checkout = Path(folder, "checkout")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(checkout)
        environment = {**os.environ, "PYTHONPATH": str(checkout / "scripts")}
        subprocess.run([sys.executable, "-c", INSTALL], cwd=checkout, env=environment, check=True)
        with scratch_database(cluster_url) as url:
            site = LocalSite(Path(folder, "data"), url, PYTHONPATH=str(ROOT / "benchmarks"))
            site.program = [str(checkout / ".venv/bin/python"), str(checkout / "manage.py")]
            with site:
                yield site
