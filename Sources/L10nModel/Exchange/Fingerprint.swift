import L10nText

/// What a unit's target was when it was exported. It is stored as `l10n1:<state>:<hash>`.
package struct Fingerprint: Equatable, Sendable {
    package let state: TextState
    private let hash: UInt64

    package init(_ text: ByteString, state: TextState) {
        self.state = state
        hash = text.stableHash
    }

    package init?(stored: ByteString?) {
        guard let parts = stored?.components(separatedBy: .colon), parts.count == 3, parts[0] == "l10n1" else {
            return nil
        }
        guard let state = TextState(rawValue: parts[1].string) else { return nil }
        guard let hash = UInt64(parts[2].string, radix: 16) else { return nil }
        self.state = state
        self.hash = hash
    }

    package var stored: ByteString {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(48)
        bytes += "l10n1:".utf8
        bytes += state.rawValue.utf8
        bytes.append(.colon)
        for shift in stride(from: 60, through: 0, by: -4) {
            let digit = UInt8(truncatingIfNeeded: hash >> shift) & 0xF
            let character = digit < 10 ? UInt8(ascii: "0") + digit : UInt8(ascii: "a") + (digit - 10)
            bytes.append(character)
        }
        return ByteString(bytes)
    }

    /// Equal for equal texts, whatever their states.
    package var digest: ByteString { "\(hash)" }

    package func matches(_ text: ByteString) -> Bool {
        text.stableHash == hash
    }
}
