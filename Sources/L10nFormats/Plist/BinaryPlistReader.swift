import L10nModel
import L10nText

/// Reads the strings, arrays and dictionaries of a binary plist. Unlike Foundation's decoder it keeps
/// keys apart that differ only in normalization, and bounds the work that a damaged file can cause.
struct BinaryPlistReader {
    static let magic: [UInt8] = Array("bplist0".utf8)
    private static let damage: SyntaxError = SyntaxError("the binary property list is damaged; restore the file")

    private let data: ByteString
    /// Objects can be shared, so a small file could otherwise unfold without end.
    private var budget: Int

    static func root(of bytes: [UInt8]) throws -> PlistNode {
        var reader = BinaryPlistReader(data: ByteString(bytes), budget: bytes.count * 64)
        return try reader.object(try reader.number(at: bytes.count - 16, size: 8), depth: 0)
    }

    private var offsetSize: Int { Int(data[data.count - 26]) }
    private var referenceSize: Int { Int(data[data.count - 25]) }

    /// Every number that matters here is an offset or a count, so none can exceed the file's size.
    private func number(at offset: Int, size: Int) throws -> Int {
        guard offset >= 8, (1...8).contains(size), offset + size <= data.count else { throw Self.damage }
        let value = data.slice(offset..<offset + size).reduce(0) { $0 << 8 | UInt64($1) }
        guard value <= UInt64(data.count) else { throw Self.damage }
        return Int(value)
    }

    private mutating func object(_ index: Int, depth: Int) throws -> PlistNode {
        var offset = try number(at: try number(at: data.count - 8, size: 8) + index * offsetSize, size: offsetSize)
        let type = data[offset] >> 4
        guard [0x5, 0x6, 0xA, 0xD].contains(type) else { return PlistNode(.other) }
        var count = Int(data[offset] & 0xF)
        offset += 1
        if count == 0xF {
            let size = 1 << Int(data[offset] & 0x3)
            count = try number(at: offset + 1, size: size)
            offset += 1 + size
        }
        budget -= count + 8
        guard depth < Limits.documentDepth, budget > 0, offset + count * (type == 0x6 ? 2 : 1) <= data.count else {
            throw Self.damage
        }
        if type == 0x5 {
            guard data.slice(offset..<offset + count).isASCII else { throw Self.damage }
            return PlistNode(.string, text: data.slice(offset..<offset + count))
        }
        if type == 0x6 {
            return PlistNode(
                .string,
                text: try TextEncoding.text(of: [0xFE, 0xFF] + data.slice(offset..<offset + count * 2)))
        }
        let node = PlistNode(type == 0xD ? .dictionary : .array)
        for item in 0..<count {
            let first = try object(
                try number(at: offset + item * referenceSize, size: referenceSize), depth: depth + 1)
            guard type == 0xD else {
                node.add(PlistNode.Member(name: .empty, value: first))
                continue
            }
            let reference = try number(at: offset + (count + item) * referenceSize, size: referenceSize)
            node.add(
                PlistNode.Member(name: first.text, value: try object(reference, depth: depth + 1), keyRange: 0..<0))
        }
        return node
    }
}
