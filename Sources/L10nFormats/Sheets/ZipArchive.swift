import L10nText

/// The zip container of a workbook. Sizes come from the central directory, since a local header may lack them.
package struct ZipArchive {
    private struct Item {
        let isDeflated: Bool
        let checksum: Int
        let packedSize: Int
        let size: Int
        let header: Int
    }

    private static let damage: SyntaxError = SyntaxError("the workbook is damaged or cut short; ask for the file again")

    private let bytes: ByteString
    /// By name in lower case, as a workbook's parts are compared.
    private var items: [String: Item] = [:]
    /// How much may yet be inflated.
    private var allowance: Int = Limits.workbookMegabytes << 20

    package init(_ data: [UInt8]) throws {
        bytes = ByteString(data)
        let longestEnd = 22 + 0xFFFF
        guard
            let end = (max(0, data.count - longestEnd)..<data.count).last(where: { [bytes] in
                bytes.has("PK\u{5}\u{6}", at: $0)
            })
        else { throw Self.damage }
        var place = number(at: end + 16, size: 4)
        for _ in 0..<number(at: end + 10, size: 2) {
            guard bytes.has("PK\u{1}\u{2}", at: place) else { throw Self.damage }
            let nameLength = number(at: place + 28, size: 2)
            items[bytes.slice(place + 46..<place + 46 + nameLength).string.lowercased()] = Item(
                isDeflated: number(at: place + 10, size: 2) != 0, checksum: number(at: place + 16, size: 4),
                packedSize: number(at: place + 20, size: 4),
                size: number(at: place + 24, size: 4), header: number(at: place + 42, size: 4))
            place += 46 + nameLength + number(at: place + 30, size: 2) + number(at: place + 32, size: 2)
        }
    }

    package static func recognizes(_ bytes: [UInt8]) -> Bool { bytes.starts(with: "PK\u{3}\u{4}".utf8) }

    package var names: [String] { items.keys.sorted() }

    package mutating func read(_ name: String) throws -> [UInt8]? {
        guard let item = items[name.lowercased()] else { return nil }
        allowance -= item.size
        guard allowance >= 0 else {
            throw SyntaxError(
                "the workbook inflates to more than \(Limits.workbookMegabytes) MB, which is the limit; split it")
        }
        let start =
            item.header + 30 + number(at: item.header + 26, size: 2) + number(at: item.header + 28, size: 2)
        let packed = bytes.slice(start..<start + item.packedSize).bytes
        guard let content = item.isDeflated ? Zlib.inflated(packed, size: item.size) : packed,
            content.count == item.size, Zlib.checksum(of: content) == item.checksum
        else { throw Self.damage }
        return content
    }

    /// Every file is dated 1980, so that equal contents give equal bytes.
    package static func bytes(of files: [(name: String, content: [UInt8])]) -> [UInt8] {
        func little(_ fields: (value: Int, size: Int)...) -> [UInt8] {
            fields.flatMap { field in (0..<field.size).map { UInt8(truncatingIfNeeded: field.value >> ($0 * 8)) } }
        }
        var body: [UInt8] = []
        var directory: [UInt8] = []
        for (name, content) in files {
            let packed = Zlib.deflated(content)
            let shared = little(
                (20, 2), (0, 2), (packed == nil ? 0 : 8, 2), (0, 2), (0x21, 2), (Int(Zlib.checksum(of: content)), 4),
                ((packed ?? content).count, 4), (content.count, 4),
                (name.utf8.count, 2), (0, 2))
            for part in [
                Array("PK\u{1}\u{2}".utf8), little((20, 2)), shared, little((0, 2), (0, 4), (0, 4), (body.count, 4)),
                Array(name.utf8),
            ] { directory += part }
            for part in [Array("PK\u{3}\u{4}".utf8), shared, Array(name.utf8), packed ?? content] { body += part }
        }
        let end = little(
            (0, 4), (files.count, 2), (files.count, 2), (directory.count, 4), (body.count, 4), (0, 2))
        return body + directory + Array("PK\u{5}\u{6}".utf8) + end
    }

    private func number(at offset: Int, size: Int) -> Int {
        (0..<size).reduce(0) { $0 | Int(bytes[offset + $1]) << ($1 * 8) }
    }
}
