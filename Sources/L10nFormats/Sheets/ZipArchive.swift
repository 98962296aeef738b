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
        let tail = max(0, data.count - longestEnd)..<data.count
        let end = tail.last { [bytes] in bytes.has("PK\u{5}\u{6}", at: $0) }
        guard let end else { throw Self.damage }
        var place = number(at: end + 16, size: 4)
        for _ in 0..<number(at: end + 10, size: 2) {
            guard bytes.has("PK\u{1}\u{2}", at: place) else { throw Self.damage }
            let nameLength = number(at: place + 28, size: 2)
            let extraLength = number(at: place + 30, size: 2)
            let commentLength = number(at: place + 32, size: 2)
            let name = bytes.slice(place + 46..<place + 46 + nameLength)
            items[name.string.lowercased()] = Item(
                isDeflated: number(at: place + 10, size: 2) != 0,
                checksum: number(at: place + 16, size: 4),
                packedSize: number(at: place + 20, size: 4),
                size: number(at: place + 24, size: 4),
                header: number(at: place + 42, size: 4))
            place += 46 + nameLength + extraLength + commentLength
        }
    }

    package static func recognizes(_ bytes: [UInt8]) -> Bool {
        bytes.starts(with: "PK\u{3}\u{4}".utf8)
    }

    package var names: [String] { items.keys.ordered() }

    package mutating func read(_ name: String) throws -> [UInt8]? {
        guard let item = items[name.lowercased()] else { return nil }
        allowance -= item.size
        guard allowance >= 0 else {
            throw SyntaxError(
                "the workbook inflates to more than \(Limits.workbookMegabytes) MB, which is the limit; split it")
        }
        let nameLength = number(at: item.header + 26, size: 2)
        let extraLength = number(at: item.header + 28, size: 2)
        let start = item.header + 30 + nameLength + extraLength
        let packed = bytes.slice(start..<start + item.packedSize).bytes
        let content = item.isDeflated ? Zlib.inflated(packed, size: item.size) : packed
        guard let content, content.count == item.size, Zlib.checksum(of: content) == item.checksum else {
            throw Self.damage
        }
        return content
    }

    /// Every file is dated 1980, so that equal contents give equal bytes.
    package static func bytes(of files: [(name: String, content: [UInt8])]) -> [UInt8] {
        let version = 20
        let firstDayOf1980 = 0x21
        var body: [UInt8] = []
        var directory: [UInt8] = []
        for (name, content) in files {
            let deflated = Zlib.deflated(content)
            let packed = deflated ?? content
            let method = deflated == nil ? 0 : 8

            // Both of a file's headers have these fields.
            var fields: [UInt8] = []
            fields.append(version, size: 2)
            fields.append(0, size: 2)  // flags
            fields.append(method, size: 2)
            fields.append(0, size: 2)  // time
            fields.append(firstDayOf1980, size: 2)
            fields.append(Int(Zlib.checksum(of: content)), size: 4)
            fields.append(packed.count, size: 4)
            fields.append(content.count, size: 4)
            fields.append(name.utf8.count, size: 2)
            fields.append(0, size: 2)  // length of the extra field

            directory += "PK\u{1}\u{2}".utf8
            directory.append(version, size: 2)
            directory += fields
            directory.append(0, size: 10)  // comment length, disk and attributes
            directory.append(body.count, size: 4)
            directory += name.utf8

            body += "PK\u{3}\u{4}".utf8
            body += fields
            body += name.utf8
            body += packed
        }
        var end = Array("PK\u{5}\u{6}".utf8)
        end.append(0, size: 4)  // disks
        end.append(files.count, size: 2)
        end.append(files.count, size: 2)
        end.append(directory.count, size: 4)
        end.append(body.count, size: 4)
        end.append(0, size: 2)  // comment length
        return body + directory + end
    }

    private func number(at offset: Int, size: Int) -> Int {
        (0..<size).reduce(0) { $0 | Int(bytes[offset + $1]) << ($1 * 8) }
    }
}

extension [UInt8] {
    /// Appends a number in `size` bytes, the lowest first.
    fileprivate mutating func append(_ number: Int, size: Int) {
        for index in 0..<size {
            append(UInt8(truncatingIfNeeded: number >> (index * 8)))
        }
    }
}
