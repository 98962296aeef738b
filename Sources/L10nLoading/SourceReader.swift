import L10nFormats
import L10nModel
import L10nScanner
import L10nText

/// Hands each file that may hold evidence to the scanner for its kind.
struct SourceReader: Sendable {
    let source: any FileSource
    let keepsText: Bool

    /// Nil for a file that turns out to be no evidence.
    func read(_ entry: ProjectFile, placement: Placement) -> SourceFile? {
        let path = entry.path
        let kind = entry.kind
        var file: SourceFacts
        do {
            let bytes = try source.read(path)
            if kind == .swift {
                file = SwiftScanner.scan(ByteString(bytes), path: path)
                if keepsText {
                    file.text = ByteString(bytes)
                }
            } else {
                guard let facts = facts(in: bytes, path: path, kind: kind) else { return nil }
                file = facts
            }
        } catch {
            file = SourceFacts(path: path, kind: kind == .swift ? .swift : kind == .objectiveC ? .objectiveC : .data)
            file.problem = Problem(error, in: path)
        }
        file.bundle = placement.bundle
        file.isTest = file.isTest || placement.isTest
        return SourceFile(file) { text(of: path) }
    }

    /// The text that `read` scanned.
    func text(of path: String) -> ByteString? {
        (try? source.read(path)).map { Self.text(of: $0, at: path) }
    }

    /// Swift is always UTF-8. Code keeps that encoding's mark, since an edit splices the bytes on disk.
    private static func text(of bytes: [UInt8], at path: String) -> ByteString {
        let raw = ByteString(bytes)
        let isAsItIs = path.isSwiftPath || (raw.hasPrefix("\u{FEFF}") && FileKind(path: path) == .objectiveC)
        return isAsItIs ? raw : (try? TextEncoding.text(of: bytes)) ?? raw
    }

    private func facts(in bytes: [UInt8], path: String, kind: FileKind) -> SourceFacts? {
        let text = Self.text(of: bytes, at: path)
        var strings: [(text: ByteString, position: Position)] = []
        switch kind {
        case .objectiveC:
            var facts = ObjectiveCScanner.scan(text, path: path)
            facts.text = keepsText && text.count == bytes.count ? text : nil
            return facts
        case .json:
            return Self.isOwnReport(text) || Self.isTranslationFile(path)
                ? nil : ForeignScanner.scanData(text, as: .json, path: path)
        case .propertyList, .interface:
            let shown: [SystemText]
            var interfaceTexts: [InterfaceText] = []
            let skipped = kind == .interface ? InterfaceReader.layoutElements : []
            if let tree = try? XMLReader.tree(of: bytes, skipping: skipped) {
                interfaceTexts = InterfaceReader.texts(in: tree) ?? []
                shown = SystemTextReader.texts(in: tree, path: path)
                Self.collect(tree, withAttributes: kind == .interface, into: &strings)
            } else if let plist = try? PlistDocument(bytes) {
                shown = SystemTextReader.texts(in: plist.root, path: path)
                Self.collect(plist.root, into: &strings)
            } else {
                return ForeignScanner.scanData(text, as: .fields, path: path)
            }
            var facts = ForeignScanner.facts(from: strings, path: path)
            facts.systemTexts = shown
            facts.interfaceTexts = interfaceTexts
            return facts
        default:
            // A sheet that `export` wrote has fingerprints.
            return Self.isTranslationFile(path) || text.slice(0..<65_536).includes("l10n1:")
                ? nil : ForeignScanner.scanData(text, as: .fields, path: path)
        }
    }

    private static func isOwnReport(_ text: ByteString) -> Bool {
        let start = ByteString(text.slice(0..<400).filter { !$0.isSpace })
        return ["\"tool\":\"l10n\"", "\"name\":\"l10n\"", "[{\"check_name\":"].contains(where: start.includes)
    }

    /// Another platform's translations, such as `locales/es.json`.
    static func isTranslationFile(_ path: String) -> Bool {
        Language(validating: path.fileStem).map { $0.primary.utf8.count == 2 && PluralRules.knows($0) } ?? false
    }

    private static let keyAttributes: Set<String> = [
        "value", "title", "text", "placeholder", "label", "hint", "toolTip", "headerTitle", "footerTitle", "prompt",
        "placeholderString",
    ]

    private static func collect(
        _ element: XMLTree, withAttributes: Bool, into strings: inout [(text: ByteString, position: Position)]
    ) {
        if element.name == "string" || element.name == "key" {
            strings.append((element.text, element.position))
        }
        for attribute in withAttributes ? element.attributes : [] where keyAttributes.contains(attribute.name) {
            strings.append((attribute.value, element.position))
        }
        for case .element(let child) in element.contents {
            collect(child, withAttributes: withAttributes, into: &strings)
        }
    }

    private static func collect(_ node: PlistNode, into strings: inout [(text: ByteString, position: Position)]) {
        strings.append((node.text, .start))
        for member in node.members {
            strings.append((member.name, .start))
            collect(member.value, into: &strings)
        }
    }
}
