import L10nModel
import L10nText

/// Turns columns of bytes into columns of UTF-16 units. Places must come in order, so that each file is read once.
struct UTF16Columns {
    /// How far a line has been counted.
    private struct Progress {
        var line = 0
        var bytes = 0
        var units = 0
    }

    private let readText: (_ path: String) -> ByteString?
    private var path: String?
    private var lines: [ByteString] = []
    private var counted = Progress()

    init(readText: @escaping (_ path: String) -> ByteString?) {
        self.readText = readText
    }

    mutating func column(of location: Location) -> Int {
        guard location.column > 1 else { return 1 }
        if path != location.path {
            path = location.path
            lines = readText(location.path)?.components(separatedBy: .newline) ?? []
            counted = Progress()
        }
        guard lines.indices.contains(location.line - 1) else { return location.column }
        if counted.line != location.line {
            counted = Progress(line: location.line)
        }
        let uncounted = lines[location.line - 1].slice(counted.bytes..<location.column - 1)
        for byte in uncounted where byte & 0xC0 != 0x80 {
            counted.units += byte >= 0xF0 ? 2 : 1
        }
        counted.bytes = location.column - 1
        return counted.units + 1
    }
}
