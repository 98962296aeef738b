import L10nText

/// What the storyboard or XIB in `Base.lproj` says about its table.
package struct TableInterface: Sendable {
    package let path: String
    /// In the order of the file.
    package let texts: [InterfaceText]
    /// The table's keys whose view is in no file that the table could translate.
    package let keysOfDeletedViews: Set<ByteString>
    private let indexByKey: [ByteString: Int]

    package init(path: String, texts: [InterfaceText], keysOfDeletedViews: Set<ByteString>) {
        self.path = path
        self.texts = texts
        self.keysOfDeletedViews = keysOfDeletedViews
        indexByKey = Dictionary(texts.indices.map { (texts[$0].key, $0) }) { first, _ in first }
    }

    package subscript(key: ByteString) -> InterfaceText? { indexByKey[key].map { texts[$0] } }
}

extension String {
    /// `Main` for `Main~ipad.storyboard`, which may read the table of either name.
    package var interfaceName: String { String(fileStem.prefix { $0 != "~" }) }
}
