import L10nKit
import L10nText

struct Tool: Sendable {
    enum Effect: Equatable, Sendable {
        case reads
        /// Destructive means that a text or a line of code can be replaced or removed.
        case writes(isDestructive: Bool)
    }

    static let all: [Tool] = [
        .status, .check, .listKeys, .getKey, .listUntranslated, .setTranslations, .addKey, .setKey, .renameKey,
        .removeKeys,
        .sync,
    ]

    let name: String
    let title: String
    let description: String
    var effect: Effect = .reads
    let input: [Schema.Field]
    let output: [Schema.Field]
    /// The arguments fit `input`.
    let run: @Sendable (ToolCall) throws -> JSONValue

    /// Every tool is idempotent: a repeated edit changes nothing more, or is refused.
    var json: JSONValue {
        [
            "name": JSONValue(name),
            "title": JSONValue(title),
            "description": JSONValue(description),
            "inputSchema": Schema.object(input).json,
            "outputSchema": Schema.object(output).json,
            "annotations": [
                "readOnlyHint": JSONValue(effect == .reads),
                "destructiveHint": JSONValue(effect == .writes(isDestructive: true)),
                "idempotentHint": JSONValue(true),
                "openWorldHint": JSONValue(false),
            ],
        ]
    }
}

/// The fields that several tools have.
extension Schema.Field {
    static let table: Self = Self("table", .text, "A table's name, or its path where names repeat").optional
    static let match: Self = Self("match", .text, "Only keys that match; * is any text").optional
    static let language: Self = Self("language", .text, "A code such as es or pt-BR")
    static let notes: Self = Self("notes", .list(.text), "What was left alone, or is for you to do").optional
    static let paging: [Self] = [
        Self("limit", .number(1...ToolCall.pageLimit), "Items on the page; \(ToolCall.pageSize) by default").optional,
        Self("offset", .number(0...Int(Int32.max)), "Items to pass over").optional,
    ]

    static func page(of item: [Self]) -> [Self] {
        [
            Self("total", .number()), Self("items", .list(.object(item))),
            Self("nextOffset", .number(), "Absent on the last page").optional,
        ]
    }
}
