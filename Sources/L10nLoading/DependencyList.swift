import L10nFormats
import L10nModel
import L10nText

/// The dependencies that a lock file, a manifest or an Xcode project names.
package enum DependencyList {
    /// Those that lock their versions list the indirect ones too, so they come first.
    package static let fileNames: [String] = [
        "Package.resolved", "Podfile.lock", "Cartfile.resolved", "Podfile", "Cartfile", "Package.swift", "project.yml",
        "Project.swift",
    ]

    package static func dependencies(in text: ByteString, at path: String) -> [Dependency] {
        let names =
            switch path.fileName {
            case "Package.resolved": pins(in: text)
            case "Podfile": pods(in: text)
            case "Podfile.lock": lockedPods(in: text)
            case "Cartfile", "Cartfile.resolved": lines(of: text).compactMap(firstQuoted).map(repositoryName)
            case "project.yml":
                text.find("\npackages:").map { addresses(after: [" url:", " github:"], in: text.slice(from: $0)) } ?? []
            default:
                addresses(
                    after: ["url:"],
                    in: ByteString(lines(of: text).flatMap { $0.includes("binaryTarget") ? .empty : $0 + "\n" }))
            }
        return dependencies(named: names, at: path)
    }

    static func packages(of project: XcodeProject) -> [Dependency] {
        dependencies(named: project.packages.map(repositoryName), at: project.path)
    }

    /// Our own plugins read no key.
    private static func dependencies(named names: [ByteString], at path: String) -> [Dependency] {
        names.uniqued().filter { !$0.isEmpty && $0 != ByteString(Product.name) }.map {
            Dependency(name: $0.string, at: Location(path))
        }
    }

    /// The pods and packages that are named by a path, each with its folder from the root.
    package static func localFolders(in text: ByteString, at path: String) -> [String] {
        let labels: [ByteString] =
            switch path.fileName {
            case "Podfile": [":path", " path:"]
            case "Package.swift": [".package(path:"]
            default: []
            }
        guard !labels.isEmpty else { return [] }
        return lines(of: text).compactMap { line in
            labels.lazy.compactMap { line.find($0) }.first.flatMap { firstQuoted(in: line.slice(from: $0)) }
        }.filter { !$0.includes(byte: .backslash) && !$0.includes(byte: .pound) }.map {
            path.folder.appendingPath($0.string).standardizedPath
        }
    }

    /// Each is named by its folder.
    package static func submodules(in text: ByteString) -> [Dependency] {
        text.components(separatedBy: .newline).enumerated().compactMap { index, line in
            guard line.trimmed.hasPrefix("path"), let equals = line.find(byte: .equals) else { return nil }
            return Dependency(
                name: line.slice(from: equals + 1).trimmed.string,
                at: Location(".gitmodules", Position(line: index + 1, column: 1)))
        }
    }

    static func isWaived(by text: ByteString) -> Bool {
        text.includes("l10n:disable " + ByteString(Suppression.dynamicKey))
    }

    /// A lock file that cannot be read still shows that there are packages.
    private static func pins(in text: ByteString) -> [ByteString] {
        guard let json = try? JSONReader.value(of: text) else { return ["Package.resolved"] }
        return ((json["object"] ?? json)["pins"]?.elements ?? []).compactMap { pin in
            [pin["location"], pin["repositoryURL"], pin["identity"]].compactMap { $0?.text }.first { !$0.isEmpty }.map(
                repositoryName)
        }
    }

    /// A Podfile is Ruby, and may name its pods in a way that shows none.
    private static func pods(in text: ByteString) -> [ByteString] {
        let all = lines(of: text).filter { $0.hasPrefix("pod ") || $0.hasPrefix("pod(") }
        let remote = all.filter { !$0.includes(":path") && !$0.includes(" path:") }.map {
            firstQuoted(in: $0) ?? "Pods"
        }
        return all.isEmpty ? ["Pods"] : remote.map { $0.components(separatedBy: .slash)[0] }
    }

    private static func lockedPods(in text: ByteString) -> [ByteString] {
        let rows = text.components(separatedBy: .newline)
        let local = Set(
            zip(rows, rows.dropFirst()).filter { $1.trimmed.hasPrefix(":path:") }.map {
                ByteString($0.0.trimmed.filter { $0 != .colon && $0 != .quote })
            })
        return rows.dropFirst().prefix { $0.hasPrefix(" ") }.filter { $0.hasPrefix("  - ") }.map { row in
            ByteString(Array(row.dropFirst(4).drop { $0 == .quote }.prefix { $0 != .slash && $0 != .space }))
        }.filter { !local.contains($0) }
    }

    private static func addresses(after labels: [ByteString], in text: ByteString) -> [ByteString] {
        labels.flatMap { label in
            sequence(first: -1) { text.find(label, from: $0 + 1) }.dropFirst().compactMap { start in
                let rest = text.slice(start + label.count..<text.lineEnd(at: start)).trimmed
                let address = firstQuoted(in: rest) ?? rest
                return address.includes(byte: .slash) && !address.hasSuffix(".zip") ? repositoryName(address) : nil
            }
        }
    }

    private static func lines(of text: ByteString) -> [ByteString] {
        text.components(separatedBy: .newline).map(\.trimmed).filter { !$0.hasPrefix("#") && !$0.hasPrefix("//") }
    }

    private static func firstQuoted(in line: ByteString) -> ByteString? {
        guard let start = line.firstIndex(where: { $0 == .quote || $0 == .apostrophe }),
            let end = line.find(byte: line[start], from: start + 1)
        else { return nil }
        return line.slice(start + 1..<end)
    }

    private static func repositoryName(_ address: ByteString) -> ByteString {
        let name = address.string.pathNames.last ?? ""
        return ByteString(["git", "json"].contains(name.fileExtension) ? name.fileStem : name)
    }
}
