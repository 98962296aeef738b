"""Makes random commands that fit an app, each with what it is meant to change."""

import re
from dataclasses import dataclass
from typing import Callable

from tables import decode

WORDS = "amber birch cedar delta ember fjord grove heron inlet jetty knoll larch marsh north otter".split()
ENDINGS = ["", "", "", ' "q"', " é…", " <&>", "\nmore", " \\"]
PLAIN_FORM = re.compile(r"|plural\.\w+|device\.\w+")


def never(*_):
    return False


@dataclass
class Command:
    words: list
    kind: str = ""
    # (place, key, language, form): the text may change or go.
    changes: Callable = never
    # (place, key, language): a missing text or form may appear.
    fills: Callable = never
    # (place, key, language): a plain text becomes the `other` form.
    pluralizes: Callable = never
    # (place, key, language): a draft may become final.
    approves: Callable = never
    # (place, key): the key may go if nothing uses it.
    drops: Callable = never
    # (place, key, other place): the key's name in that table afterwards, if it may be there.
    becomes: Callable = lambda place, key, other: key if other == place else None
    # The key, language, form and text of what must be there after a success.
    stores: tuple = ()
    # The command does what it can, and exits with 1 for the rest.
    may_write_and_fail: bool = False

    def homes(self, place, key, app):
        names = ((table, self.becomes(place, key, other)) for other, table in app.tables.items())
        return [(table, name) for table, name in names if name is not None]


def matches(glob, key):
    return re.fullmatch(".*".join(map(re.escape, glob.split("*"))), key, re.S)


