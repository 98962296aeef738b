import L10nSyntax
import L10nText

/// Made-up content for previews, screenshots and debugging, which nobody translates.
enum SampleData {
    private static let marks: [ByteString] = [
        "mock", "sample", "preview", "fixture", "stub", "dummy", "fake", "debug", "uitest", "snapshot", "example",
    ]

    static func isIn(_ name: String) -> Bool { marks.contains(where: ByteString(name).lowercased.includes) }

    static func isIn(_ declaration: Declaration?) -> Bool {
        (declaration.map { [$0] + $0.ancestors } ?? []).contains { own in
            isIn(own.name?.text ?? "")
                || ((own.isStatic || own.kind == .function)
                    && own.name?.bytes.lowercased.includes("placeholder") == true)
                || own.clause?.condition?.text == "DEBUG"
        }
    }
}
