"""A release week: Translate Toolkit, on which Weblate builds, edits the exchange folder while the code moves on."""

import json
import os
import subprocess
from pathlib import Path

from support import L10N, AppTest
from translate.storage import xliff


class WeekTests(AppTest):
    def git(self, *words):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        path = {"PATH": f"{Path(L10N).parent}{os.pathsep}{os.environ['PATH']}"}
        run = subprocess.run(["git", *identity, *words], cwd=self.app, env=os.environ | path, capture_output=True, text=True)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--message", "Change")

    def on_branch(self, name, *commands):
        self.git("checkout", "-b", name, "main")
        for command in commands:
            self.l10n(*command)
        self.commit()

    def exit_code(self, *words):
        return subprocess.run([L10N, *words], cwd=self.app, capture_output=True).returncode

    def translate(self, texts):
        path = self.app / "Translations/es_ES.xliff"
        store = xliff.xlifffile.parsefile(str(path))
        units = {unit.xmlelement.get("id"): unit for unit in store.units}
        for key, text in texts.items():
            units[key].target = text
            units[key].markapproved()
        path.write_bytes(bytes(store))

    def test_no_translation_is_lost_and_no_file_is_edited_by_hand(self):
        exchange = {"folder": "Translations", "languageCodes": {"es": "es_ES"}}
        (self.app / ".l10n.json").write_text(json.dumps({"exchange": exchange, "keep": ["orders.push.*"]}))
        self.git("init", "--initial-branch", "main")
        self.l10n("merge", "--install")
        for name in "help", "taxes", "gift":
            self.l10n("add", f"cart.footer.{name}", "--text", f"en=About {name}")
        self.l10n("export")
        self.commit()
        self.assertEqual(self.exit_code("status", "--check"), 1)

        self.git("checkout", "-b", "service")
        self.translate({
            "cart.footer.help": "Ayuda", "cart.footer.taxes": "Impuestos", "cart.footer.gift": "Regalo",
            "cart.summary.title": "Carrito",
        })
        self.commit()
        self.on_branch(
            "rename", ("rename", "cart.footer.help", "cart.support.link"), ("rename", "cart.summary.title", "cart.header.title"),
            ("add", "cart.footer.terms", "--text", "en=Terms", "--text", "es=Condiciones"))
        self.on_branch(
            "wording", ("set", "cart.footer.taxes", "--text", "en=Taxes are included"),
            ("set", "cart.summary.title", "--text", "en=Your cart"),
            ("add", "cart.footer.zone", "--text", "en=Zone", "--text", "es=Zona"))
        self.git("checkout", "main")
        for branch in "rename", "wording", "service":
            self.git("merge", branch, "--message", "Merge")

        self.assertEqual(self.exit_code("export"), 1)
        self.l10n("import")
        self.l10n("export", "--check")
        spanish = {key: value for (key, language, _), value in self.texts().items() if language == "es"}
        self.assertEqual(spanish["cart.support.link"], ("Ayuda", "translated"))
        self.assertEqual(spanish["cart.footer.gift"], ("Regalo", "translated"))
        self.assertEqual(spanish["cart.footer.taxes"], ("Impuestos", "needs_review"))
        self.assertEqual(spanish["cart.header.title"], ("Carrito", "needs_review"))
        self.assertEqual(self.exit_code("status", "--check"), 1)

        self.l10n("approve", "--languages", "es")
        self.l10n("export")
        self.assertIn("Ready to ship", self.l10n("status", "--check"))
        self.assertEqual(list(self.app.rglob("*.unimported*")), [])
