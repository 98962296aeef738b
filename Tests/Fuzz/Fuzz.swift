import Glibc
import L10nFormats
import L10nModel
import L10nScanner
import L10nUsage

/// libFuzzer's entry point. Besides not crashing, a file that parses must survive an edit.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>?, _ count: Int) -> Int32 {
    let bytes = Array(UnsafeBufferPointer(start: start, count: count))
    switch getenv("FUZZ_TARGET").map({ String(cString: $0) }) {
    case "catalog": fuzzCatalog(bytes)
    case "strings": fuzzStrings(bytes)
    case "swift": fuzzSwift(ByteString(bytes))
    default: fuzzPlaceholders(ByteString(bytes))
    }
    return 0
}

private let addition = TableEdit("fuzz.key", .setText(.english, TextUnit("Fuzz")))

private func fuzzCatalog(_ bytes: [UInt8]) {
    func read(_ bytes: [UInt8]) -> Table? {
        try? CatalogReader.table(from: TableFile(path: "T.xcstrings", format: .catalog, bytes: bytes))
    }
    guard let table = read(bytes), var document = try? CatalogDocument(bytes) else { return }
    precondition(document.bytes() == bytes)
    guard table.defects.isEmpty, table[addition.key] == nil else { return }
    precondition((try? document.formatted()).flatMap(read)?.entries.count == table.entries.count)
    for entry in table.entries {
        let comparison = PlaceholderComparison(source: entry.source(in: table.sourceLanguage), key: entry.key)
        for localization in entry.localizations { _ = comparison.mismatches(in: localization) }
    }
    document.apply(addition)
    precondition(read(document.bytes())?.entries.count == table.entries.count + 1)
}

private func fuzzStrings(_ bytes: [UInt8]) {
    func read(_ bytes: [UInt8]) -> Table? {
        (try? LegacyTableReader.contents(of: TableFile(path: "en.lproj/T.strings", format: .strings, bytes: bytes)))
            .map { LegacyTableReader.table(name: "T", folder: "", contents: [$0], developmentLanguage: .english) }
    }
    guard let table = read(bytes), table[addition.key] == nil else { return }
    let removals = table.entries.prefix(1).map { TableEdit($0.key, .remove) }
    guard let edited = try? table.changes(applying: removals + [addition]).first?.new else { return }
    precondition(
        read(edited)?.entries.map(\.key).sorted() == (table.entries.dropFirst().map(\.key) + [addition.key]).sorted())
}

private func fuzzSwift(_ text: ByteString) {
    let first = SwiftScanner.scan(text, path: "A.swift")
    var project = Project(settings: Settings())
    project.sources = [SwiftScanner.scan(text, path: "A.swift", vocabulary: Vocabulary(wrappers: first.wrappers))]
    let entries = ["cart.summary.title", "%lld items"].map { Entry(key: $0) }
    project.tables = [
        Table(name: "Cart", folder: "", files: [], sourceLanguage: .english, entries: entries, languages: [])
    ]
    _ = Usage(project)
    _ = ForeignScanner.scanObjectiveC(text, path: "A.m")
    _ = ForeignScanner.scanFields(text, path: "A.yml")
    _ = PackageManifest(text)
}

private func fuzzPlaceholders(_ text: ByteString) {
    let texts = text.components(separatedBy: .newline)
    precondition(Placeholder.all(in: text).allSatisfy { $0.range.upperBound <= text.count })
    _ = (Placeholder.shape(of: text), Placeholder.numbering(text), KeyOrder(text), VariantPath(id: text.string))
    var translation = Localization(.spanish, plain: TextUnit(texts[texts.count / 2]))
    let path = VariantPath([.substitution("n")])
    translation.substitutions = [Substitution(path: path, argument: nil, specifier: "lld")]
    translation.append(TextUnit(texts[texts.count - 1], path: path.appending(.plural("other"))))
    _ = PlaceholderComparison(source: Localization(.english, plain: TextUnit(texts[0])), key: "key").mismatches(
        in: translation)
}
