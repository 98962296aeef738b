import L10nChecks
import L10nEditing
import L10nFormats
import L10nKit
import L10nLoading
import L10nModel
import L10nProgram
import L10nScanner
import L10nScreen
import L10nSyntax
import L10nText
import L10nUsage

/// What must hold for any input. `Tests/Fuzz/run` builds this file too.
enum FuzzTarget: String {
    case catalog, strings, plist, xliff, swift, program, placeholders, project, xcconfig, zip, csv, json, dependencies,
        http, merge, declarations, accessors, yaml, tuist, objc

    /// Besides not crashing, a file that parses must survive an edit.
    func holds(for bytes: [UInt8]) -> Bool {
        switch self {
        case .catalog: Self.catalogHolds(bytes)
        case .strings: Self.legacyHolds(TableFile(path: "en.lproj/T.strings", format: .strings, bytes: bytes))
        case .plist: Self.plistHolds(bytes)
        case .xliff: Self.xliffHolds(bytes)
        case .xcconfig: Self.xcconfigHolds(ByteString(bytes))
        case .json: Self.jsonHolds(bytes)
        case .dependencies: Self.dependenciesHold(ByteString(bytes))
        case .http: Self.httpHolds(ByteString(bytes))
        case .merge: Self.mergeHolds(ByteString(bytes), at: "T")
        case .declarations: Self.mergeHolds(ByteString(bytes), at: "L10nKey+cart.swift")
        case .accessors: Self.accessorsHold(ByteString(bytes))
        case .project:
            ["pbxproj", "xcproj"].allSatisfy { Self.projectHolds(ByteString(bytes), at: "A.xcodeproj/project." + $0) }
        case .yaml: Self.manifestHolds { try XcodeGenReader.manifest(at: "project.yml") { _ in ByteString(bytes) } }
        case .tuist:
            Self.manifestHolds {
                try TuistReader.manifest(at: "Project.swift", tuistFiles: []) { _ in ByteString(bytes) }
            }
        case .objc: Self.objectiveCHolds(ByteString(bytes))
        case .zip: Self.zipHolds(bytes)
        case .csv: Self.csvHolds(bytes)
        case .swift: Self.swiftHolds(ByteString(bytes))
        case .program: Self.programHolds(ByteString(bytes))
        case .placeholders: Self.placeholdersHold(ByteString(bytes))
        }
    }

    private static let addition = TableEdit("fuzz.key", .setText(.english, TextUnit("Fuzz")))

    private static func catalogHolds(_ bytes: [UInt8]) -> Bool {
        func read(_ bytes: [UInt8]) -> Table? {
            try? CatalogReader.table(from: TableFile(path: "T.xcstrings", format: .catalog, bytes: bytes))
        }
        guard let table = read(bytes), var document = try? CatalogDocument(bytes) else { return true }
        guard document.bytes() == bytes else { return false }
        guard table.defects.isEmpty, table[addition.key] == nil else { return true }
        guard (try? document.formatted()).flatMap(read)?.entries.count == table.entries.count else { return false }
        for entry in table.entries {
            let comparison = PlaceholderComparison(source: entry.source(in: table.sourceLanguage), key: entry.key)
            for localization in entry.localizations { _ = comparison.mismatches(in: localization) }
        }
        document.apply(addition)
        return read(document.bytes())?.entries.count == table.entries.count + 1
    }

    private static func legacyHolds(_ file: TableFile) -> Bool {
        func read(_ bytes: [UInt8]) -> Table? {
            (try? LegacyFile(TableFile(path: file.path, format: file.format, bytes: bytes)))
                .map { LegacyTableReader.table(name: "T", folder: "", contents: [$0], developmentLanguage: .english) }
        }
        guard let table = read(file.bytes), table[addition.key] == nil else { return true }
        // A plain text does not go into a `.stringsdict`.
        let additions = file.format == .strings ? [addition] : []
        let removals = table.entries.prefix(1).map { TableEdit($0.key, .remove) }
        guard let edited = try? table.changes(applying: removals + additions).first?.new else { return true }
        return read(edited)?.entries.map(\.key).sorted()
            == (table.entries.dropFirst().map(\.key) + additions.map(\.key)).sorted()
    }

