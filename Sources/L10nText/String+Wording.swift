extension String {
    package var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }

    package var lowercasedFirst: String { prefix(1).lowercased() + dropFirst() }

    /// Whether this string comes first in byte order, which no locale or Unicode version changes.
    package func precedes(_ other: String) -> Bool {
        withBytes { own in other.withBytes(own.precedes) }
    }

    /// The text on one line, with every character that could steer a terminal or a log spelled out.
    package var printable: String {
        guard utf8.contains(where: { $0 < 0x20 || $0 >= 0x7F }) else { return self }
        var result = ""
        for scalar in unicodeScalars {
            switch scalar.value {
            case 0x0A: result += "\\n"
            case 0x0D: result += "\\r"
            case 0x09: result += "\\t"
            case _ where scalar.steersDisplay:
                result += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }

    /// Like `printable`, but with its line ends and tabs.
    package var printableLines: String {
        let lines = ByteString(self).replacingAll("\r\n", with: "\n").components(separatedBy: .newline)
        let printableLines = lines.map { line in
            line.components(separatedBy: .tab).map(\.string.printable).joined(separator: "\t")
        }
        return printableLines.joined(separator: "\n")
    }

    package func padded(to width: Int) -> String {
        self + String(repeating: " ", count: Swift.max(0, width - count))
    }

    package func wrapped(at width: Int) -> [String] {
        var lines: [String] = []
        for word in split(separator: " ") {
            if let last = lines.last, last.count + 1 + word.count <= width {
                lines[lines.count - 1] += " " + word
            } else {
                lines.append(String(word))
            }
        }
        return lines
    }
}

extension Int {
    /// "1 key" or "2 keys".
    package func counted(_ singular: String, _ plural: String? = nil) -> String {
        if self == 1 {
            return "1 \(singular)"
        }
        return "\(self) \(plural ?? singular + "s")"
    }
}

extension Unicode.Scalar {
    /// Whether it is a control, a separator or a mark that reorders text.
    package var steersDisplay: Bool {
        switch value {
        case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069, 0xFFFE, 0xFFFF: true
        default: false
        }
    }
}
