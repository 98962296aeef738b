import L10nSyntax
import L10nText

/// Made-up content for previews, screenshots and debugging, which nobody translates.
enum SampleData {
    private static let marks: [ByteString] = [
        "mock", "sample", "preview", "fixture", "stub", "dummy", "fake", "debug", "uitest", "snapshot", "example",
    ]

    static func isIn(_ name: String) -> Bool { marks.contains(where: ByteString(name).lowercased.includes) }

    /// By itself, whatever is around it.
    static func isMarked(_ declaration: Declaration) -> Bool {
        isIn(declaration.name?.text ?? "")
            || ((declaration.isStatic || declaration.kind == .function)
                && declaration.name?.bytes.lowercased.includes("placeholder") == true)
            || declaration.clause?.condition?.text == "DEBUG"
    }
}
