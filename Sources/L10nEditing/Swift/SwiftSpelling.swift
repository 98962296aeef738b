import L10nModel
import L10nText

/// How names and strings are spelled in Swift.
enum SwiftSpelling {
    private static let keywords: Set<Substring> = Set(
        """
        as associatedtype await break case catch class continue default defer deinit do else enum extension \
        fallthrough false fileprivate for func guard if import in init inout internal is let nil operator \
        precedencegroup private protocol public repeat rethrows return self static struct subscript super switch \
        throw throws true try typealias var where while Any Protocol Self Type
        """.split(separator: " "))

    /// Names that would hide a type that declarations need, or that Swift reserves after a dot.
    private static let unusableNames: Set<String> = [
        "Type", "Protocol", "Self", "Any", "String", "Int", "Double", "Bundle", "self", "init",
    ]

    static func name(_ name: String) -> String {
        keywords.contains(name[...]) ? "`\(name)`" : name
    }

    /// Whether the name is a keyword in either case, as Xcode will not make a symbol of `type` either.
    static func isReserved(_ name: String) -> Bool {
        keywords.contains(name[...]) || keywords.contains(name.capitalizedFirst[...])
    }

    /// After a dot, few keywords need backticks.
    static func path(_ names: [String]) -> String {
        names.map { ["Type", "Protocol", "self", "init"].contains($0) ? "`\($0)`" : $0 }.joined(separator: ".")
    }

    /// `offlineBanner` for `offline_banner`.
    static func memberName(_ segment: ByteString) -> String {
        usable(camelCase(segment).lowercasedFirst, suffix: "Text")
    }

    static func typeName(_ segment: ByteString) -> String {
        usable(camelCase(segment).capitalizedFirst, suffix: "Keys")
    }

    static func literal(_ text: ByteString) -> ByteString {
        "\"" + escaped(text) + "\""
    }

    static func escaped(_ text: ByteString) -> ByteString {
        ByteString(text.replacingAll("\\", with: "\\\\").replacingAll("\"", with: "\\\"").string.printable)
    }

    private static func camelCase(_ segment: ByteString) -> String {
        segment.string.split { !$0.isLetter && !$0.isNumber }.map { String($0).capitalizedFirst }.joined()
    }

    private static func usable(_ name: String, suffix: String) -> String {
        if unusableNames.contains(name) {
            return name + suffix
        }
        guard let first = name.first else { return "_" + suffix }
        guard first.isLetter else { return "_" + name }
        return name
    }
}
