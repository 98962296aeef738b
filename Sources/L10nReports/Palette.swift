import L10nModel

/// Colour for a terminal, or none.
package struct Palette: Sendable {
    package enum Colour: Int, Sendable {
        case bold = 1
        case dim = 2
        case red = 31
        case green = 32
        case yellow = 33
        case cyan = 36
    }

    private let isEnabled: Bool

    package init(isEnabled: Bool) {
        self.isEnabled = isEnabled
    }

    package func paint(_ text: String, _ colour: Colour) -> String {
        guard isEnabled else { return text }
        return "\u{1B}[\(colour.rawValue)m\(text)\u{1B}[0m"
    }

    func paint(_ severity: Severity) -> String {
        switch severity {
        case .error: paint(severity.rawValue, .red)
        case .warning: paint(severity.rawValue, .yellow)
        case .note: paint(severity.rawValue, .cyan)
        }
    }
}
