import L10nModel
import L10nText

/// The one answer to whether the user has waived something, by a comment or in the config. Checks and edits both ask
/// here, so an edit never acts on what a check is silent about.
package struct Waivers: Sendable {
    private struct Comments {
        let lines: SuppressedLines
        /// For the line of a key, that of its call: a comment above a call that spans lines is meant for its key too.
        let callLines: [Int: Int]
    }

    private let settings: Settings
    private let ignored: IgnoreList
    private let kept: GlobSet
    private let dynamic: GlobSet
    private var commentsByPath: [String: Comments] = [:]

    init(_ project: Project, lookups: [[Lookup]]) {
        settings = project.settings
        ignored = IgnoreList(project.settings.ignore)
        kept = GlobSet(project.settings.keep)
        dynamic = GlobSet(project.settings.dynamicKeys ?? [])
        for (file, own) in zip(project.sources, lookups) where !file.suppressions.isEmpty {
            commentsByPath[file.path] = Comments(
                lines: SuppressedLines(file.suppressions),
                callLines: Dictionary(own.map { (Int($0.position.line), $0.callee.line) }, uniquingKeysWith: min))
        }
    }

    /// Whether a finding of `rule` at `location` is waived. A comment at the key's declaration also speaks for its
    /// entry, since JSON has no comments.
    package func waive(
        _ rule: String, key: ByteString?, language: String? = nil, at location: Location,
        declaredAt declaration: Location? = nil
    ) -> Bool {
        silence(rule, at: location) || declaration.map { silence(rule, at: $0) } == true
            || ignored.contains(rule, key: key, language: language, path: location.path)
    }

    /// Whether the config turns the rule off.
    package func turnOff(_ rule: String) -> Bool {
        settings.rules[rule] == .some(nil)
    }

    /// Whether the key is listed under `keep` or `dynamicKeys`.
    package func keep(_ key: ByteString) -> Bool {
        kept.contains(key) || isDynamic(key)
    }

    package func isDynamic(_ key: ByteString) -> Bool {
        dynamic.contains(key)
    }

    /// Whether the user has said which keys can arrive at the lookup from outside.
    func bound(lookupAt location: Location) -> Bool {
        settings.dynamicKeys != nil || silence(Suppression.dynamicKey, at: location)
    }

    func silence(_ rule: String, at location: Location) -> Bool {
        guard !commentsByPath.isEmpty, let comments = commentsByPath[location.path] else { return false }
        let lines = [location.line, comments.callLines[location.line] ?? location.line]
        return lines.contains { comments.lines.covers(rule, atLine: $0) }
    }
}
