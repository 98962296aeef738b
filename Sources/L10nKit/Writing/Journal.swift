import L10nFormats
import L10nLoading
import L10nModel
import L10nText

#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// The record of a plan that is being written, from which the next run can undo it. It is JSON, in the root.
struct Journal: Sendable {
    /// A file, with hashes of its bytes. Nil stands for no file.
    struct Item: Sendable {
        let target: String
        let old: ByteString?
        let new: ByteString?
    }

    static let fileName: String = ".l10n-journal"

    /// The files, in the order in which they are written.
    let items: [Item]
    /// The folders to make, outer ones first.
    let newFolders: [String]
    private let root: String

    init(root: String, files: [PendingFile]) {
        self.root = root
        items = files.parallelMap {
            Item(target: $0.target, old: $0.change.old.map(Self.hash), new: $0.change.new.map(Self.hash))
        }
        newFolders = files.map { ByteString($0.target.folder) }.uniqued().flatMap { folder in
            sequence(first: folder.string, next: \.folder).prefix { !Disk.exists($0) }.reversed()
        }.uniqued()
    }

    /// Reads the root's journal, if it has one. One that was cut short lists nothing, since no file is touched before
    /// it is whole.
    init?(readingIn root: String) throws {
        guard let bytes = try inFile(Self.fileName, { try Disk.readIfPresent(root.appendingPath(Self.fileName)) })
        else { return nil }
        let json = try? JSONReader.value(of: ByteString(bytes))
        func path(_ value: JSONValue?) -> String? {
            guard let text = value?.text else { return nil }
            let path = root.appendingPath(text.string)
            return Disk.resolve(path.folder, from: "/").appendingPath(path.fileName)
        }
        self.root = root
        items = (json?["files"]?.elements ?? []).compactMap { row in
            path(row["path"]).map { Item(target: $0, old: row["old"]?.text, new: row["new"]?.text) }
        }
        newFolders = (json?["folders"]?.elements ?? []).compactMap(path)
    }

    static func hash(_ bytes: [UInt8]) -> ByteString {
        "\(bytes.count):\(ByteString(bytes).stableHash)"
    }

    /// A root that cannot be written to goes without, since the plan is then for files elsewhere.
    func write() throws {
        guard access(root, W_OK) == 0 else { return }
        func spelled(_ path: String) -> JSONValue {
            JSONValue(path.relativePath(from: root) ?? path)
        }
        let rows: [JSONValue] = items.map {
            [
                "path": spelled($0.target),
                "old": $0.old.map(JSONValue.string) ?? .null,
                "new": $0.new.map(JSONValue.string) ?? .null,
            ]
        }
        let json: JSONValue = ["files": .array(rows), "folders": .array(newFolders.map(spelled))]
        try Disk.create(root.appendingPath(Self.fileName), holding: JSONStyle.plain.text(of: json).bytes, like: nil)
    }

    /// Removes the folders that the plan made in vain, and the `.lproj` folders that it emptied.
    func removeEmptyFolders() {
        let emptied = items.filter { $0.new == nil }.map(\.target.folder).filter {
            $0.fileExtension == "lproj"
        }
        for folder in newFolders.reversed() + emptied {
            rmdir(folder)
        }
    }

    func delete() {
        unlink(root.appendingPath(Self.fileName))
    }
}
