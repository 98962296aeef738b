import L10nFormats
import L10nModel
import L10nSyntax
import L10nText

/// Gives a package its `defaultLocalization`, and a target its new catalog as a resource.
struct ManifestEdits {
    /// The arguments of a target that stand before `resources`.
    private static let earlierLabels: Set<String> = ["name", "dependencies", "path", "exclude", "sources"]

    private let project: Project
    private var edits: [String: (text: ByteString, splices: [Splice])] = [:]
    private var catalogs: Set<String> = []

    init(_ project: Project) {
        self.project = project
    }

    var changes: [FileChange] {
        edits.sorted { $0.key.precedes($1.key) }.map {
            FileChange(path: $0, old: $1.text.bytes, new: $1.text.applying($1.splices.uniqued()).bytes)
        }.filter { !$0.isIdle }
    }

    mutating func add(catalog: String) throws {
        guard !catalogs.contains(catalog),
            let folder = project.package(holding: catalog),
            let (path, text) = project.manifest(of: folder)
        else { return }
        let file = SwiftFile(text)
        func calls(_ names: String...) -> [Call] {
            file.names(hashedAs: NameHashes(of: names)).compactMap(\.call)
        }
        // A dependency on a target is spelled `.target(name:)` too.
        let targets = calls("target", "executableTarget").filter { call in
            let own = call.argument("path").map {
                path.folder.appendingPath($0.value.constantString?.string ?? "?").standardizedPath
            }
            return call.expression.finalDestination?.spells("dependencies") != true
                && (own.map { $0 == folder }
                    ?? (call.argument("name")?.value.constantString?.string == folder.fileName
                        || folder.folder == path.folder))
        }
        let hasTables = project.tables.contains { $0.bundle == .target(folder) }
        guard targets.count == 1,
            let package = calls("Package").first,
            let name = package.argument("name"),
            Self.toolsKnowCatalogs(text),
            targets[0].argument("resources").map({ $0.value.elements != nil }) ?? true
        else {
            guard !hasTables else { return }
            throw L10nError.refusal(
                "\(folder) needs a catalog, but its manifest is older than Swift 5.9 or does not spell the target out; add the catalog to it in Xcode",
                at: Location(path))
        }
        var splices: [Splice] = []
        if package.argument("defaultLocalization") == nil {
            splices.append(
                name.splice(
                    addingAfter: "defaultLocalization: "
                        + SwiftSpelling.literal(ByteString(project.sourceLanguage(at: catalog).code))))
        }
        let inner = catalog.relativePath(from: folder) ?? catalog
        let rule: ByteString = ".process(\(SwiftSpelling.literal(ByteString(inner))))"
        if let list = targets[0].argument("resources")?.value {
            if !list.stringLiterals.contains(where: { inner.isInside($0.value.string.standardizedPath) }) {
                splices.append(
                    list.elements?.last.map { Splice(at: $0.range.upperBound, ", " + rule) }
                        ?? Splice(at: list.range.lowerBound + 1, rule))
            }
        } else if !hasTables, let last = targets[0].arguments.last(where: { Self.earlierLabels.contains($0.label) }) {
            guard !catalogs.contains(where: { $0.isInside(folder) }) else {
                throw L10nError.refusal(
                    "\(folder) gets another catalog in this run; run the command again", at: Location(path))
            }
            splices.append(last.splice(addingAfter: "resources: [\(rule)]"))
        }
        catalogs.insert(catalog)
        edits[path, default: (text, [])].splices += splices
    }

    private static func toolsKnowCatalogs(_ manifest: ByteString) -> Bool {
        let numbers = manifest.slice(0..<manifest.lineEnd(at: 0)).string.split { !$0.isNumber }.compactMap {
            Int($0)
        }
        return numbers.isEmpty || !numbers.lexicographicallyPrecedes([5, 9])
    }
}

extension Project {
    func manifest(of targetFolder: String) -> (path: String, text: ByteString)? {
        for folder in targetFolder.foldersUpward {
            let path = folder.appendingPath("Package.swift")
            if let text = contents.manifests[path] {
                return (path, text)
            }
        }
        return nil
    }
}
