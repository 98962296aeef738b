import L10nModel
import L10nText

/// Tells words for a reader from text that is the same in every language.
package struct Prose: Sendable {
    /// Symbols, not words: `min` and `sec` are translated.
    private static let units: Set<ByteString> = Set(
        """
        Hz kHz KHz MHz GHz dB dBm LUFS ms ns µs px pt bit dpi ppi fps FPS bpm BPM rpm KB kB MB GB TB KiB MiB GiB TiB bps kbps Kbps Mbps Gbps \
        mm cm km kg mg ml mL mAh Wh kWh kW mV mA hPa kPa kcal kJ °C °F x s h m g p K V W A
        """.split(separator: " ").map { ByteString(String($0)) })

    private let project: Project

    package init(_ project: Project) {
        self.project = project
    }

    package func contains(_ text: ByteString) -> Bool {
        guard !text.isAddress, !project.isNameOfApp(text.trimmed) else { return false }
        let shape = Placeholder.shape(of: text)
        // A lone letter beside a value, as in `\(speed)x`.
        guard shape.letterCount(upTo: 2) == 2 || shape.contains(where: { $0 >= 0xE0 && $0 != .hole }) else {
            return false
        }
        let words = shape.runs { $0.isLetter || ($0 >= 0x80 && $0 != .hole) }
        return words.contains { $0.hasWords && !Self.units.contains($0) }
    }
}
