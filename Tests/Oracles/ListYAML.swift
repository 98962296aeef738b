import Foundation
import L10nFormats
import L10nText

/// Prints a line of JSON for each YAML file whose path is a line of the standard input.
@main enum ListYAML {
    static func main() throws {
        while let path = readLine() {
            let text = ByteString([UInt8](try Data(contentsOf: URL(fileURLWithPath: path))))
            let root = try? YAMLReader.root(of: text, at: path)
            let line = try JSONSerialization.data(withJSONObject: [path, root.map(value) ?? NSNull()])
            print(String(decoding: line, as: UTF8.self))
        }
    }

    static func value(of node: YAMLNode) -> Any {
        switch node.kind {
        case .scalar: node.text.string
        case .sequence: node.items.map(value)
        case .mapping: Dictionary(uniqueKeysWithValues: node.members.map { ($0.key.text.string, value(of: $0.value)) })
        }
    }
}
