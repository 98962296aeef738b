"""Generates small apps. Any twelve seeds in a row give each layout with each style."""

import json
from random import Random

import writers
from tables import Text
from writers import quoted

LAYOUTS = ["no project", "groups", "synchronized folders"]
STYLES = ["catalogs", "legacy tables", "convention", "mixed tables with a link"]
PLURALS = {"en": "one other", "es": "one other", "de": "one other", "ru": "one few many other"}
VERBS = "Open Save Share Delete Find Print Sort Hide".split()
NOUNS = "note photo list order card page song map".split()
ENDINGS = [""] * 8 + [' "now"', "…", " & more", "\nlater"]

MANIFEST = """// swift-tools-version: 5.9
import PackageDescription

let package = Package(
    name: "Kit",
    defaultLocalization: "en",
    platforms: [.iOS(.v17)],
    products: [.library(name: "Kit", targets: ["Kit"])],
    targets: [.target(name: "Kit", resources: [.process("Resources")])]
)
"""
ROW = """import SwiftUI

struct Row: View {
    let title: LocalizedStringResource

    var body: some View {
        Text(title)
    }
}
"""
CONTROLLER = """import UIKit

final class HelpController: UIViewController {
    let label = UILabel()

    override func viewDidLoad() {
        label.text = %s
    }
}
"""


def view(name, lines):
    head = f"import SwiftUI\n\nstruct {name}: View {{\n    let count: Int\n\n    var body: some View {{\n"
    return head + "        VStack {\n" + "".join(f"            {line}\n" for line in lines) + "        }\n    }\n}\n"


