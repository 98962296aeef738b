"""Writes the tables and the Xcode project of a generated app. `files` maps each path to its content."""

import json
import re
from posixpath import basename, dirname
from xml.sax.saxutils import escape

from tables import MARK

LOCALIZED = re.compile(r"[^/]+\.lproj/")


def quoted(text):
    """A literal for Swift, a .strings file or a project."""
    return json.dumps(text, ensure_ascii=False)


def catalog(entries):
    def unit(text, form):
        state = "needs_review" if form in text.drafts else "translated"
        return {"stringUnit": {"state": state, "value": text.forms[form]}}

    def node(text):
        if "" in text.forms:
            return unit(text, "")
        return {"variations": {"plural": {form.removeprefix("plural."): unit(text, form) for form in text.forms}}}

    strings = {}
    for key, (state, texts) in entries.items():
        strings[key] = {"extractionState": state} if state else {}
        strings[key]["localizations"] = {language: node(text) for language, text in texts.items()}
    document = {"sourceLanguage": "en", "strings": strings, "version": "1.0"}
    return json.dumps(document, indent=2, separators=(",", " : "), ensure_ascii=False)


def strings(texts, random):
    lines = []
    for key, text in texts.items():
        line = f"{quoted(key)} = {quoted(text.forms[''])};"
        if text.drafts:
            line = random.choice([f"{line} /* {MARK} */", f"/* {MARK} */\n{line}"])
        lines.append(random.choice(["", "/* A note */\n"]) + line + "\n")
    return "\n".join(lines)


def stringsdict(texts):
    pair = lambda key, value: f"<key>{key}</key>\n<string>{escape(value)}</string>"
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<plist version="1.0">', "<dict>"]
    for key, text in texts.items():
        lines += [f"<!-- {MARK} -->"] if text.drafts else []
        lines += [f"<key>{escape(key)}</key>", "<dict>", pair("NSStringLocalizedFormatKey", "%#@count@")]
        lines += ["<key>count</key>", "<dict>", pair("NSStringFormatSpecTypeKey", "NSStringPluralRuleType")]
        lines += [pair("NSStringFormatValueTypeKey", "lld")]
        lines += [pair(form.removeprefix("plural."), value) for form, value in text.forms.items()]
        lines += ["</dict>", "</dict>"]
    return "\n".join([*lines, "</dict>", "</plist>", ""])


def legacy_table(folder, name, entries, languages, random):
    files = {}
    for language in languages:
        texts = {key: texts[language] for key, (_, texts) in entries.items() if language in texts}
        plain = {key: text for key, text in texts.items() if "" in text.forms}
        path = f"{folder}/{language}.lproj/{name}"
        files[path + ".strings"] = strings(plain, random).encode(random.choice(["utf-8"] * 5 + ["utf-16"]))
        if plurals := {key: text for key, text in texts.items() if key not in plain}:
            files[path + ".stringsdict"] = stringsdict(plurals)
    return files


