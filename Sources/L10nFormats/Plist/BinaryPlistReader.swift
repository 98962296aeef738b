import L10nModel
import L10nText

/// Reads the strings, arrays and dictionaries of a binary plist. Unlike Foundation's decoder it keeps
/// keys apart that differ only in normalization, and bounds the work that a damaged file can cause.
struct BinaryPlistReader {
    /// The high four bits of an object's first byte.
    private enum ObjectType: UInt8 {
        case asciiString = 0x5
        case utf16String = 0x6
        case array = 0xA
        case dictionary = 0xD
    }

    static let magic: [UInt8] = Array("bplist0".utf8)
    private static let damage: SyntaxError = SyntaxError("the binary property list is damaged; restore the file")

    private let data: ByteString
    /// Objects can be shared, so a small file could otherwise unfold without end.
    private var budget: Int

    static func root(of bytes: [UInt8]) throws -> PlistNode {
        var reader = BinaryPlistReader(data: ByteString(bytes), budget: bytes.count * 64)
        let rootIndex = try reader.number(at: bytes.count - 16, size: 8)
        return try reader.object(rootIndex, depth: 0)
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
        let offsetTable = try number(at: data.count - 8, size: 8)
        var offset = try number(at: offsetTable + index * offsetSize, size: offsetSize)
        guard let type = ObjectType(rawValue: data[offset] >> 4) else { return PlistNode(.other) }
        var count = Int(data[offset] & 0xF)
        offset += 1
        if count == 0xF {
            let size = 1 << Int(data[offset] & 0x3)
            count = try number(at: offset + 1, size: size)
            offset += 1 + size
        }
        budget -= count + 8
        let end = offset + (type == .utf16String ? count * 2 : count)
        guard depth < Limits.documentDepth, budget > 0, end <= data.count else { throw Self.damage }
        switch type {
        case .asciiString:
            let text = data.slice(offset..<end)
            guard text.isASCII else { throw Self.damage }
            return PlistNode(.string, text: text)
        case .utf16String:
            let text = try TextEncoding.text(of: [0xFE, 0xFF] + data.slice(offset..<end))
            return PlistNode(.string, text: text)
        case .array:
            let node = PlistNode(.array)
            for item in 0..<count {
                let element = try child(item, listedAt: offset, depth: depth)
                node.add(PlistNode.Member(name: .empty, value: element))
            }
            return node
        case .dictionary:
            let node = PlistNode(.dictionary)
            for item in 0..<count {
                let key = try child(item, listedAt: offset, depth: depth)
                let value = try child(count + item, listedAt: offset, depth: depth)
                node.add(PlistNode.Member(name: key.text, value: value, keyRange: 0..<0))
            }
            return node
        }
    }

    private mutating func child(_ item: Int, listedAt offset: Int, depth: Int) throws -> PlistNode {
        let reference = try number(at: offset + item * referenceSize, size: referenceSize)
        return try object(reference, depth: depth + 1)
    }
}
