"""Reads project.pbxproj: which target builds or copies which file."""

import re
from collections import namedtuple
from posixpath import dirname, join, normpath

from tables import language_code, unquote

TOKEN = re.compile(r'\s+|//[^\n]*|/\*.*?\*/|("(?:[^"\\]|\\.)*+"|[A-Za-z0-9_./$:-]+|[{}()=;,])|(.)', re.S)
REFERENCES = """baseConfigurationReference buildConfigurationList buildConfigurations buildPhases children exceptions
    fileRef files fileSystemSynchronizedGroups mainGroup productReference target targets""".split()

Target = namedtuple("Target", "name kind files")


def parse(data):
    found = TOKEN.findall(data.decode())
    if stray := [character for _, character in found if character]:
        raise ValueError(f"stray {stray[0]!r}")
    tokens = [token for token, _ in reversed(found) if token]

    def expect(token):
        if tokens.pop() != token:
            raise ValueError(f"expected {token!r}")

    def value():
        token = tokens.pop()
        if token == "{":
            members = {}
            while tokens[-1] != "}":
                key = value()
                expect("=")
                members[key] = value()
                expect(";")
            expect("}")
            return members
        if token == "(":
            items = []
            while tokens[-1] != ")":
                items.append(value())
                if tokens[-1] != ")":
                    expect(",")
            expect(")")
            return items
        if token in "})=;,":
            raise ValueError(f"stray {token!r}")
        return unquote(token)

    document = value()
    if tokens:
        raise ValueError("text after the end")
    return Project(document)


def is_listed(path, exceptions):
    """A localized file is listed once, without its .lproj folder."""
    bare = re.sub(r"[^/]+\.lproj/", "", path)
    return path in exceptions or bare != path and bool({f"/Localized/{bare}", f"/Localized: {bare}"} & exceptions)


class Project:
    def __init__(self, document):
        self.objects = document["objects"]
        self.root = self.objects[document["rootObject"]]
        self.source = language_code(self.root.get("developmentRegion", "en"))
        values = [item[field] for item in self.objects.values() for field in REFERENCES if field in item]
        named = {name for value in values for name in (value if isinstance(value, list) else [value])}
        self.dangling = named - self.objects.keys()

    def listed(self, item, field):
        return [(name, self.objects[name]) for name in item.get(field, []) if name in self.objects]

    def paths(self, home):
        """The path of each object that is in a group. Any other file does not ship."""
        paths = {}

        def visit(name, item, folder):
            base = {"<group>": folder, "SOURCE_ROOT": home}.get(item.get("sourceTree"))
            if base is not None:
                paths[name] = normpath(join(base, item.get("path", "")))
                for child in self.listed(item, "children"):
                    visit(*child, paths[name])

        visit(self.root["mainGroup"], self.objects[self.root["mainGroup"]], home)
        return paths

    def phase_files(self, target, paths):
        for _, phase in self.listed(target, "buildPhases"):
            if phase["isa"] in ("PBXSourcesBuildPhase", "PBXResourcesBuildPhase"):
                for _, build in self.listed(phase, "files"):
                    name = build.get("fileRef")
                    children = self.objects.get(name, {}).get("children", [name])
                    yield from (paths[child] for child in children if child in paths)

    def folder_files(self, name, target, paths, on_disk):
        for folder, path in paths.items():
            if self.objects[folder]["isa"] == "PBXFileSystemSynchronizedRootGroup":
                is_owner = folder in target.get("fileSystemSynchronizedGroups", [])
                sets = [item for _, item in self.listed(self.objects[folder], "exceptions")]
                flipped = {line for s in sets if s.get("target") == name for line in s.get("membershipExceptions", [])}
                if is_owner or flipped:
                    below = [file for file in on_disk if file.startswith(path + "/")]
                    yield from (file for file in below if is_owner != is_listed(file[len(path) + 1 :], flipped))

    def targets(self, own_path, on_disk):
        paths = self.paths(dirname(dirname(own_path)))
        for name, target in self.listed(self.root, "targets"):
            files = {*self.phase_files(target, paths), *self.folder_files(name, target, paths, on_disk)}
            yield Target(target["name"], target.get("productType", "").partition("product-type.")[2], files)