    private static func plistHolds(_ bytes: [UInt8]) -> Bool {
        if let tree = try? XMLReader.tree(of: bytes, skipping: ["constraints"]) {
            _ = SystemTextReader.texts(in: tree, path: "Info.plist")
            _ = InterfaceReader.texts(in: tree)
        }
        guard let document = try? PlistDocument(bytes) else { return true }
        for path in ["Info.plist", "Settings.bundle/Root.plist"] {
            _ = SystemTextReader.texts(in: document.root, path: path)
        }
        let edited = try? document.bytes(ofList: "CFBundleLocalizations", adding: ["es"]) { $0 == "en" }
        return edited.map { (try? PlistDocument($0)) != nil } ?? true
            && legacyHolds(TableFile(path: "en.lproj/T.stringsdict", format: .stringsdict, bytes: bytes))
    }

    private static func xliffHolds(_ bytes: [UInt8]) -> Bool {
        func targets(_ batches: [TranslationBatch]) -> [ByteString] {
            batches.flatMap(\.units).map { $0.target ?? .empty }
        }
        guard let batches = try? XLIFFReader.batches(in: bytes), !targets(batches).isEmpty else { return true }
        return [XLIFFWriter.version1, XLIFFWriter.version2].compactMap { try? $0(batches) }.allSatisfy {
            (try? XLIFFReader.batches(in: $0)).map(targets) == targets(batches)
        }
    }

    /// As a config, a baseline and a data file.
    private static func jsonHolds(_ bytes: [UInt8]) -> Bool {
        _ = ForeignScanner.scanData(ByteString(bytes), as: .json, path: "A.json")
        if let json = try? JSONReader.value(of: ByteString(bytes)) {
            guard (try? JSONReader.value(of: JSONStyle.plain.text(of: json))) != nil else { return false }
            if let baseline = try? Baseline(json: json), (try? Baseline(json: baseline.json)) == nil { return false }
        }
        guard (try? ConfigReader.settings(from: bytes)) != nil, var document = try? ConfigDocument(bytes),
            (try? document.set("languages", to: ["en", "fr"], isSame: ==)) != nil,
            (try? document.set("baseline", to: "known.json")) != nil
        else { return true }
        let edited = try? ConfigReader.settings(from: document.bytes)
        return edited?.languages?.map(\.code).sorted() == ["en", "fr"] && edited?.baseline == "known.json"
    }

    private static func dependenciesHold(_ text: ByteString) -> Bool {
        _ = DependencyList.submodules(in: text)
        return DependencyList.fileNames.allSatisfy { path in
            _ = DependencyList.localFolders(in: text, at: path)
            return DependencyList.dependencies(in: text, at: path).allSatisfy { !$0.name.isEmpty }
        }
    }

    private static func httpHolds(_ text: ByteString) -> Bool {
        guard let response = HTTPResponse(text) else { return true }
        _ = (response.requestedPause, response.complaint)
        return text.hasPrefix("HTTP/")
    }

    /// The base, ours and theirs, with `|` between them. A side that did not change never makes a conflict.
    private static func mergeHolds(_ text: ByteString, at path: String) -> Bool {
        let sides = text.components(separatedBy: UInt8(ascii: "|")).map { Merge.Side(path: path, bytes: $0.bytes) }
        guard sides.count == 3 else { return true }
        _ = try? Merge.draft(base: sides[0], ours: sides[1], theirs: sides[2])
        return (try? Merge.draft(base: sides[0], ours: sides[1], theirs: sides[0]))?.shortfalls.isEmpty ?? true
    }

