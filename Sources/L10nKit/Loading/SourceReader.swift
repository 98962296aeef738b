import L10nFormats
import L10nModel
import L10nScanner
import L10nText

/// Hands each file that may hold evidence to the scanner for its kind.
struct SourceReader: Sendable {
    private let source: any FileSource
    private let keepsText: Bool
    private let configured: [Wrapper]
    private var vocabulary: Vocabulary
    private var macros: [ByteString] = []

    /// How many wrappers deep a key is followed.
    private static var wrapperDepth: Int { 6 }

    init(source: any FileSource, settings: Settings, keepsText: Bool) {
        self.source = source
        self.keepsText = keepsText
        configured = settings.lookupFunctionNames.map { name in
            var wrapper = Wrapper(name: name)
            wrapper.table = .assumed
            return wrapper
        }
        vocabulary = Vocabulary(wrappers: configured)
    }

    /// Nil for a file that turns out to be no evidence.
    func read(_ path: String, kind: FileKind, bundle: BundleID, isTest: Bool) -> SourceFile? {
        var file: SourceFacts
        do {
            let bytes: [UInt8] = try source.read(path)
            if kind == .swift {
                file = SwiftScanner.scan(ByteString(bytes), path: path, vocabulary: vocabulary)
                if keepsText { file.text = ByteString(bytes) }
            } else {
                guard let facts = facts(in: bytes, path: path, kind: kind) else { return nil }
                file = facts
            }
        } catch {
            file = SourceFacts(path: path, kind: kind == .swift ? .swift : kind == .objectiveC ? .objectiveC : .data)
            file.problem = Problem(error, in: path)
        }
        file.bundle = bundle
        file.isTest = file.isTest || isTest
        return SourceFile(file)
    }

    /// A wrapper is known only once its own file is scanned, so the files that may call it are scanned again.
    /// Those may define wrappers in turn.
    func resolveWrappers(in files: inout [SourceFile]) {
        var reader: SourceReader = self
        reader.macros = files.flatMap { $0.macros }.uniqued()
        if !reader.macros.isEmpty { reader.rescan(&files) { $0.kind == .objectiveC } }
        var known: [Wrapper] = []
        for _ in 0..<Self.wrapperDepth {
            let all: [Wrapper] = wrappers(in: files)
            let new: [Wrapper] = all.filter { !known.contains($0) }
            guard !new.isEmpty else { return }
            known = all
            reader.vocabulary = Vocabulary(wrappers: configured + all)
            reader.rescan(&files) { file in file.kind == .swift && new.contains { Vocabulary.mayUse($0, in: file) } }
        }
    }

    /// With those that subclasses inherit, and without assumed ones whose definition is known.
    private func wrappers(in files: [SourceFile]) -> [Wrapper] {
        var all: [Wrapper] = Self.merged(files.flatMap { $0.isTest ? [] : $0.wrappers })
        let defined: Set<String> = Set((configured + all.filter { $0.parameters != nil }).map(\.name))
        all.removeAll { $0.parameters == nil && defined.contains($0.name) }
        var initializers: [Wrapper] = all.filter { $0.owner != nil }
        guard !initializers.isEmpty else { return all }
        let subclasses: [String: [TypeScope]] = Dictionary(
            grouping: files.flatMap { $0.scopes.filter { $0.kind == .reference } }, by: { $0.inherited.first ?? "" })
        for _ in 0..<Self.wrapperDepth {
            initializers = initializers.flatMap { inherited in
                (subclasses[inherited.owner ?? ""] ?? []).map { inherited.asInitializer(of: $0.name) }
            }.uniqued()
            all += initializers.map(\.asTypeCall) + initializers
        }
        return all.uniqued()
    }

    private func rescan(_ files: inout [SourceFile], where isAffected: (SourceFile) -> Bool) {
        let affected: [Int] = files.indices.filter { isAffected(files[$0]) }
        let rescanned: [SourceFile?] = affected.map { files[$0] }.parallelMap {
            read($0.path, kind: $0.kind == .swift ? .swift : .objectiveC, bundle: $0.bundle, isTest: $0.isTest)
        }
        for case (let index, let file?) in zip(affected, rescanned) { files[index] = file }
    }

    /// A wrapper that tries several tables or bundles is one wrapper, whose table or bundle is not known.
    private static func merged(_ wrappers: [Wrapper]) -> [Wrapper] {
        var result: [Wrapper] = []
        for wrapper in wrappers {
            guard
                let index = result.firstIndex(where: {
                    (
                        $0.owner.map { $0 + ".init" } ?? $0.name, $0.parameters, $0.keyParameter, $0.prefix, $0.suffix,
                        $0.file
                    ) == (
                        wrapper.owner.map { $0 + ".init" } ?? wrapper.name, wrapper.parameters, wrapper.keyParameter,
                        wrapper.prefix, wrapper.suffix,
                        wrapper.file
                    )
                })
            else {
                result.append(wrapper)
                continue
            }
            if result[index].table != wrapper.table { result[index].table = .unknown }
            if result[index].bundle != wrapper.bundle { result[index].bundle = .unknown }
        }
        return result
    }

    private func facts(in bytes: [UInt8], path: String, kind: FileKind) -> SourceFacts? {
        let text: ByteString = (try? TextEncoding.text(of: bytes)) ?? ByteString(bytes)
        var strings: [(text: ByteString, position: Position)] = []
        switch kind {
        case .objectiveC:
            return ForeignScanner.scanObjectiveC(text, path: path, macros: macros)
        case .json:
            return Self.isOwnReport(text) || Self.isTranslationFile(path)
                ? nil : ForeignScanner.scanJSON(text, path: path)
        case .propertyList, .interface:
            if let tree = try? XMLReader.tree(of: bytes) {
                Self.collect(tree, withAttributes: kind == .interface, into: &strings)
            } else if let plist = try? PlistDocument(bytes) {
                Self.collect(plist.root, into: &strings)
            } else {
                return ForeignScanner.scanFields(text, path: path)
            }
            return ForeignScanner.facts(from: strings, path: path)
        default:
            return Self.isTranslationFile(path) ? nil : ForeignScanner.scanFields(text, path: path)
        }
    }

    private static func isOwnReport(_ text: ByteString) -> Bool {
        let start = ByteString(text.slice(0..<400).filter { !$0.isSpace })
        return ["\"tool\":\"l10n\"", "\"name\":\"l10n\"", "[{\"check_name\":"].contains(where: start.includes)
    }

    /// Another platform's translations, such as `locales/es.json`.
    private static func isTranslationFile(_ path: String) -> Bool {
        Language(validating: path.fileStem).map { $0.primary.utf8.count == 2 && PluralRules.knows($0) } ?? false
    }

    private static let keyAttributes: Set<String> = [
        "value", "title", "text", "placeholder", "label", "hint", "toolTip", "headerTitle", "footerTitle", "prompt",
        "placeholderString",
    ]

    private static func collect(
        _ element: XMLTree, withAttributes: Bool, into strings: inout [(text: ByteString, position: Position)]
    ) {
        if element.name == "string" || element.name == "key" { strings.append((element.text, element.position)) }
        for attribute in element.attributes where withAttributes && keyAttributes.contains(attribute.name) {
            strings.append((attribute.value, element.position))
        }
        for child in element.children { collect(child, withAttributes: withAttributes, into: &strings) }
    }

    private static func collect(_ node: PlistNode, into strings: inout [(text: ByteString, position: Position)]) {
        strings.append((node.text, .start))
        for member in node.members {
            strings.append((member.name, .start))
            collect(member.value, into: &strings)
        }
    }
}
