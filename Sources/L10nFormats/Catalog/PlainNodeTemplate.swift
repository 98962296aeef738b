/// The bytes around the text of a translated localization that holds nothing else.
///
/// Most of a catalog repeats these bytes exactly. Once the reader has validated them, comparing is enough.
struct PlainNodeTemplate {
    /// The language that the opening names.
    let slot: Int
    /// From past the member before it, through the language's name, to the quote that opens its text.
    let opening: JSONReader.Stretch
    /// From past the text to past the node.
    let closing: JSONReader.Stretch
    /// The bytes from the start of `"value"` to its text, which stand on one line.
    let nameLength: Int
}
