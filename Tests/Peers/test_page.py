"""The coverage page in Chromium."""

import shutil

from playwright.sync_api import sync_playwright
from support import AppTest


class PageTests(AppTest):
    def open(self, width=1440):
        self.l10n("status", "--format", "html", "--output", self.work / "coverage.html")
        driver = sync_playwright().start()
        self.addCleanup(driver.stop)
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        self.addCleanup(browser.close)
        page = browser.new_page(viewport={"width": width, "height": 900})
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        self.addCleanup(lambda: self.assertEqual(errors, []))
        page.goto((self.work / "coverage.html").as_uri())
        return page

    def keys(self, page):
        return page.locator("#keys td:first-child > div").all_inner_texts()

    def test_the_list_opens_on_what_needs_work_and_can_be_searched(self):
        self.l10n("add", "cart.footer.note", "--text", "en=Taxes <b>included</b>")
        page = self.open()
        self.assertIn("Spanish lacks 1 text", page.inner_text("#verdict"))
        self.assertEqual(self.keys(page), ["account.session.button", "cart.footer.note"])
        page.select_option("#state", label="Missing")
        self.assertEqual(self.keys(page), ["cart.footer.note"])
        self.assertIn("Taxes <b>included</b>", page.inner_text("#keys"))
        page.select_option("#state", label="Everything")
        page.fill("#search", "SUMMARY")
        self.assertEqual({key.rsplit(".", 1)[0] for key in self.keys(page)}, {"cart.summary"})
        page.select_option("#table", label="Orders")
        self.assertEqual(page.inner_text("#count"), "No key matches.")

    def test_a_language_shows_its_own_gaps(self):
        page = self.open()
        page.click("#languages button:has-text('Arabic')")
        self.assertEqual(page.locator("#keys span").all_inner_texts(), ["Missing"] * 3)

    def test_thirty_languages_fit_a_phone(self):
        self.l10n("language", "add", *"bg ca cs da de el et fi he hi hr hu id it ja ko lt lv nb nl pl pt-BR ro ru zh-Hans zh-Hant".split())
        page = self.open(width=390)
        self.assertEqual(page.locator("#languages button").count(), 30)
        self.assertLessEqual(page.evaluate("document.documentElement.scrollWidth"), 390)
