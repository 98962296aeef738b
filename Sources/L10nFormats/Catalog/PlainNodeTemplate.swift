import L10nModel

/// The bytes around the text of a localization that holds nothing else.
///
/// Most of a catalog repeats these bytes exactly. Once the reader has validated them, comparing is enough.
struct PlainNodeTemplate {
    /// From the node's brace to the quote that opens its text.
    let opening: JSONReader.Stretch
    /// From past the text to past the node.
    let closing: JSONReader.Stretch
    let state: TextState
    /// The bytes from the start of `"value"` to its text, which stand on one line.
    let nameLength: Int
}
