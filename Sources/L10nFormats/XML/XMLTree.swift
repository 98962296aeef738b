import L10nModel
import L10nText

/// An element, by its local name, with plain Swift values for everything in it.
package struct XMLTree: Sendable {
    package enum Content: Sendable {
        case text(ByteString)
        case element(XMLTree)
    }

    package let name: String
    package let attributes: [(name: String, value: ByteString)]
    package let position: Position
    package var contents: [Content] = []
    /// From `<` to past the last `>`, when the reader was asked for ranges.
    package var range: Range<Int> = 0..<0

    package subscript(attribute: String) -> ByteString? { attributes.first { $0.name == attribute }?.value }

    package var children: [XMLTree] {
        contents.compactMap { content in
            guard case .element(let child) = content else { return nil }
            return child
        }
    }

    package func child(_ name: String) -> XMLTree? {
        for case .element(let child) in contents where child.name == name {
            return child
        }
        return nil
    }

    /// The text of the element and of all below it.
    package var text: ByteString {
        if contents.count == 1, case .text(let only) = contents[0] {
            return only
        }
        return ByteString(
            contents.flatMap { content -> ByteString in
                switch content {
                case .text(let text): text
                case .element(let child): child.text
                }
            })
    }
}
