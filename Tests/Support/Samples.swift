import L10nFormats
import L10nModel
import L10nText

func json(_ text: String) throws -> JSONValue { try JSONReader.value(of: ByteString(text)) }

func object(_ members: [(String, JSONValue)]) -> JSONValue {
    .object(members.map { JSONValue.Member(ByteString($0.0), $0.1) })
}

func unit(_ text: String, _ state: String = "translated") -> JSONValue {
    ["stringUnit": ["state": JSONValue(state), "value": JSONValue(text)]]
}

func varied(_ axis: String, _ cases: KeyValuePairs<String, JSONValue>) -> JSONValue {
    ["variations": object([(axis, object(cases.map { ($0.key, $0.value.text.map { unit($0.string) } ?? $0.value) }))])]
}

func plural(_ cases: KeyValuePairs<String, JSONValue>) -> JSONValue { varied("plural", cases) }

/// A text with one substitution, `count`.
func substituted(_ text: String, argument: Int = 1, _ cases: KeyValuePairs<String, JSONValue>) -> JSONValue {
    let substitution: JSONValue = [
        "argNum": JSONValue(argument), "formatSpecifier": "lld", "variations": plural(cases)["variations"] ?? .null,
    ]
    return ["stringUnit": unit(text)["stringUnit"] ?? .null, "substitutions": ["count": substitution]]
}

/// Each language is a text or a node.
func entry(_ texts: KeyValuePairs<String, JSONValue>, state: String? = "manual") -> JSONValue {
    let nodes = object(texts.map { ($0.key, $0.value.text.map { unit($0.string) } ?? $0.value) })
    return object((state.map { [("extractionState", JSONValue($0))] } ?? []) + [("localizations", nodes)])
}

let done = entry(["en": "Total", "es": "Suma"])

func catalog(_ entries: [(String, JSONValue)]) -> String {
    JSONStyle.xcode.text(of: ["sourceLanguage": "en", "strings": object(entries), "version": "1.0"]).string
}

func catalog(_ entries: KeyValuePairs<String, JSONValue>) -> String { catalog(entries.map { ($0.key, $0.value) }) }

func table(_ bytes: [UInt8]) throws -> Table {
    try CatalogReader.table(from: TableFile(path: "T.xcstrings", format: .catalog, bytes: bytes))
}

func table(_ text: String) throws -> Table { try table(Array(text.utf8)) }

func xliff(_ units: String, language: String = "es", original: String = Sandbox.cart) -> String {
    """
    <?xml version="1.0" encoding="UTF-8"?>
    <xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">
    <file original="\(original)" source-language="en" target-language="\(language)" datatype="plaintext"><body>
    \(units)
    </body></file></xliff>
    """
}

func transUnit(_ id: String, _ source: String, _ target: String, state: String = "translated") -> String {
    "<trans-unit id=\"\(id)\"><source>\(source)</source><target state=\"\(state)\">\(target)</target></trans-unit>\n"
}

/// The error that `work` throws, as "line:column message".
func syntaxError(_ work: () throws -> Void) -> String {
    do {
        try work()
        return "no error"
    } catch {
        return (error as? SyntaxError).map { "\($0.position.line):\($0.position.column) \($0.message)" } ?? "\(error)"
    }
}

extension Table {
    /// Every text by "key|language|variant", with its state.
    var texts: [ByteString: ByteString] {
        Dictionary(
            uniqueKeysWithValues: entries.flatMap { entry in
                entry.localizations.flatMap { localization in
                    localization.map {
                        (entry.key + "|\(localization.language)|\($0.path)", $0.text + "|\($0.state.rawValue)")
                    }
                }
            })
    }
}
