"""Compares the types that the program names in the project's own sources with the compiler's."""

import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VALUES = {"declref_expr", "member_ref_expr", "tuple_element_expr", "call_expr", "subscript_expr", "optional_evaluation_expr"}
SHARE = 0.999


def compilers_types(module):
    """{(path, start, start of the last token): mangled types}"""
    files = sorted(map(str, (ROOT / "Sources" / module).rglob("*.swift")))
    xml = subprocess.check_output(["pkg-config", "--cflags-only-I", "libxml-2.0"], text=True).split()
    folders = [ROOT / ".build/debug/Modules", *ROOT.glob("Sources/C*")]
    command = ["swiftc", "-frontend", "-dump-ast", "-dump-ast-format", "json", "-swift-version", "6", "-parse-as-library"]
    command += ["-module-name", module, "-package-name", ROOT.name.lower(), *xml, *(f"-I{folder}" for folder in folders)]
    with tempfile.TemporaryDirectory() as folder:
        dumps = [Path(folder, f"{number}.json") for number in range(len(files))]
        for file, dump in zip(files, dumps):
            command += ["-primary-file", file, "-o", dump]
        subprocess.run(command, check=True)
        trees = [json.loads(dump.read_text()) for dump in dumps]
    found = defaultdict(set)
    for tree in trees:
        pending = [tree]
        while pending:
            node = pending.pop()
            if isinstance(node, list):
                pending += node
            elif isinstance(node, dict):
                pending += node.values()
                if node.get("_kind") in VALUES and "range" in node and "buffer_id" not in node["range"]:
                    found[tree["filename"], node["range"]["start"], node["range"]["end"]].add(node["type"])
    return found


def plain(name):
    """Without modules, labels and marks, as the program spells a type."""
    name = re.sub(r"\(extension in \w+\):|\b(Swift|Foundation\w*|L10n(?!Error)\w+|Dispatch|__C)\.(?=[A-Z(])|inout |\w+: ", "", name)
    return re.sub(r"\((\w+) in _\w+\)", r"\1", name)


def without_outer_arguments(name):
    """The program names a nested type without the arguments of the generic type around it."""
    return re.sub(r"<[^<>]*>\.", ".", name)


def main(lister):
    paths = sorted(map(str, (ROOT / "Sources").rglob("*.swift")))
    modules = sorted({Path(path).relative_to(ROOT).parts[1] for path in paths if "Plugin" not in path} - {"l10n"})
    theirs = {place: types for module in modules for place, types in compilers_types(module).items()}
    mangled = sorted(set().union(*theirs.values()))
    names = subprocess.check_output(["swift", "demangle", "--no-sugar", "--compact"], input="\n".join(mangled), text=True)
    spelled = dict(zip(mangled, (without_outer_arguments(plain(name)) for name in names.splitlines())))
    total = named = wrong = 0
    for line in subprocess.check_output([lister], input="\n".join(paths), text=True).splitlines():
        path, start, last, ours = line.split("\t")
        expected = {spelled[name] for name in theirs.get((path, int(start), int(last)), [])}
        # The name of a type inside a function is spelled with that function's.
        expected = {name for name in expected if " #" not in name}
        total += bool(expected)
        if not expected or ours == "_":
            continue
        named += 1
        # An initializer that we do not know leaves the generic arguments open.
        if ours not in expected and not any(name.startswith(ours + "<") for name in expected):
            wrong += 1
            code = Path(path).read_bytes()
            text = code[int(start) : int(last) + 12].decode(errors="replace").replace("\n", " ")[:80]
            print(f"{path}:{code.count(10, 0, int(start)) + 1}: {ours}, not {' or '.join(sorted(expected))}: {text}")
    print(f"Of {total} values, the program names the type of {named}, and {wrong} of those differ.")
    return 0 if named - wrong >= SHARE * named > 0 else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
