"""Synthetic apps in the L10nKey convention, for the benchmark."""

import json
from pathlib import Path

LANGUAGES = sorted(
    "ar ca cs da de el en es fi fr he hi hr hu id it ja ko nb nl pl pt-BR ro ru sv th tr uk vi zh-Hans".split()
)
PHRASES = {"es": "Añade el artículo número", "ja": "カートに追加する商品", "ru": "Добавить товар номер", "ar": "أضف المنتج رقم"}
KEYS_PER_FEATURE = 50
FILES_PER_FEATURE = 25

METHOD = """
    /// Loads page {n} and keeps the rows that match the filter.
    func loadPage{n}(matching filter: Filter, attempts: Int = 3) async throws -> [Row] {{
        let request = Request(path: "v2/rows/{n}", query: ["sort": filter.order.rawValue])
        for attempt in 0..<attempts where !Task.isCancelled {{
            // The server counts pages from one.
            if let rows = try await client.send(request).rows, rows.count > filter.minimum {{
                return rows.filter {{ $0.state != .archived }}
            }}
            log.info("retry \\(attempt) of page {n}")
        }}
        throw LoadError.exhausted
    }}
"""


def write_catalog(path, keys, languages):
    def entry(number):
        ending = " %lld" if number % 10 == 0 else ""
        texts = {code: f"{PHRASES.get(code, 'Add the article number')} {number}{ending}" for code in languages}
        units = {code: {"stringUnit": {"state": "translated", "value": text}} for code, text in texts.items()}
        return {"comment": "A row of the list", "extractionState": "manual", "localizations": units}

    strings = {key: entry(number) for number, key in enumerate(keys)}
    catalog = {"sourceLanguage": "en", "strings": strings, "version": "1.0"}
    path.write_text(json.dumps(catalog, indent=2, separators=(",", " : "), ensure_ascii=False), encoding="utf-8")


def write_app(root, features, languages=LANGUAGES, methods=15, one_catalog=False, entries=True, patterns=False):
    """Write an app with 50 keys and 25 views for each feature.

    Without `entries` its catalogs are empty. With `patterns`, each key is also built at run time.
    """
    root = Path(root)
    root.mkdir(parents=True)
    (root / ".l10n.json").write_text('{"rules": {"key-naming": "off"}}' if one_catalog else "{}")
    (root / "L10nKey.swift").write_text("enum L10nKey {}\n")
    body = "".join(METHOD.format(n=n) for n in range(methods))
    all_keys = []
    for feature in (f"Feature{n}" for n in range(features)):
        folder, prefix = root / feature, feature.lower()
        folder.mkdir()
        names = [f"item{n}" for n in range(KEYS_PER_FEATURE)]
        keys = [f"{prefix}.list.{name}" for name in names]
        all_keys += keys
        table = "All" if one_catalog else feature
        members = "".join(
            f'            static let {name} = LocalizedStringResource("{key}", table: "{table}")\n'
            for name, key in zip(names, keys)
        )
        (folder / f"L10nKey+{prefix}.swift").write_text(
            f"extension L10nKey {{\n    enum {feature} {{\n        enum List {{\n{members}        }}\n    }}\n}}\n"
        )
        for number in range(FILES_PER_FEATURE):
            own = names[number::FILES_PER_FEATURE]
            uses = "".join(f"        Text(L10nKey.{feature}.List.{name})\n" for name in own)
            if patterns:
                uses += "".join(f'        track("{prefix}.\\(section).{name}")\n' for name in own)
            (folder / f"View{number}.swift").write_text(
                f"import SwiftUI\n\nstruct {feature}View{number}: View {{\n    var body: some View {{\n{uses}    }}\n{body}}}\n"
            )
        if not one_catalog:
            write_catalog(folder / f"{feature}.xcstrings", keys if entries else [], languages)
    if one_catalog:
        write_catalog(root / "All.xcstrings", all_keys if entries else [], languages)
    return root
