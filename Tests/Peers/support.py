"""What the tests against other programs share. L10N names the binary."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
L10N = str(Path(os.environ.get("L10N", REPOSITORY / ".build/debug/l10n")).resolve())


class AppTest(unittest.TestCase):
    """Each test gets a copy of the app that APP names, by default the sample."""

    def setUp(self):
        self.work = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.work)
        self.app = shutil.copytree(os.environ.get("APP", REPOSITORY / "Fixtures/ShopApp"), self.work / "Shop")

    def l10n(self, *words):
        run = subprocess.run([L10N, *map(str, words)], cwd=self.app, capture_output=True, text=True)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        return run.stdout

    def texts(self):
        """Every text with its state, by key, language and variant."""
        keys = json.loads(self.l10n("show", "*", "--format", "json"))["keys"]
        return {(k["key"], t["language"], t["variant"]): (t["text"], t["state"]) for k in keys for t in k["texts"]}
