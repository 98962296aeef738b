"""Exports that LibreOffice and openpyxl have opened and saved."""

import subprocess

import openpyxl
from support import AppTest

AWKWARD = ["=1+1", "- item", "007", "1/2", "50%", "'quoted", ' say "hi", then; go ', "two\r\nlines", "_x0041_", "🙂 é"]
UTF8_CSV = "44,34,76"


class SheetTests(AppTest):
    def setUp(self):
        super().setUp()
        for number, text in enumerate(AWKWARD):
            self.l10n("add", f"cart.sample.text{number}", "--text", "en=Sample", "--text", f"es={text}")
        self.before = self.texts()

    def export(self, form):
        self.l10n("export", "--format", form, "--languages", "es", "--output", self.work / "sent")
        return self.work / f"sent/es.{form}"

    def test_saving_in_libreoffice_changes_nothing(self):
        for sent in ("xlsx", "csv"):
            for saved in ("xlsx", "csv"):
                with self.subTest(sent=sent, saved=saved):
                    command = ["soffice", f"-env:UserInstallation={self.work.as_uri()}/office", "--headless"]
                    command += [f"--infilter=CSV:{UTF8_CSV}"] if sent == "csv" else []
                    kind = f"csv:Text - txt - csv (StarCalc):{UTF8_CSV}" if saved == "csv" else saved
                    command += ["--convert-to", kind, "--outdir", self.work / sent, self.export(sent)]
                    subprocess.run(command, check=True, capture_output=True)
                    self.l10n("import", self.work / sent / f"es.{saved}")
                    self.assertEqual(self.texts(), self.before)

    def test_a_row_is_as_high_as_its_text(self):
        self.l10n("add", "cart.sample.long", "--text", "en=" + "A long text. " * 10)
        sheet = openpyxl.load_workbook(self.export("xlsx")).active
        heights = {row[1].value: sheet.row_dimensions[row[0].row].height for row in sheet.rows}
        self.assertEqual((heights["cart.sample.long"], heights["cart.sample.text0"]), (48, 18))

    def test_exactly_the_edited_cells_change(self):
        path = self.export("xlsx")
        book = openpyxl.load_workbook(path)
        header, *rows = book.active.rows
        column = {cell.value: place for place, cell in enumerate(header)}
        expected = dict(self.before)
        for row in rows[::3]:
            key, variant, cell = (row[column[name]] for name in ("key", "variant", "es"))
            if row[column["status"]].value in ("translated", "to review") and "_x" not in cell.value and cell.value[0] != "=":
                cell.value += " ya"
                text, state = self.before[key.value, "es", variant.value]
                # A .strings file keeps no state.
                expected[key.value, "es", variant.value] = (text + " ya", state and "translated")
        book.save(path)
        self.l10n("import", path)
        self.assertNotEqual(expected, self.before)
        self.assertEqual(self.texts(), expected)
