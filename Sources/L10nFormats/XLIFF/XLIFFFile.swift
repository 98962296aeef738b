import L10nModel
import L10nText

/// One `<file>` of an XLIFF document, in either version.
package struct XLIFFFile: Sendable {
    package var original: String
    package var sourceLanguage: String?
    package var targetLanguage: String?
    package var units: [XLIFFUnit]
    package var isOwnExport: Bool = false
    package var position: Position = .start

    package init(original: String, sourceLanguage: String?, targetLanguage: String?, units: [XLIFFUnit]) {
        self.original = original
        self.sourceLanguage = sourceLanguage
        self.targetLanguage = targetLanguage
        self.units = units
    }

    /// How many units there are to translate or review.
    package var openUnitCount: Int {
        units.count {
            $0.shouldTranslate && ($0.target?.isEmpty != false || $0.state == .new || $0.state?.awaitsReview == true)
        }
    }
}

package struct XLIFFUnit: Sendable {
    /// Between a key and the path of its variant, in the id of a catalog's unit.
    package static let variantSeparator: ByteString = "|==|"

    package var id: ByteString
    /// `resname` in 1.2 and `name` in 2.x, where tools that number their ids keep the key.
    package var name: ByteString?
    package var source: ByteString?
    package var target: ByteString?
    /// Nil when the file gives none.
    package var state: TextState?
    package var note: ByteString?
    package var isNoteGenerated: Bool = false
    package var shouldTranslate: Bool = true
    package var fingerprint: Fingerprint?
    package var position: Position = .start

    package init(id: ByteString) { self.id = id }
}

/// What a unit's target was when it was exported. It is stored as `l10n1:<state>:<hash>`.
package struct Fingerprint: Equatable, Sendable {
    package let state: TextState
    private let hash: UInt64

    package init(_ text: ByteString, state: TextState) {
        self.state = state
        hash = text.stableHash
    }

    init?(stored: ByteString?) {
        guard let parts = stored?.components(separatedBy: .colon), parts.count == 3, parts[0] == "l10n1",
            let state = TextState(rawValue: parts[1].string), let hash = UInt64(parts[2].string, radix: 16)
        else { return nil }
        self.state = state
        self.hash = hash
    }

    var stored: ByteString {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(48)
        bytes += "l10n1:".utf8
        bytes += state.rawValue.utf8
        bytes.append(.colon)
        for shift in stride(from: 60, through: 0, by: -4) {
            let digit = UInt8(truncatingIfNeeded: hash >> shift) & 0xF
            bytes.append(digit + (digit < 10 ? 0x30 : 0x57))
        }
        return ByteString(bytes)
    }

    package func matches(_ text: ByteString) -> Bool { text.stableHash == hash }
}
