import L10nText

/// A name as the key of a dictionary. It is hashed once, and by its bytes, as the compiler compares names.
struct HashedName: QuickHashable {
    let hashWord: UInt64
    let text: String

    init(_ text: String) {
        hashWord = text.quickHash.wide
        self.text = text
    }
}
