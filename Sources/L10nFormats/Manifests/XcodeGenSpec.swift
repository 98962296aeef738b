import L10nModel
import L10nText

/// A manifest of XcodeGen, merged with the files that it includes.
struct XcodeGenSpec {
    private struct Include {
        let path: String
        let location: Location
        /// Whether its paths start from its own folder.
        let hasOwnPaths: Bool
    }

    private static let replacementMark: ByteString = ":REPLACE"

    private(set) var root: YAMLNode
    /// Where the project is generated.
    let folder: String
    /// For each file, the folder that its paths start from.
    private(set) var bases: [String: String] = [:]

    init(at path: String, read: (String) -> ByteString?) throws {
        let own = try Self.document(read(path) ?? .empty, at: path)
        let includes = Self.includes(of: own)
        // A script may copy the manifest to a folder further up, and run XcodeGen there.
        let home = path.folder.foldersUpward.first { folder in
            includes.allSatisfy { read(folder.appendingPath($0.path).standardizedPath) != nil }
        }
        folder = home ?? path.folder
        root = own
        bases[path] = folder
        root = try merged(own, in: folder, depth: 0, read: read)
    }

    /// From the root.
    func path(_ text: String, writtenAt node: YAMLNode) -> String {
        (bases[node.location.path] ?? folder).appendingPath(text).standardizedPath
    }

    private static func document(_ text: ByteString, at path: String) throws -> YAMLNode {
        do {
            return try YAMLReader.root(of: text, at: path)
        } catch {
            throw L10nError(.failure, [Problem(error, in: path)])
        }
    }

    private static func includes(of document: YAMLNode) -> [Include] {
        (document["include"]?.oneOrMany ?? []).filter { $0["enable"]?.boolean != false }.map { item in
            Include(
                path: (item["path"] ?? item).text.string, location: item.location,
                hasOwnPaths: item["relativePaths"]?.boolean != false)
        }
    }

    private mutating func merged(_ document: YAMLNode, in base: String, depth: Int, read: (String) -> ByteString?)
        throws -> YAMLNode
    {
        var layers: [YAMLNode] = []
        for include in Self.includes(of: document) {
            let path = base.appendingPath(include.path).standardizedPath
            guard bases[path] == nil else { continue }
            guard bases.count < Limits.manifestFiles, depth < Limits.yamlDepth else {
                throw L10nError.failure(
                    "it includes more than \(Limits.manifestFiles) files, or more than \(Limits.yamlDepth) deep, which is the limit",
                    at: include.location)
            }
            guard let text = read(path) else {
                throw L10nError.failure("it includes \(path), which is not here", at: include.location)
            }
            let ownBase = include.hasOwnPaths ? path.folder : base
            bases[path] = ownBase
            layers.append(try merged(Self.document(text, at: path), in: ownBase, depth: depth + 1, read: read))
        }
        return Self.merging(layers + [document]) ?? document
    }

    /// Mappings merge by key and lists are joined. Otherwise, and for a key with `:REPLACE`, the later value wins.
    static func merging(_ layers: [YAMLNode]) -> YAMLNode? {
        guard let last = layers.last, last.kind != .scalar else { return layers.last }
        let alike = layers.suffix(from: layers.lastIndex { $0.kind != last.kind }.map { $0 + 1 } ?? 0)
        guard last.kind == .mapping else {
            return YAMLNode(.sequence, at: last.location, items: alike.flatMap(\.items))
        }
        let members = alike.flatMap(\.members).filter { !$0.value.isNull }.grouped { withoutMark($0.key.text) }
        let merged = members.map { name, namesakes in
            let replacing = namesakes.lastIndex { $0.key.text.hasSuffix(replacementMark) }
            let values = namesakes.suffix(from: replacing ?? 0).map(\.value)
            let key = YAMLNode(.scalar, at: namesakes[0].key.location, text: name)
            return YAMLNode.Member(key: key, value: merging(values) ?? namesakes[0].value)
        }
        return YAMLNode(.mapping, at: last.location, members: merged)
    }

    private static func withoutMark(_ key: ByteString) -> ByteString {
        key.hasSuffix(replacementMark) ? key.slice(0..<key.count - replacementMark.count) : key
    }
}