    /// A generated file and its table, with `|` between them. `sync` leaves sound code sound.
    private static func accessorsHold(_ text: ByteString) -> Bool {
        let parts = text.components(separatedBy: UInt8(ascii: "|"))
        let file = TableFile(
            path: "en.lproj/Localizable.strings", format: .strings, bytes: parts[parts.count - 1].bytes)
        guard let strings = try? LegacyFile(file), case let code = parts[0].detached else { return true }
        var facts = SwiftScanner.scan(code, path: "Strings.generated.swift")
        facts.text = code
        var contents = ProjectContents(settings: Settings())
        contents.sources = [SourceFile(facts) { code }]
        contents.tables = [
            LegacyTableReader.table(name: "Localizable", folder: "", contents: [strings], developmentLanguage: .english)
        ]
        let project = Project(contents)
        guard facts.problem == nil else { return true }
        return [false, true].allSatisfy { prunes in
            let draft = try? Sync.draft(
                for: project, usage: Usage(project), prune: prunes, selector: KeySelector(project))
            let edited = draft?.changes.first { $0.path == facts.path }?.new
            return edited.map { SwiftFile(ByteString($0)).failure == nil } ?? true
        }
    }

    /// Every file that it includes has the same text.
    private static func xcconfigHolds(_ text: ByteString) -> Bool {
        let project: ByteString = """
            { rootObject = P; objects = {
                P = { isa = PBXProject; mainGroup = G; targets = (T); };
                G = { isa = PBXGroup; children = (F); sourceTree = "<group>"; };
                F = { isa = PBXFileReference; path = A.xcconfig; sourceTree = "<group>"; };
                T = { isa = PBXNativeTarget; name = A; buildConfigurationList = L; };
                L = { isa = XCConfigurationList; buildConfigurations = (C); };
                C = { isa = XCBuildConfiguration; name = Release; baseConfigurationReference = F; };
            }; }
            """
        let document = try? ProjectDocument(project, at: "A.xcodeproj/project.pbxproj")
        // Only short paths have the text, or an include would lead on until the project is refused.
        let file = text + "\n\nINFOPLIST_FILE = Last.plist"
        guard let read = try? document?.project(read: { $0.utf8.count < 16 ? file : nil }) else { return true }
        let settings = read.targets[0].settings
        for name in settings.names { _ = settings[name] }
        return settings["INFOPLIST_FILE"] == "Last.plist"
    }

    private static func projectHolds(_ text: ByteString, at path: String) -> Bool {
        guard var document = try? ProjectDocument(text, at: path) else {
            return XcodeProject(damaged: text, at: path).members.isEmpty
        }
        guard let project = try? document.project(read: { _ in text }) else { return true }
        let count = document.items.count
        let item = NewProjectItem(.file, path: "New.xcstrings", targets: Array(project.targets.indices))
        guard document.isEditable, document.items.first?.kind == .group,
            (try? document.change(adding: [ProjectAddition(item, to: 0)])) != nil
        else { return true }
        let grew = document.items.count > count
        try? document.add(.spanish)
        try? document.change(removing: [document.items.count - 1])
        return grew
    }

    /// A checksum stops nearly every damaged archive, so the input is tried as a sheet's XML too.
    private static func zipHolds(_ bytes: [UInt8]) -> Bool {
        _ = try? Sheet.all(in: bytes) { _ in true }
        guard
            var sound = try? ZipArchive(
                WorkbookWriter.bytes(name: "es", columns: [.init("key", width: 9, style: .plain)], rows: [], marks: []))
        else { return false }
        let packed = ZipArchive.bytes(
            of: sound.names.map { ($0, $0.hasSuffix("sheet1.xml") ? bytes : (try? sound.read($0)) ?? []) })
        _ = try? Sheet.all(in: packed) { _ in true }
        var archive = try? ZipArchive(packed)
        return (try? archive?.read("xl/worksheets/sheet1.xml")) == bytes
    }