class Maker:
    """Each method of KINDS yields the commands of one step, or none if the app has nothing for it."""

    def __init__(self, random, app, root, outbox):
        self.random, self.app, self.root, self.outbox = random, app, root, outbox
        self.keys = [
            (table, key)
            for table in app.tables.values()
            for key in sorted(table.entries)
            if key and not key.startswith("-")
        ]
        self.translations = [language for language in app.languages if language != app.source] or ["es"]

    def chance(self, probability):
        return self.random.random() < probability

    def pick(self, wanted=never):
        """A table and a key, mostly among the wanted ones."""
        preferred = [pair for pair in self.keys if wanted(*pair)]
        return self.random.choice(preferred if preferred and self.chance(0.8) else self.keys)

    def is_used(self, table, key):
        return (table.place, key) in self.app.used_keys

    def pick_used(self, wanted=lambda *_: True):
        """Often the key with the most uses, since a rewrite has the most to miss there."""
        if self.chance(0.3):
            return max(self.keys, key=lambda pair: wanted(*pair) * self.app.used_keys[pair[0].place, pair[1]])
        return self.pick(lambda *pair: self.is_used(*pair) and wanted(*pair))

    def sentence(self):
        return " ".join(self.random.sample(WORDS, 3)).capitalize() + self.random.choice(ENDINGS)

    def new_key(self, table):
        first, section, element = self.random.sample(WORDS, 3)
        if self.app.members and self.chance(0.8):
            first = self.random.choice([table, *self.app.tables.values()]).place.name.lower()
        return f"{first}.{section}.{element}"

    def naming(self, table, key=None):
        is_clear = sum(key in other.entries for other in self.app.tables.values()) == 1
        return [] if is_clear and self.chance(0.5) else ["--table", self.path_of(table)]

    def path_of(self, table):
        return next((path for path in table.paths if f"{table.source}.lproj/" in path), table.paths[0])

    def glob(self, key):
        return key.partition(".")[0] + ".*" if re.match(r"\w+\.\w", key) and self.chance(0.5) else key

    def adding(self, table, texts):
        key, words = self.new_key(table), [] if self.app.members else self.naming(table)
        for language, form, text in texts:
            words += ["--text", f"{language}.{form}".rstrip(".") + "=" + text]
        return Command(["add", key, *words], stores=[(key, *text) for text in texts])

    def add(self):
        table, key = self.pick()
        # A text that the app has already gives `translate` something to reuse.
        known = table.entries[key].get(table.source)
        texts = [(table.source, "", known and self.chance(0.5) and known.forms.get("") or self.sentence())]
        if "%" not in texts[0][2] and self.chance(0.4):
            texts.append((self.random.choice(self.translations), "", self.sentence()))
        yield self.adding(table, texts)

    def add_plural(self):
        table, word = self.pick()[0], self.random.choice(WORDS)
        forms = {"plural.one": f"%lld {word}", "plural.other": f"%lld {word}s"}
        yield self.adding(table, [(table.source, form, text) for form, text in forms.items()])

    def add_from(self):
        lines = {(path, line) for path, file in self.app.sources.items() for line in file.assigned_texts}
        for (path, _), uses in self.app.uses.items():
            lines |= {(path, use.line) for use in uses if use.status == "read" and not use.table}
        if lines:
            table, (path, line) = self.pick()[0], self.random.choice(sorted(lines))
            words = [] if self.app.members or self.chance(0.5) else self.naming(table)
            yield Command(["add", self.new_key(table), "--from", f"{path}:{line}", *words])

    def setting(self, table, key, language, new_form=None):
        entry = table.entries[key]
        model = entry.get(language) or entry.get(table.source)
        forms = model.forms if model else {"": key}
        choices = [form for form in sorted(forms) if PLAIN_FORM.fullmatch(form) and "#@" not in forms[form]]
        if choices:
            form, languages = self.random.choice(choices), self.app.with_links(language)
            text = f"{forms[form]} {self.random.choice(WORDS)}"
            form = new_form or form
            # The default value in the code follows, which shows in a target that lacks the table.
            is_named = lambda place, name, code: place in (table.place, None) and name == key and code in languages
            yield Command(
                ["set", key, "--text", f"{language}.{form}".rstrip(".") + "=" + text, *self.naming(table, key)],
                changes=lambda place, name, code, path: is_named(place, name, code) and path == form,
                fills=is_named,
                pluralizes=is_named if new_form else never,
                stores=[(key, language, form, text)],
            )

    def set_source(self):
        table, key = self.pick(self.is_used)
        yield from self.setting(table, key, table.source)

    def set_translation(self):
        yield from self.setting(*self.pick(self.is_used), self.random.choice(self.translations))

    def pick_text(self, fits):
        """Yields the table, key and language of one text whose forms fit, if there is any. It is mostly a draft."""
        texts = [(table, key, *text) for table, key in self.keys for text in sorted(table.entries[key].items())]
        if texts := [text for text in texts if fits(text[3].forms)]:
            drafts = [text for text in texts if text[3].drafts]
            yield self.random.choice(drafts if drafts and self.chance(0.7) else texts)[:3]

    def set_form(self):
        for name in self.pick_text(lambda forms: "plural.other" in forms):
            yield from self.setting(*name)

    def set_first_form(self):
        for name in self.pick_text(lambda forms: len(forms) == 1 and re.search(r"%l*d", forms.get("", ""))):
            yield from self.setting(*name, new_form="plural.one")

    def set_comment(self):
        table, key = self.pick()
        yield Command(["set", key, "--comment", self.sentence(), *self.naming(table, key)])

    def rename(self):
        table, old = self.pick_used()
        new = self.new_key(table) + "".join(re.findall(r" %(?:lld|@)", " " + old))
        # In the convention, the entry goes to its new feature's table.
        may_move = bool(self.app.members)

        def becomes(place, key, other):
            if (place, key) == (table.place, old):
                return new if other == place or may_move else None
            return key if other == place else None

        yield Command(["rename", old, new, *self.naming(table, old)], becomes=becomes)

    def move(self, *options):
        # A declared key is only ever refused.
        declared = {lookup.key for _, lookup in self.app.members.values() if lookup}
        table, key = self.pick_used(lambda _, key: key not in declared)
        glob = "*" if self.chance(0.1) else self.glob(key)
        others = sorted({place.name for place in self.app.tables} - {table.place.name, "InfoPlist"})
        name = self.random.choice(others if others and self.chance(0.4) else WORDS)
        name = name if name in others else name.capitalize()

        def becomes(place, key, other):
            return key if other == place or place == table.place and other.name == name and matches(glob, key) else None

        words = ["move", glob, "--to", name, *self.naming(table), *options]
        yield Command(words, becomes=becomes, may_write_and_fail=bool(options))

    def move_partial(self):
        yield from self.move("--partial")

    def remove(self):
        table, key = self.pick(lambda *pair: self.chance(0.3) or not self.is_used(*pair))
        is_named = lambda place, name, *_: (place, name) == (table.place, key)
        words = ["remove", key, *self.naming(table, key)]
        if self.chance(0.15):
            yield Command([*words, "--force"], drops=is_named, changes=is_named)
        else:
            yield Command(words, drops=is_named)

    def prune(self):
        glob = self.glob(self.pick(lambda *pair: not self.is_used(*pair))[1]) if self.chance(0.5) else None
        words = ["prune", "--match", glob] if glob else ["prune"]
        yield Command(words, drops=lambda _, key: matches(glob or "*", key), may_write_and_fail=True)

    def sync(self, *options):
        lookups = [lookup for file in self.app.sources.values() for lookup in file.lookups]
        with_default = {lookup.key for lookup in lookups if lookup.default}

        def follows_code(place, key, language, _):
            table = self.app.tables.get(place)
            if not table or not table.is_catalog or language != table.source or table.states.get(key) == "manual":
                return False
            return key in with_default or table.states.get(key) in ("extracted_with_value", "stale")

        yield Command(["sync", *options], changes=follows_code, drops=lambda *_: bool(options), may_write_and_fail=True)

    def sync_prune(self):
        yield from self.sync("--prune")

    def extract(self):
        # A hard-coded text may come to share a key that has translations.
        yield Command(["extract"], fills=lambda place, *_: place is None, may_write_and_fail=True)

    def fmt(self):
        yield Command(["fmt"])

    def check_fix(self):
        yield Command(["check", "--fix"], may_write_and_fail=True)

    def migrate(self):
        if legacy := [table for table in self.app.tables.values() if not table.is_catalog]:
            paths = [self.path_of(self.random.choice(legacy))] if self.chance(0.6) else []
            yield Command(["migrate", *paths, "--delete-legacy"])

    def language_add(self):
        yield Command(["language", "add", self.random.choice(["it", "pt-BR", "ja", "pl", "fr", "eo"])])

    def language_remove(self):
        linked = [other for code in self.translations for other in sorted(self.app.with_links(code) - {code})]
        language = self.random.choice(linked if linked and self.chance(0.6) else self.translations)
        yield Command(["language", "remove", language, "--force"], changes=lambda _, __, code, ___: code == language)

    def approve(self):
        table, key = self.pick(lambda table, key: any(text.drafts for text in table.entries[key].values()))
        drafted = sorted(language for language, text in table.entries[key].items() if text.drafts)
        glob, language = self.glob(key), self.random.choice(drafted or self.translations)
        yield Command(
            ["approve", glob, "--languages", language],
            approves=lambda _, name, code: code in self.app.with_links(language) and matches(glob, name),
            may_write_and_fail=True,
        )

    def translate(self):
        chosen = self.random.sample(self.translations, min(2, len(self.translations)))
        languages = {other for language in chosen for other in self.app.with_links(language)}
        words = ["translate", "--languages", ",".join(chosen)]
        yield Command(words, fills=lambda _, __, code: code in languages, may_write_and_fail=True)

    def round_trip(self, is_edited=False):
        language, form = self.random.choice(self.translations), self.random.choice(["xliff", "csv", "strings"])
        yield Command(["export", "--format", form, "--languages", language, "--output", self.outbox], kind="export")
        if exported := next((self.root / self.outbox).glob(language + ".*"), None):
            edited = self.edit(exported, language) if is_edited else None
            languages = self.app.with_links(language)
            is_edit = lambda place, key, code, form: (place, key, form) == edited and code in languages
            yield Command(["import", f"{self.outbox}/{exported.name}"], changes=is_edit)

    def round_trip_edited(self):
        yield from self.round_trip(is_edited=True)

    def edit(self, exported, language):
        """Changes one text as a translator would. It takes one that occurs once, so that it need not parse the file."""
        files = {path: decode(path.read_bytes()) for path in sorted(exported.rglob("*.*")) or [exported]}
        texts = [
            (table.place, key, form, value)
            for table, key in self.keys
            if language in table.entries[key]
            for form, value in sorted(table.entries[key][language].forms.items())
        ]
        for *name, value in self.random.sample(texts, min(50, len(texts))):
            whole = re.compile(f'(?<=[>"]){re.escape(value)}(?=</target>|</string>|"[,;])')
            holders = [path for path, content in files.items() for _ in whole.finditer(content)]
            is_unique = sum(text[3] == value for text in texts) == 1
            if len(holders) == 1 and is_unique and value != name[1] and re.fullmatch(r"[\w %@]+", value):
                holders[0].write_bytes(whole.sub(r"\g<0> edited", files[holders[0]]).encode())
                return tuple(name)


# Commands that rewrite code come more than once, since they have the most ways to go wrong.
KINDS = """add add_plural add_from set_source set_translation set_form set_first_form set_comment rename rename rename
    move move move_partial move_partial remove prune sync sync_prune extract fmt check_fix migrate language_add
    language_remove approve translate round_trip round_trip_edited""".split()