class App:
    def __init__(self, seed):
        self.random = Random(f"app {seed}")
        self.layout, self.style = LAYOUTS[seed % 3], STYLES[seed % 4]
        self.languages = ["en", "es", *self.random.sample(["de", "ru"], self.random.randint(1, 2))]
        self.files, self.links, self.shared, self.sources = {}, {}, set(), []
        self.phrases = self.random.sample([(verb, noun) for verb in VERBS for noun in NOUNS], 64)
        self.files[".l10n.json"] = json.dumps({"languages": ["en", "es"]}) + "\n"
        self.files["App/HelpController.swift"] = CONTROLLER % quoted(self.hard_coded())
        self.files["App/Row.swift"] = ROW
        self.shared.add("App/Row.swift")
        self.add_features() if self.style == "convention" else self.add_screens()
        self.add_package()
        if self.layout != "no project":
            languages = self.languages + ["es-MX"] * bool(self.links)
            linked = [path.replace("/es.lproj", "/es-MX.lproj") for path in self.files if self.links]
            self.shared |= {path.replace("/es.lproj", "/es-MX.lproj") for path in self.shared}
            project = writers.ProjectWriter({*self.files, *linked}, self.shared, languages, self.layout != "groups")
            self.files["App.xcodeproj/project.pbxproj"] = project.text()

    def write(self, root):
        for path, content in self.files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(content if isinstance(content, bytes) else content.encode())
        for path, target in self.links.items():
            (root / path).symlink_to(target)

    def chance(self, probability):
        return self.random.random() < probability

    def hard_coded(self):
        return "{} this {} again".format(*self.phrases.pop())

    def texts(self, source, is_plural=False):
        """The source text and its translations, with gaps and drafts."""
        texts = {}
        for language in self.languages:
            tag = "" if language == "en" else f" in {language}"
            plural = {f"plural.{form}": f"{source} {form}{tag}" for form in PLURALS[language].split()}
            # A translator may have left a count's text plain.
            forms = plural if is_plural and (not tag or self.chance(0.65)) else {"": source + tag}
            if not tag or self.chance(0.8):
                is_draft = tag and self.chance(0.5 if is_plural else 0.2)
                texts[language] = Text(forms, frozenset(forms if is_draft else ()))
        return texts

    def source_text(self, verb, noun):
        """Some texts come twice, so that `translate` has something to reuse."""
        is_repeated = self.sources and self.chance(0.2)
        fresh = f"{verb} the {noun}{self.random.choice(ENDINGS)}"
        self.sources.append(self.random.choice(self.sources) if is_repeated else fresh)
        return self.sources[-1]

    def lookup(self, key, table, source, is_plural, in_package):
        literal = quoted(key).replace("%lld", r"\(count)")
        bundle = ", bundle: .module" * in_package
        named = lambda label: bundle if table == "Localizable" else f', {label}: "{table}"{bundle}'
        legacy = f'NSLocalizedString({quoted(key)}{named("tableName")}, comment: "")'
        if is_plural and "%" not in key:
            return f"Text(String.localizedStringWithFormat({legacy}, count))"
        forms = [f"Text({literal}{named('tableName')})", f"Text(String(localized: {literal}{named('table')}))"]
        if not is_plural:
            forms.append(f"Text({legacy})")
        if not is_plural and key != source:
            forms.append(f"Text(String(localized: {literal}, defaultValue: {quoted(source)}{named('table')}))")
        if not named("table"):
            forms += [f"Button({literal}) {{}}", f"Row(title: {literal})", f'Label({literal}, systemImage: "star")']
        return self.random.choice(forms)

    def add_table(self, folder, name, count, is_legacy, is_shared=False):
        """Returns the lines that use the table's keys. Its last key is dead."""
        entries, lines = {}, []
        for index in range(count):
            verb, noun = self.phrases.pop()
            source, is_plural = self.source_text(verb, noun), index in (1, 5)
            prefix = self.random.choice(["home", "list"]) if name == "Localizable" else name.lower()
            key = f"{prefix}.{noun}.{verb.lower()}"
            if is_plural:
                source = f"%lld {noun}s to {verb.lower()}"
            if index and self.chance(0.35) and source not in entries:
                key = source
            texts = self.texts(source, is_plural)
            if key == source and not is_legacy and not is_plural:
                del texts["en"]
            entries[key] = (None if key == source else "manual", texts)
            uses = 0 if index == count - 1 else self.random.randint(1, 2)
            lines += [self.lookup(key, name, source, is_plural, folder.startswith("Packages")) for _ in range(uses)]
            # A report lists only a few uses of a key, but an edit must reach them all.
            if index == 0 and name == "Localizable" and is_shared:
                lines += [f"Row(title: {quoted(key)})"] * 12
        if is_legacy:
            files = writers.legacy_table(folder, name, entries, self.languages, self.random)
        else:
            files = {f"{folder}/{name}.xcstrings": writers.catalog(entries)}
        self.files |= files
        self.shared |= set(files) if is_shared else set()
        return lines

    def add_screens(self):
        is_legacy = self.style != "catalogs"
        common = self.add_table("App/Resources", "Localizable", 8, is_legacy, is_shared=True)
        settings = self.add_table("App/Resources", "Settings", 4, self.style == "legacy tables")
        glance = self.add_table("Widget", "Glance", 3, self.style == "legacy tables" and self.chance(0.5))
        unlisted = f"Text(String(localized: {quoted(self.hard_coded())}))"
        self.files["App/HomeView.swift"] = view("HomeView", [*common, f"Text({quoted(self.hard_coded())})"])
        self.files["App/SettingsView.swift"] = view("SettingsView", [*settings, self.random.choice(common), unlisted])
        self.files["App/BadgeView.swift"] = view("BadgeView", self.random.sample(common, 3))
        self.shared.add("App/BadgeView.swift")
        self.files["Widget/GlanceView.swift"] = view("GlanceView", glance + self.random.sample(common, 4))
        if "link" in self.style:
            self.links["App/Resources/es-MX.lproj"] = "es.lproj"

    def add_feature(self, name):
        """Returns the lines that use the feature's members. One member is dead, and one has no entry yet."""
        entries, lines, sections = {}, [], {}
        for index in range(6):
            verb, noun = self.phrases.pop()
            section, member = self.random.choice(["Header", "Footer"]), verb.lower() + noun.capitalize()
            key, is_plural = f"{name.lower()}.{section.lower()}.{member}", index == 1
            source = f"%lld {noun}s to {verb.lower()}" if is_plural else self.source_text(verb, noun)
            default = f", defaultValue: {quoted(source)}".replace("%lld", r"\(count)") * (index in (1, 2, 3))
            call = f'LocalizedStringResource("{key}"{default}, table: "{name}")'
            function = f"static func {member}(_ count: Int) -> LocalizedStringResource {{\n    {call}\n}}"
            sections.setdefault(section, []).append(function if is_plural else f"static let {member} = {call}")
            if index != 2:
                entries[key] = (None if index == 4 else "manual", self.texts(source, is_plural))
            use = f"L10nKey.{name}.{section}.{member}" + "(count)" * is_plural
            forms = [f"Text({use})", f"Row(title: {use})", f"Text(String(localized: {use}))"]
            lines += self.random.sample(forms, self.random.randint(1, 2) * (index != 5))
        body = []
        for section, members in sections.items():
            body += [f"enum {section} {{", *("    " + line for line in "\n".join(members).split("\n")), "}"]
        body = "".join(f"        {line}\n" for line in body)
        folder = f"App/Features/{name}"
        declarations = f"import Foundation\n\nextension L10nKey {{\n    enum {name} {{\n{body}    }}\n}}\n"
        self.files[f"{folder}/L10nKey+{name.lower()}.swift"] = declarations
        self.files[f"{folder}/{name}.xcstrings"] = writers.catalog(entries)
        self.files[f"{folder}/{name}View.swift"] = view(name + "View", [*lines, f"Text({quoted(self.hard_coded())})"])
        return lines

    def add_features(self):
        self.files["App/L10nKey.swift"] = "enum L10nKey {}\n"
        self.files["Widget/GlanceView.swift"] = view("GlanceView", self.random.sample(self.add_feature("Cart"), 4))
        self.shared |= {"App/L10nKey.swift", "App/Features/Cart/L10nKey+cart.swift", "App/Features/Cart/Cart.xcstrings"}
        self.add_feature("Account")

    def add_package(self):
        folder = "Packages/Kit/Sources/Kit"
        lines = self.add_table(f"{folder}/Resources", "Localizable", 4, self.style != "catalogs" and self.chance(0.5))
        self.files["Packages/Kit/Package.swift"] = MANIFEST
        self.files[f"{folder}/KitView.swift"] = view("KitView", [*lines, f"Text({quoted(self.hard_coded())})"])
