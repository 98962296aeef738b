"""Small projects that grow along one axis each. A function writes one of size n, and returns the command's words."""

import json

MAIN = "Localizable.xcstrings"
AXES = {}


def axis(title, size):
    def register(build):
        AXES[title] = (size, build)
        return build

    return register


def write(root, path, text):
    (root / path).parent.mkdir(parents=True, exist_ok=True)
    (root / path).write_text(text)


def entry(**texts):
    units = {code: {"stringUnit": {"state": "translated", "value": text}} for code, text in texts.items()}
    return {"extractionState": "manual", "localizations": units}


DONE = entry(en="Total", es="Suma")


def catalog(root, entries, path=MAIN):
    write(root, path, json.dumps({"sourceLanguage": "en", "strings": entries, "version": "1.0"}, indent=2))


def keys(root, n, value=DONE, **settings):
    catalog(root, {f"app.part{i}.title": value for i in range(n)})
    write(root, ".l10n.json", json.dumps(settings))


def lines(root, n, line, path="App.swift"):
    write(root, path, "".join(line.replace("#", str(i)) + "\n" for i in range(n)))


def looked_up(root, n):
    lines(root, n, 'let v# = String(localized: "app.part#.title")')


@axis("`ignore` items, and findings", 1000)
def ignores(root, n):
    keys(root, 4 * n, entry(en="Total"), ignore=[{"rule": "missing-translation", "keys": [f"push{i}.*"]} for i in range(n)])
    return ["check"]


@axis("`maxLength` and `keep` patterns, and keys", 1000)
def limits(root, n):
    keys(root, 4 * n, maxLength={f"*.part{i}.*": 20 for i in range(n)}, keep=[f"app.part{i}.*" for i in range(n)])
    return ["check"]


@axis("`exclude` patterns, and files", 300)
def exclusions(root, n):
    keys(root, 1, exclude=[f"Old{i}/**" for i in range(n)])
    for i in range(n):
        lines(root, 2, 'let v# = Text("Some words #")', f"F{i}/V.swift")
    return ["check"]


@axis("`l10n:disable` comments in one file", 2000)
def suppressions(root, n):
    keys(root, 1)
    lines(root, n, 'let v# = Text("Some words #") // l10n:disable:this hardcoded-text')
    return ["check"]


@axis("Type aliases of one name", 500)
def aliases(root, n):
    keys(root, n)
    member = 'enum P# { static let title = LocalizedStringResource("app.part#.title") }'
    lines(root, n, "extension L10nKey { " + member + " }", "Keys.swift")
    lines(root, n, "struct V# { typealias K = L10nKey.P#; let text = Text(K.title) }")
    return ["check"]


@axis("Blind spots, and keys", 1000)
def blind_spots(root, n):
    keys(root, n)
    lines(root, n, 'func f#(_ data: Data) { _ = NSLocalizedString(String(decoding: data, as: UTF8.self), comment: "") }')
    return ["check"]


@axis("Packages that share keys", 200)
def packages(root, n):
    for i in range(n):
        write(root, f"M{i}/Package.swift", f'import PackageDescription\nlet package = Package(name: "M{i}", targets: [.target(name: "M{i}")])')
        catalog(root, {f"button.b{k}": DONE for k in range(3)}, f"M{i}/Sources/M{i}/{MAIN}")
        lines(root, 3, 'let v# = String(localized: "button.b#", bundle: .module)', f"M{i}/Sources/M{i}/V.swift")
    return ["check"]


@axis("Megabytes of a data file, from 10", 10)
def data(root, n):
    keys(root, 10)
    looked_up(root, 5)
    write(root, "places.json", "[" + ",".join(f'{{"name":"Place {i}","code":"c.{i}"}}' for i in range(n * 25_000)) + "]")
    return ["check"]


@axis("Tables for `migrate`", 100)
def migration(root, n):
    for i in range(n):
        write(root, f"F{i}/en.lproj/T{i}.strings", '"a" = "b";\n')
        lines(root, 50, "let b# = Foo.Bar.baz(Qux.a.b)", f"F{i}/V.swift")
    return ["migrate", "--dry-run"]


@axis("Tables for `import`, from a sheet that names none", 200)
def tables(root, n):
    for i in range(n):
        catalog(root, {f"t{i}.a": DONE, f"t{i}.b": DONE}, f"T{i}.xcstrings")
    write(root, "es.csv", "key,es\n" + "".join(f"t{i}.{k},Nuevo\n" for i in range(n) for k in "ab"))
    return ["import", "es.csv", "--dry-run"]


@axis("Keys for `export --format xlsx`", 2000)
def workbook(root, n):
    keys(root, n)
    looked_up(root, n)
    return ["export", "--format", "xlsx", "--output", ".out", "--dry-run"]


@axis("Gaps for `translate`", 2000)
def gaps(root, n):
    catalog(root, {f"app.part{i}.title": entry(en=f"Total {i // 2}", **({"es": f"Suma {i}"} if i % 2 else {})) for i in range(n)})
    return ["translate", "--languages", "es", "--dry-run"]


@axis("Texts for `extract`", 500)
def extraction(root, n):
    lines(root, n, 'struct V#: View { var body: some View { Text("Some words #") } }')
    return ["extract", "--dry-run"]


@axis("Texts for `extract` in the convention, and keys", 200)
def declarations(root, n):
    keys(root, n)
    lines(root, n, 'extension L10nKey.App { enum Part# { static let title = LocalizedStringResource("app.part#.title") } }', "Keys.swift")
    write(root, "L10nKey.swift", "enum L10nKey { enum App {} }\n")
    return extraction(root, n)


@axis("Keys for `move`", 500)
def moves(root, n):
    keys(root, n)
    looked_up(root, n)
    return ["move", "app.*", "--to", "Other", "--dry-run"]


@axis("Keys for `declare`", 300)
def adoption(root, n):
    keys(root, n)
    looked_up(root, n)
    return ["declare", "--dry-run"]


@axis("Keys for `rename`, by a pattern", 300)
def renames(root, n):
    keys(root, n)
    looked_up(root, n)
    return ["rename", "app.*", "shop.*", "--dry-run"]


@axis("Accessors that `sync` writes", 300)
def accessors(root, n):
    lines(root, 2 * n, '"key#" = "Text";', "en.lproj/Localizable.strings")
    members = "".join(f'  static let key{i} = L10n.tr("Localizable", "key{i}")\n' for i in range(0, 2 * n, 2))
    lookup = "  static func tr(_ table: String, _ key: String) -> String { NSLocalizedString(key, tableName: table, comment: \"\") }\n"
    write(root, "Strings.swift", "// Generated using SwiftGen\nenum L10n {\n" + members + "}\nextension L10n {\n" + lookup + "}\n")
    return ["sync", "--dry-run"]


@axis("Keys for `approve`", 2000)
def approvals(root, n):
    keys(root, n, json.loads(json.dumps(DONE).replace("translated", "needs_review")))
    return ["approve", "--languages", "es", "--dry-run"]


@axis("Keys for `language remove`", 2000)
def languages(root, n):
    keys(root, n, entry(en="Total", es="Suma", fr="Somme"))
    return ["language", "remove", "fr", "--force", "--dry-run"]


@axis("Keys for `prune`", 1000)
def pruning(root, n):
    keys(root, n)
    looked_up(root, n * 3 // 4)
    return ["prune", "--dry-run"]


@axis("Keys for `status`", 2000)
def status(root, n):
    keys(root, n, entry(en="Total"))
    return ["status", "--format", "html"]
