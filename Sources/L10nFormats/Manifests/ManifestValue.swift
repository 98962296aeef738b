import L10nModel

/// What an expression in a Swift manifest comes to, as far as that can be told without running it.
struct ManifestValue {
    enum Content {
        case text(String)
        case flag(Bool)
        case nothing
        /// An array. A dictionary's items have their keys as labels.
        case list([ManifestValue])
        /// A type, a case or a function of the generator's, such as `.app` or `.glob("Sources/**")`.
        case call(String, arguments: [ManifestValue])
        case unknown
    }

    let content: Content
    let location: Location
    var label: String = ""

    var text: String? {
        guard case .text(let text) = content else { return nil }
        return text
    }

    /// Empty unless it is a call.
    var name: String {
        guard case .call(let name, _) = content else { return "" }
        return name
    }

    /// The items of a list, or the arguments of a call.
    var parts: [ManifestValue] {
        switch content {
        case .list(let parts), .call(_, let parts): parts
        default: []
        }
    }

    /// Nil also for `nil`.
    subscript(label: String) -> ManifestValue? {
        guard let part = parts.first(where: { $0.label == label }) else { return nil }
        guard case .nothing = part.content else { return part }
        return nil
    }

    func labelled(_ label: String) -> ManifestValue {
        ManifestValue(content: content, location: location, label: label)
    }
}
