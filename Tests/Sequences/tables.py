"""Reads catalogs, .strings and .stringsdict files into one shape, so that tables compare across formats."""

import json
import plistlib
import re
from collections import namedtuple
from pathlib import PurePosixPath
from xml.etree import ElementTree

SUFFIXES = (".xcstrings", ".strings", ".stringsdict")
MARK = "l10n:needs-review"
DRAFT_STATES = ("needs_review", "machine_translated")
OLD_NAMES = {"English": "en", "French": "fr", "German": "de", "Japanese": "ja", "Spanish": "es"}

# One key in one language. `forms` maps "" or a path such as "plural.one" to a text. `drafts` has the paths to review.
Text = namedtuple("Text", "forms drafts")
# `entries` maps key and language to a Text. A legacy file has the language None, since only its folder tells it.
File = namedtuple("File", "entries source states")
# A table keeps its place when it is migrated.
Place = namedtuple("Place", "folder name")


def language_code(name):
    return OLD_NAMES.get(name, name.replace("_", "-"))


def language_of(path):
    return language_code(PurePosixPath(path).parent.stem)


def place_of(path):
    path = PurePosixPath(path)
    return Place(str(path.parent.parent if path.parent.suffix == ".lproj" else path.parent), path.stem)


def decode(data):
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return data.decode("utf-32")
    return data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")


def plain_shape(forms, drafts):
    """A format that is only one variable shows the same as a plain plural."""
    only = re.fullmatch(r"%(?:1\$)?#@([^@]+)@", forms.get("", ""))
    if not only:
        return Text({path: re.sub(r"%\d+\$#@", "%#@", text) for path, text in forms.items()}, frozenset(drafts))
    prefix = f"substitutions.{only[1]}."
    forms = {path.removeprefix(prefix): text for path, text in forms.items() if path.startswith(prefix)}
    return Text(forms, frozenset(path.removeprefix(prefix) for path in drafts if path.startswith(prefix)))


def units(node, path=(), argument=None):
    """Yields the path, text and state of each text below a catalog's node."""
    if unit := node.get("stringUnit"):
        text = unit["value"].replace("%arg", "%" + argument) if argument else unit["value"]
        yield ".".join(path), text, unit.get("state")
    for index, phrase in enumerate(node.get("stringSet", {}).get("values", [])):
        yield f"stringSet.{index}", phrase, node["stringSet"].get("state")
    for axis, cases in node.get("variations", {}).items():
        for case, child in cases.items():
            yield from units(child, (*path, axis, case), argument)
    for name, child in node.get("substitutions", {}).items():
        yield from units(child, (*path, "substitutions", name), child.get("formatSpecifier"))


def read_catalog(data):
    # Of two equal keys, Xcode takes the first.
    catalog = json.loads(data, object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    entries = {key: {} for key in catalog["strings"]}
    for key, entry in catalog["strings"].items():
        for language, node in entry.get("localizations", {}).items():
            if found := list(units(node)):
                drafts = [path for path, _, state in found if state in DRAFT_STATES]
                entries[key][language_code(language)] = plain_shape({path: text for path, text, _ in found}, drafts)
    states = {key: entry.get("extractionState") for key, entry in catalog["strings"].items()}
    return File(entries, language_code(catalog["sourceLanguage"]), states)


GAP = r"(?:[\t-\r \u2028\u2029]|//[^\n]*|/\*.*?\*/)*+"
WORD = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|[A-Za-z0-9_$/:.-]++"""
ENTRY = re.compile(rf"({GAP})({WORD}){GAP}(?:={GAP}({WORD}){GAP})?;((?:[ \t]*(?:/\*[^\n]*?\*/|//[^\n]*))*)", re.S)
ESCAPES = dict(zip("abfnrtv", "\a\b\f\n\r\t\v"))


def unquote(word):
    def unescape(match):
        if match[1]:
            return chr(int(match[1], 16))
        return chr(int(match[2], 8)) if match[2] else ESCAPES.get(match[3], match[3])

    if word[0] not in "\"'":
        return word
    text = re.sub(r"\\(?:U([0-9a-fA-F]{1,4})|([0-7]{1,3})|(.))", unescape, word[1:-1], flags=re.S)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def read_strings(data):
    if data.startswith((b"<?xml", b"bplist")):
        return read_plist(data)
    source, position, entries = decode(data), 0, {}
    # Like Apple's parser, this stops silently at the first thing that is no entry.
    while match := ENTRY.match(source, position):
        above, key, value, after = match.groups()
        entries[unquote(key)] = {None: Text({"": unquote(value or key)}, frozenset([""] * (MARK in above + after)))}
        position = match.end()
    return File(entries, None, {})


def marked_keys(data):
    if MARK.encode() not in data:
        return set()
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    nodes = list(ElementTree.fromstring(data, parser).find("dict"))
    return {key.text for note, key in zip(nodes, nodes[1:]) if note.tag is ElementTree.Comment and MARK in note.text}


def rule_forms(rule):
    if isinstance(rule, str):
        return {"": rule}
    forms = {}
    for name, value in rule.items():
        if name == "NSStringLocalizedFormatKey":
            forms[""] = value
        elif isinstance(value, dict):
            prefix = "device" if name == "NSStringDeviceSpecificRuleType" else f"substitutions.{name}.plural"
            cases = {case: text for case, text in value.items() if not case.startswith("NSString")}
            forms |= {f"{prefix}.{case}": text for case, text in cases.items() if isinstance(text, str)}
    return forms


def read_plist(data):
    marked, entries = marked_keys(data), {}
    for key, rule in plistlib.loads(data).items():
        forms = rule_forms(rule)
        entries[key] = {None: plain_shape(forms, forms if key in marked else ())}
    return File(entries, None, {})


READERS = {".xcstrings": read_catalog, ".strings": read_strings, ".stringsdict": read_plist}


class Table:
    """The texts of some files of one place: all of them, or those that a target copies."""

    def __init__(self, files, source):
        self.paths, self.source, self.entries, self.states = sorted(files), source, {}, {}
        self.place = place_of(self.paths[0])
        self.is_catalog = any(file.source for file in files.values())
        # Later files win: the source language over Base, and .stringsdict over .strings.
        for path in sorted(files, key=lambda path: (language_of(path) != "Base", path.endswith("dict"), path)):
            file, folder = files[path], language_of(path)
            self.source = file.source or self.source
            self.states |= file.states
            for key, texts in file.entries.items():
                entry = self.entries.setdefault(key, {})
                for language, text in texts.items():
                    entry[language or (source if folder == "Base" else folder)] = text
        self.languages = {language for entry in self.entries.values() for language in entry}
