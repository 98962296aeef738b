import L10nModel
import L10nText

/// Turns columns of bytes into columns of UTF-16 units. Places must come in order, so that each file is read once.
struct UTF16Columns {
    private let readText: (_ path: String) -> ByteString?
    private var path: String?
    private var lines: [ByteString] = []
    /// How far the last place's line has been counted.
    private var counted: (line: Int, bytes: Int, units: Int) = (0, 0, 0)

    init(readText: @escaping (_ path: String) -> ByteString?) { self.readText = readText }

    mutating func column(of location: Location) -> Int {
        guard location.column > 1 else { return 1 }
        if path != location.path {
            (path, lines, counted) = (
                location.path, readText(location.path)?.components(separatedBy: .newline) ?? [], (0, 0, 0)
            )
        }
        guard lines.indices.contains(location.line - 1) else { return location.column }
        if counted.line != location.line { counted = (location.line, 0, 0) }
        for byte in lines[location.line - 1].slice(counted.bytes..<location.column - 1) where byte & 0xC0 != 0x80 {
            counted.units += byte >= 0xF0 ? 2 : 1
        }
        counted.bytes = location.column - 1
        return counted.units + 1
    }
}
