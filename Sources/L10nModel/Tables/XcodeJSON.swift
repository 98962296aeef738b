import L10nText

extension JSONStyle {
    package static let xcode: JSONStyle = JSONStyle(colon: " : ", spreadsEmptyContainers: true)
}

extension JSONValue {
    /// The value with every object's members in Xcode's order.
    package var inXcodeOrder: JSONValue {
        switch self {
        case .object(let members):
            .object(KeyOrder.sorted(members, by: \.name).map { Member($0.name, $0.value.inXcodeOrder) })
        case .array(let elements): .array(elements.map(\.inXcodeOrder))
        case .string, .token: self
        }
    }
}