class ProjectWriter:
    """A project with the targets App and Widget. Each builds its own folder, and Widget also the shared files."""

    def __init__(self, paths, shared, languages, is_synchronized):
        self.objects = {}
        self.paths = sorted(path for path in paths if path.startswith(("App/", "Widget/")))
        self.shared = shared
        self.phases = {(target, phase): [] for target in ("App", "Widget") for phase in ("Sources", "Resources")}
        groups = {name: self.group(name) for name in ("App", "Widget") if not is_synchronized}
        targets = {"App": self.target("App", "application"), "Widget": self.target("Widget", "app-extension")}
        for name, target in targets.items() if is_synchronized else ():
            groups[name] = self.folder(name, targets["Widget"])
            self.objects[target]["fileSystemSynchronizedGroups"] = [groups[name]]
        package = self.add("PBXFileReference", lastKnownFileType="wrapper", path="Packages/Kit", sourceTree="<group>")
        self.root = self.add(
            "PBXProject",
            buildConfigurationList=self.settings(IPHONEOS_DEPLOYMENT_TARGET="17.0", SDKROOT="iphoneos"),
            developmentRegion="en",
            knownRegions=[*languages, "Base"],
            mainGroup=self.add("PBXGroup", children=[*groups.values(), package], sourceTree="<group>"),
            projectDirPath="",
            targets=list(targets.values()),
        )

    def add(self, isa, **fields):
        name = f"A1{len(self.objects):022X}"
        self.objects[name] = {"isa": isa, **fields}
        return name

    def settings(self, **values):
        release = self.add("XCBuildConfiguration", buildSettings=values, name="Release")
        return self.add("XCConfigurationList", buildConfigurations=[release], defaultConfigurationName="Release")

    def target(self, name, kind):
        phases = [self.add(f"PBX{p}BuildPhase", files=self.phases[name, p]) for p in ("Sources", "Resources")]
        fields = {"buildConfigurationList": self.settings(PRODUCT_NAME=name), "buildPhases": phases, "name": name}
        return self.add("PBXNativeTarget", **fields, productType="com.apple.product-type." + kind)

    def folder(self, name, widget):
        below = [path.removeprefix(name + "/") for path in self.paths if path in self.shared and name == "App"]
        lines = sorted({"/Localized/" + LOCALIZED.sub("", path) if ".lproj/" in path else path for path in below})
        isa = "PBXFileSystemSynchronizedBuildFileExceptionSet"
        sets = [self.add(isa, membershipExceptions=lines, target=widget)] if lines else []
        return self.add("PBXFileSystemSynchronizedRootGroup", exceptions=sets, path=name, sourceTree="<group>")

    def group(self, folder):
        below = [LOCALIZED.sub("", path)[len(folder) + 1 :] for path in self.paths if path.startswith(folder + "/")]
        names = sorted({path.partition("/")[0] for path in below})
        children = [(self.file if "." in name else self.group)(f"{folder}/{name}") for name in names]
        return self.add("PBXGroup", children=children, path=basename(folder), sourceTree="<group>")

    def file(self, bare):
        paths = [path for path in self.paths if LOCALIZED.sub("", path) == bare]
        if paths == [bare]:
            name = self.add("PBXFileReference", path=basename(bare), sourceTree="<group>")
        else:
            inner = [path[len(dirname(bare)) + 1 :] for path in paths]
            children = [self.add("PBXFileReference", name=p.split(".")[0], path=p, sourceTree="<group>") for p in inner]
            name = self.add("PBXVariantGroup", children=children, name=basename(bare), sourceTree="<group>")
        for target in [bare.partition("/")[0]] + ["Widget"] * (paths[0] in self.shared):
            phase = "Sources" if bare.endswith(".swift") else "Resources"
            self.phases[target, phase].append(self.add("PBXBuildFile", fileRef=name))
        return name

    def text(self):
        lines = ["// !$*UTF8*$!", "{", "\tarchiveVersion = 1;", "\tobjectVersion = 77;", "\tobjects = {"]
        for isa in sorted({item["isa"] for item in self.objects.values()}):
            lines += ["", f"/* Begin {isa} section */"]
            for name, item in self.objects.items():
                if item["isa"] == isa:
                    value = plist(item, 2)
                    is_short = isa in ("PBXBuildFile", "PBXFileReference")
                    value = re.sub(r"\n\t*", " ", value).replace("{ ", "{") if is_short else value
                    lines.append(f"\t\t{name} = {value};")
            lines.append(f"/* End {isa} section */")
        return "\n".join([*lines, "\t};", f"\trootObject = {self.root};", "}", ""])


def plist(value, depth):
    tabs = "\t" * depth
    if isinstance(value, dict):
        return "{\n" + "".join(f"{tabs}\t{k} = {plist(v, depth + 1)};\n" for k, v in value.items()) + tabs + "}"
    if isinstance(value, list):
        return "(\n" + "".join(f"{tabs}\t{plist(item, depth + 1)},\n" for item in value) + tabs + ")"
    return value if re.fullmatch(r"[\w./]+", value) else quoted(value)
