"""What an app's folder holds at one moment: its files, its tables, and what each lookup finds in each target."""

import hashlib
import os
import re
from collections import Counter, defaultdict, namedtuple
from functools import cached_property
from xml.parsers.expat import ExpatError

import swift
import tables
import xcode

READERS = {**tables.READERS, ".swift": swift.read, ".pbxproj": xcode.parse}

# One lookup in one target. `table` is the table that has its key there, or None.
# `status` is "read", "unknown" where the oracle cannot tell, or "undeclared" for a member that the target lacks.
Use = namedtuple("Use", "line status lookup table", defaults=(None, None))


class Cache:
    """Most commands change a few files, so the others are neither read nor parsed again."""

    def __init__(self):
        self.digests, self.parsed, self.tables = {}, {}, {}

    def digest(self, path):
        status = os.stat(path)
        stamp = (path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        if stamp not in self.digests:
            with open(path, "rb") as file:
                self.digests[stamp] = hashlib.file_digest(file, "sha1").digest()
        return self.digests[stamp]

    def parse(self, path):
        """Returns None for a file that does not parse."""
        suffix = os.path.splitext(path)[1]
        name = (suffix, self.digest(path))
        if name not in self.parsed:
            with open(path, "rb") as file:
                try:
                    self.parsed[name] = READERS[suffix](file.read())
                except (ValueError, LookupError, ExpatError):
                    self.parsed[name] = None
        return self.parsed[name]


class Snapshot:
    def __init__(self, root, cache):
        self.root, self.cache = str(root), cache
        self.files, self.links, self.parsed = {}, {}, {}
        self.walk("")
        self.projects = self.of_kind(".pbxproj")
        self.sources = self.of_kind(".swift")
        self.source = next((project.source for project in self.projects.values()), "en")
        self.table_files = self.of_kind(tables.SUFFIXES)
        self.tables = self.tables_of(self.table_files)
        self.languages = sorted({language for table in self.tables.values() for language in table.languages})
        self.targets = [t for path, project in self.projects.items() for t in project.targets(path, self.parsed)]
        self.members = {name: (path, to) for path, file in self.sources.items() for name, to in file.members.items()}
        self.bundles = {}

    def walk(self, folder):
        for item in sorted(os.scandir(f"{self.root}/{folder}"), key=lambda item: item.name):
            path = folder + item.name
            if item.is_symlink():
                self.links[path] = os.readlink(item)
            if item.is_dir() and (path not in self.links or path.endswith(".lproj")):
                self.walk(path + "/")
            elif item.is_file():
                self.files[path] = self.cache.digest(item.path)
                is_stray = path.endswith((".strings", ".stringsdict")) and not folder.endswith(".lproj/")
                if path.endswith(tuple(READERS)) and "/." not in "/" + path and not is_stray:
                    self.parsed[path] = self.cache.parse(item.path)

    def of_kind(self, suffix):
        return {path: file for path, file in self.parsed.items() if file and path.endswith(suffix)}

    def changed_since(self, old):
        pairs = (self.files.items() ^ old.files.items()) | (self.links.items() ^ old.links.items())
        return sorted({path for path, _ in pairs})

    def tables_of(self, paths):
        places, found = defaultdict(dict), {}
        for path in sorted(self.table_files.keys() & paths):
            places[tables.place_of(path)][path] = self.table_files[path]
        for place, files in places.items():
            name = (self.source, *((path, self.files[path]) for path in files))
            if name not in self.cache.tables:
                self.cache.tables[name] = tables.Table(files, self.source)
            found[place] = self.cache.tables[name]
        return found

    def with_links(self, language):
        """A language and those whose folders are links to its own, since they change with it."""
        links = {path: target for path, target in self.links.items() if path.endswith(".lproj")}
        stem = lambda path: tables.language_of(path + "/file")
        return {language} | {stem(path) for path, target in links.items() if stem(target) == language}

    def module_of(self, path):
        """The folder of the package target that holds a file."""
        for match in re.finditer(r"(?:^|(?<=/))(?:Sources|Tests)/[^/]+/", path):
            if path[: match.start()] + "Package.swift" in self.files:
                return path[: match.end()]

    def bundle(self, owner):
        """The tables of a target, of a package target's folder, or for None of an app without a project."""
        is_target = isinstance(owner, xcode.Target)
        name = owner.name if is_target else owner
        if name not in self.bundles:
            paths = owner.files if is_target else [p for p in self.table_files if self.module_of(p) == owner]
            self.bundles[name] = list(self.tables_of(paths).values())
        return self.bundles[name]

    def builders(self, path):
        """Yields the name of each target that runs a file, its files if they are known, and its main bundle."""
        if not self.targets:
            yield "the app", None, self.bundle(None)
            return
        # A library reads its host's tables, and with several apps it is not clear which that is.
        apps = [target for target in self.targets if target.kind == "application"]
        host = self.bundle(apps[0]) if len(apps) == 1 else None
        own = [target for target in self.targets if path in target.files]
        for target in own:
            is_main = "application" in target.kind or "extension" in target.kind
            yield target.name, target.files, self.bundle(target) if is_main else host
        if not own and self.module_of(path):
            yield "the package", None, host

    def resolve(self, path, lookup, compiled, main):
        line = lookup.line
        if lookup.member:
            # The path may go on past the member, as in `L10nKey.Cart.title.key`.
            parts = lookup.member.split(".")
            names = [".".join(parts[:count]) for count in range(2, len(parts) + 1)]
            path, lookup = next((self.members[name] for name in names if name in self.members), (None, None))
            if not path or compiled and path not in compiled and not self.module_of(path):
                return Use(line, "undeclared")
        if not lookup or lookup.key is None:
            return Use(line, "unknown")
        bundle = main if lookup.bundle == "main" else self.module_of(path) and self.bundle(self.module_of(path))
        if bundle is None:
            return Use(line, "unknown")
        holders = [table for table in bundle if table.place.name == lookup.table and lookup.key in table.entries]
        return Use(line, "unknown") if len(holders) > 1 else Use(line, "read", lookup, *holders)

    @cached_property
    def uses(self):
        """The uses in each Swift file and target, in the file's order."""
        types = Counter(name for file in self.sources.values() for name in file.types)
        views = {view for file in self.sources.values() for view in file.resource_properties if types[view[0]] == 1}
        uses = {}
        for path, file in self.sources.items():
            lookups = [lookup for lookup in file.lookups if not lookup.view or lookup.view in views]
            for name, compiled, main in self.builders(path) if lookups else ():
                uses[path, name] = [self.resolve(path, lookup, compiled, main) for lookup in lookups]
        return uses

    @cached_property
    def used_keys(self):
        """How many uses each place and key has."""
        uses = [use for uses in self.uses.values() for use in uses if use.table and not use.lookup.is_declaration]
        return Counter((use.table.place, use.lookup.key) for use in uses)