    private static func csvHolds(_ bytes: [UInt8]) -> Bool {
        func texts(_ bytes: [UInt8]) -> [[ByteString]]? {
            (try? Sheet.all(in: bytes) { _ in true })?.first?.rows.map { $0.cells.map(\.text) }
        }
        _ = try? GlossaryReader.glossary(in: bytes, at: "terms.csv")
        guard !ZipArchive.recognizes(bytes), let rows = texts(bytes) else { return true }
        return texts(CSV.bytes(of: rows)) == rows
    }

    private static func swiftHolds(_ text: ByteString) -> Bool {
        let first = SwiftScanner.scan(text, path: "A.swift")
        var contents = ProjectContents(settings: Settings())
        contents.sources = [SourceFile(first) { text }]
        let entries = ["cart.summary.title", "%lld items"].map { Entry(key: $0) }
        contents.tables = [
            Table(name: "Cart", folder: "", files: [], sourceLanguage: .english, entries: entries, languages: [])
        ]
        let project = Project(contents)
        _ = ShownLiterals(project, usage: Usage(project)).indirect(in: [0])
        _ = ForeignScanner.scanData(text, as: .fields, path: "A.yml")
        _ = PackageManifest(text)
        _ = SwiftFile(text).damage(from: [Splice(text.count / 3..<text.count / 2, .empty)])
        return first.references.allSatisfy { $0.source.range.upperBound <= text.count }
    }

    private static func manifestHolds(_ read: () throws -> ProjectManifest) -> Bool {
        let paths: [ByteString] = ["App/A.swift", "App/en.lproj/Localizable.strings"]
        guard let project = try? read().project(paths: paths, read: { _ in nil }) else { return true }
        return project.members.allSatisfy { $0.targets.allSatisfy(project.targets.indices.contains) }
    }

    /// A key that can be rewritten is where its lookup says.
    private static func objectiveCHolds(_ text: ByteString) -> Bool {
        let file = SourceFile(ObjectiveCScanner.scan(text, path: "A.m")) { text }
        var names = ObjectiveCNames(files: [file], signatures: ObjectiveCSignature.builtIn(adding: []))
        func read() -> ObjectiveCLookupReader {
            ObjectiveCLookupReader(text, path: "A.m", names: names, hasSwift: false)
        }
        for _ in 1...2 {
            for wrapper in read().wrappers { _ = names.add(wrapper) }
        }
        return read().lookups.compactMap(\.literalRange).allSatisfy { range in
            range.upperBound <= text.count && text.slice(range).includes(byte: .quote)
        }
    }

    /// Asks every question about every node.
    private static func programHolds(_ text: ByteString) -> Bool {
        let names = SyntaxTree(text).allNodes.map(\.nameHash)
        let source = ProgramSource(modules: ["App"], names: ProgramSource.Names(all: names)) { text }
        let program = Program([source], standIns: StandIn.apple)
        let flow = ValueFlow(program)
        return (program.syntax(ofSource: 0)?.allNodes ?? []).allSatisfy { node in
            _ = (program.type(of: node), program.expectedType(at: node), program.referents(of: node))
            for value in [Value.expression(node), .expression(node, [.element]), .declaration(node)] {
                _ = (flow.sources(of: value), flow.destinations(of: value))
            }
            _ = (program.format(of: node), program.localizedType(of: node))
            return node.range.upperBound <= text.count
        }
    }

    private static func placeholdersHold(_ text: ByteString) -> Bool {
        let texts = text.components(separatedBy: .newline)
        _ = (Placeholder.shape(of: text), Placeholder.numbering(text), KeyOrder(text), VariantPath(id: text.string))
        var translation = Localization(.spanish, plain: TextUnit(texts[texts.count / 2]))
        let path = VariantPath([.substitution("n")])
        translation.substitutions = [Substitution(path: path, argument: nil, specifier: "lld")]
        translation.append(TextUnit(texts[texts.count - 1], path: path.appending(.plural("other"))))
        _ = PlaceholderComparison(source: Localization(.english, plain: TextUnit(texts[0])), key: "key").mismatches(
            in: translation)
        return Placeholder.all(in: text).allSatisfy { $0.range.upperBound <= text.count }
    }
}
