import L10nModel
import L10nText

/// Maps the entries of a `.stringsdict` file to localizations and back.
package enum Stringsdict {
    static let formatKey: ByteString = "NSStringLocalizedFormatKey"
    static let ruleKey: ByteString = "NSStringFormatSpecTypeKey"
    static let valueTypeKey: ByteString = "NSStringFormatValueTypeKey"
    private static let axes: [(key: ByteString, axis: String)] = [
        ("NSStringDeviceSpecificRuleType", "device"), ("NSStringVariableWidthRuleType", "width"),
    ]

    static func read(_ node: PlistNode, at path: VariantPath = .plain, into localization: inout Localization) {
        if node.kind == .string {
            localization.set(TextUnit(node.text, path: path, position: node.position))
        }
        for member in node.members {
            if member.name == formatKey {
                read(member.value, at: path, into: &localization)
            } else if let axis = axis(named: member.name) {
                for item in member.value.members {
                    let step = VariantPath.Step(axis, item.name.string)
                    read(item.value, at: path.appending(step), into: &localization)
                }
            } else if member.value.kind == .dictionary {
                let variable = path.appending(.substitution(member.name.string))
                let specifier = member.value[valueTypeKey]?.text.string
                localization.substitutions.append(Substitution(path: variable, argument: nil, specifier: specifier))
                for item in member.value.members {
                    guard item.value.kind == .string, item.name != ruleKey, item.name != valueTypeKey else { continue }
                    read(item.value, at: variable.appending(variableCase(item.name.string)), into: &localization)
                }
            }
        }
    }

    static func untypedVariables(in entry: PlistNode) -> [PlistNode.Member] {
        entry.members.filter { member in
            guard member.value.kind == .dictionary else { return false }
            guard member.name != formatKey, axis(named: member.name) == nil else { return false }
            let rule = member.value[ruleKey]?.text
            if rule == "NSStringPluralRuleType" || rule == "NSStringGenderRuleType" {
                return false
            }
            return entry[formatKey]?.text.includes("#@\(member.name)@") == true
        }
    }

    static func define(_ substitution: Substitution, key: ByteString, in root: PlistNode) {
        let variable = names(of: substitution.path).reduce(root.dictionary(key)) { $0.dictionary($1) }
        if variable[ruleKey] == nil {
            variable.set(ruleKey, to: "NSStringPluralRuleType")
        }
        if let specifier = substitution.specifier {
            variable.set(valueTypeKey, to: ByteString(specifier))
        }
    }

    static func set(_ unit: TextUnit, key: ByteString, in root: PlistNode) {
        var names = [key] + names(of: unit.path)
        let existing = names.reduce(Optional(root)) { $0?[$1] }
        // A device's text stands alone unless it has variables, which need a dictionary beside them.
        let hasVariables = unit.path.pluralCategory == nil && unit.text.includes("#@")
        let needsDictionary = existing == nil && (unit.path.isPlain || hasVariables)
        if existing?.kind == .dictionary || needsDictionary {
            names.append(formatKey)
        }
        guard let last = names.popLast() else { return }
        let holder = names.reduce(root) { $0.dictionary($1) }
        if unit.path.steps.last?.axis == "gender" {
            holder.set(ruleKey, to: "NSStringGenderRuleType")
        }
        holder.set(last, to: unit.text)
    }

    /// The id that Xcode gives a text of a `.stringsdict` file in XLIFF.
    static func unitID(key: ByteString, path: VariantPath) -> ByteString {
        let steps = path.isPlain ? [formatKey] : names(of: path)
        return "/" + ([key] + steps).joined(by: ":dict/") + ":dict/:string"
    }

    static func parse(unitID id: ByteString) -> (key: ByteString, path: VariantPath)? {
        let end: ByteString = ":dict/:string"
        guard id[0] == .slash, id.count > end.count, id.hasSuffix(end) else { return nil }
        let body = id.slice(1..<id.count - end.count)
        var names = body.replacingAll(":dict/", with: ByteString([.hole])).components(separatedBy: .hole)[...]
        guard let key = names.popFirst() else { return nil }
        var path: VariantPath = .plain
        while let name = names.popFirst(), name != formatKey {
            guard let item = names.popFirst()?.string else { return nil }
            if let axis = axis(named: name) {
                path = path.appending(VariantPath.Step(axis, item))
            } else {
                path = path.appending(.substitution(name.string)).appending(variableCase(item))
            }
        }
        return (key, path)
    }

    private static func axis(named key: ByteString) -> String? {
        axes.first { $0.key == key }?.axis
    }

    /// A variable of another rule, such as gender, has cases that are no plural categories.
    private static func variableCase(_ name: String) -> VariantPath.Step {
        if name.utf8.allSatisfy(\.isDigit) {
            return VariantPath.Step("gender", name)
        }
        return .plural(name)
    }

    private static func names(of path: VariantPath) -> [ByteString] {
        path.steps.flatMap { step in
            let axisKeys = axes.filter { $0.axis == step.axis }.map(\.key)
            return axisKeys + [ByteString(step.name)]
        }
    }
}
