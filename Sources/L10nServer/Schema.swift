import L10nText

/// The shape of a tool's input or output. It is both published as JSON Schema and used to check arguments.
indirect enum Schema: Sendable {
    struct Field: Sendable {
        let name: ByteString
        let schema: Schema
        let help: String?
        var isRequired: Bool = true

        init(_ name: ByteString, _ schema: Schema, _ help: String? = nil) {
            self.name = name
            self.schema = schema
            self.help = help
        }

        var optional: Field {
            var copy = self
            copy.isRequired = false
            return copy
        }
    }

    case text
    case choice([String])
    case flag
    case number(ClosedRange<Int>? = nil)
    case list(Schema, count: ClosedRange<Int>? = nil)
    case object([Field])

    var json: JSONValue {
        switch self {
        case .text: return ["type": "string"]
        case .choice(let names): return ["type": "string", "enum": .array(names.map { JSONValue($0) })]
        case .flag: return ["type": "boolean"]
        case .number(let range):
            return JSONValue.known([
                "type": "integer",
                "minimum": JSONValue(range?.lowerBound),
                "maximum": JSONValue(range?.upperBound),
            ])
        case .list(let item, let count):
            return JSONValue.known([
                "type": "array",
                "items": item.json,
                "minItems": JSONValue(count?.lowerBound),
                "maxItems": JSONValue(count?.upperBound),
            ])
        case .object(let fields):
            let properties = fields.map {
                JSONValue.Member($0.name, $0.schema.json + JSONValue.known(["description": JSONValue($0.help)]))
            }
            return [
                "type": "object",
                "properties": .object(properties),
                "required": .array(fields.filter(\.isRequired).map { .string($0.name) }),
                "additionalProperties": JSONValue(false),
            ]
        }
    }

    /// What is wrong with `value`, which is called `name`. Null stands for a field that is left out.
    func fault(in value: JSONValue, named name: String) -> String? {
        switch self {
        case .text:
            if value.text != nil {
                return nil
            }
            return "\(name) must be a string"
        case .choice(let names):
            if names.contains(value.text?.string ?? "") {
                return nil
            }
            return "\(name) must be one of \(names.joined(separator: ", "))"
        case .flag:
            if value == JSONValue(true) || value == JSONValue(false) {
                return nil
            }
            return "\(name) must be true or false"
        case .number(let range):
            if let number = value.integer, range?.contains(number) ?? true {
                return nil
            }
            guard let range else { return "\(name) must be a whole number" }
            return "\(name) must be a whole number from \(range.lowerBound) to \(range.upperBound)"
        case .list(let item, let count):
            if let elements = value.elements, count?.contains(elements.count) ?? true {
                return elements.indices.lazy.compactMap { item.fault(in: elements[$0], named: "\(name)[\($0)]") }.first
            }
            guard let count else { return "\(name) must be an array" }
            return "\(name) must be an array of \(count.lowerBound) to \(count.upperBound) items"
        case .object(let fields):
            return Self.fault(inObject: value, fields: fields, named: name)
        }
    }

    private static func fault(inObject value: JSONValue, fields: [Field], named name: String) -> String? {
        guard let members = value.members else { return "\(name) must be an object" }
        let known = fields.map(\.name)
        if let unknown = members.first(where: { !known.contains($0.name) }) {
            let names = known.map(\.string).joined(separator: ", ")
            return "\(name) has no field \(unknown.name.quoted); its fields are \(names)"
        }
        for field in fields {
            if let given = value[field.name], given != .null {
                if let fault = field.schema.fault(in: given, named: "\(name).\(field.name)") {
                    return fault
                }
            } else if field.isRequired {
                return "\(name) lacks \(field.name)"
            }
        }
        return nil
    }
}

extension JSONValue {
    /// The object without its null members, which would only fill a model's context.
    static func known(_ object: JSONValue) -> JSONValue {
        .object(object.members?.filter { $0.value != .null } ?? [])
    }

    /// The members of two objects.
    static func + (left: JSONValue, right: JSONValue) -> JSONValue {
        .object((left.members ?? []) + (right.members ?? []))
    }
}
