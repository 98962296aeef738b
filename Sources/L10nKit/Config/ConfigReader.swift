import L10nChecks
import L10nFormats
import L10nModel
import L10nText

/// Reads `.l10n.json` strictly: a setting that is misspelt must not pass for one that is absent.
package struct ConfigReader {
    package static let settingNames: [String] = [
        "$schema", "languages", "exclude", "keyTypes", "lookupFunctions", "keep", "dynamicKeys", "dependencies",
        "ignoreDependencies", "naming", "rules", "ignore", "textRules", "maxLength", "baseline", "glossary",
        "styleGuide", "exchange",
    ]

    private let text: ByteString
    /// Where the last name was found. Settings are read in the file's order, so this locates each error.
    private var offset: Int = 0
    /// With those of the team's own rules, which a setting may name before they are defined.
    private var ruleIDs: [String] = Rules.ids

    package static func settings(from bytes: [UInt8]) throws -> Settings {
        let text = try TextEncoding.text(of: bytes)
        var reader = ConfigReader(text: text)
        if text.trimmed.isEmpty {
            return Settings()
        }
        return try reader.read(JSONReader.value(of: text, allowsComments: true))
    }

    private mutating func read(_ root: JSONValue) throws -> Settings {
        var settings = Settings()
        ruleIDs += root["textRules"]?.elements?.compactMap { $0["id"]?.text?.string } ?? []
        try forEachMember(of: root, in: "the config", allowed: Self.settingNames) { reader, name, value in
            switch name {
            case "languages":
                settings.languages = try reader.languages(value)
                if settings.languages?.isEmpty == true {
                    throw reader.error("\"languages\" is empty; name at least one, or remove the setting")
                }
            case "exclude":
                settings.exclude = try reader.strings(value, name).map(PathGlob.init)
                settings.excludesVendoredFolders = false
            case "keyTypes": settings.keyTypes = try reader.strings(value, name)
            case "lookupFunctions": settings.lookupFunctions = try reader.strings(value, name)
            case "keep": settings.keep = try reader.strings(value, name).map(Glob.init)
            case "dynamicKeys": settings.dynamicKeys = try reader.strings(value, name).map(Glob.init)
            case "dependencies": settings.dependencies = try reader.strings(value, name)
            case "ignoreDependencies":
                settings.ignoreDependencies = try reader.strings(value, name).map { Glob($0.lowercased()) }
            case "baseline": settings.baseline = try reader.path(value, name)
            case "glossary": settings.glossaryPath = try reader.path(value, name)
            case "styleGuide": settings.styleGuidePath = try reader.innerPath(value, name)
            case "exchange": settings.exchange = try reader.exchange(value)
            case "naming": settings.naming = try reader.naming(value)
            case "rules": settings.rules = try reader.rules(value)
            case "ignore":
                guard let items = value.elements else {
                    throw reader.error(
                        "\"ignore\" must be a list, such as [{\"rule\": \"key-naming\", \"keys\": [\"legacy.*\"]}]")
                }
                settings.ignore = try items.map { try reader.ignore($0) }
            case "textRules":
                guard let items = value.elements else {
                    throw reader.error(
                        "\"textRules\" must be a list of objects, each with an id, a regex and a message")
                }
                settings.textRules = try items.map { try reader.textRule($0) }
            case "maxLength": settings.maxLength = try reader.lengthLimits(value)
            default: break
            }
        }
        return settings
    }

    private mutating func lengthLimits(_ value: JSONValue) throws -> [(keys: Glob, limit: Int)] {
        var limits: [(keys: Glob, limit: Int)] = []
        try forEachMember(of: value, in: "\"maxLength\"", allowed: nil) { reader, pattern, limit in
            guard let limit = limit.integer, limit > 0 else {
                throw reader.error("the limit for '\(pattern)' must be a whole number from 1")
            }
            limits.append((Glob(pattern), limit))
        }
        return limits
    }

    private mutating func naming(_ value: JSONValue) throws -> Settings.Naming {
        var naming = Settings.Naming()
        try forEachMember(of: value, in: "\"naming\"", allowed: ["pattern", "case", "regex"]) { reader, name, value in
            guard let text = value.text?.string else { throw reader.error("\"\(name)\" must be a string") }
            if name == "case" {
                let word = try reader.choice(text, of: name, among: Settings.Naming.Case.allCases.map(\.rawValue))
                naming.letterCase = Settings.Naming.Case(rawValue: word) ?? .any
            } else if name == "pattern" {
                guard text.contains("<"), text.contains(">") else {
                    throw reader.error("\"pattern\" needs a segment in angle brackets, as in <feature>.<element>")
                }
                naming.pattern = text
            } else {
                naming.regex = try reader.regex(text)
            }
        }
        return naming
    }

    private mutating func exchange(_ value: JSONValue) throws -> ExchangeFolder {
        var exchange = ExchangeFolder()
        let names = ["folder", "format", "languageCodes", "exclude"]
        try forEachMember(of: value, in: "\"exchange\"", allowed: names) { reader, name, value in
            switch name {
            case "folder": exchange.path = try reader.innerPath(value, name)
            case "languageCodes": exchange.codes = try reader.languageCodes(value)
            case "exclude": exchange.excludedKeys = try reader.strings(value, name).map(Glob.init)
            default:
                let word = try reader.choice(
                    reader.string(value, name), of: name, among: FileFormat.allCases.map(\.rawValue))
                exchange.format = FileFormat(rawValue: word) ?? .xliff
            }
        }
        guard !exchange.path.isEmpty else {
            throw error("\"exchange\" has no \"folder\"; give it one, such as \"Translations\"")
        }
        return exchange
    }

    private mutating func languageCodes(_ value: JSONValue) throws -> [Language: String] {
        var codes: [Language: String] = [:]
        try forEachMember(of: value, in: "\"languageCodes\"", allowed: nil) { reader, name, value in
            let code = try reader.string(value, name)
            guard code.utf8.allSatisfy({ $0.isAlphanumeric || [.minus, .underscore, .at, .plus].contains($0) }) else {
                throw reader.error("'\(code)' cannot be a file's name; write the service's code, such as \"zh_CN\"")
            }
            codes[try reader.languages([JSONValue(name)])[0]] = code
        }
        return codes
    }

    private mutating func textRule(_ value: JSONValue) throws -> Settings.TextRule {
        var rule = Settings.TextRule()
        let names = ["id", "regex", "message", "severity", "languages", "keys"]
        try forEachMember(of: value, in: "an item of \"textRules\"", allowed: names) { reader, name, value in
            switch name {
            case "id": rule.id = try reader.newRuleID(reader.string(value, name))
            case "regex": rule.regex = try reader.regex(reader.string(value, name))
            case "message": rule.message = try reader.string(value, name)
            case "languages": rule.languages = try reader.languages(value)
            case "keys": rule.keys = try reader.strings(value, name).map(Glob.init)
            default:
                let levels = Severity.allCases.reversed().map(\.rawValue)
                let word = try reader.choice(reader.string(value, name), of: name, among: levels)
                rule.severity = Severity(rawValue: word) ?? .warning
            }
        }
        if let absent = names.prefix(3).first(where: { value[ByteString($0)] == nil }) {
            throw error("an item of \"textRules\" has no \"\(absent)\"; give it one")
        }
        return rule
    }

    private func newRuleID(_ id: String) throws -> String {
        guard id.utf8.allSatisfy({ $0.isAlphanumeric || $0 == .minus || $0 == .underscore || $0 == .dot }) else {
            throw error("'\(id)' cannot be a rule's id; use letters, digits and hyphens, as in real-ellipsis")
        }
        guard (ruleIDs + ["all", Suppression.dynamicKey]).count(where: { $0 == id }) == 1 else {
            throw error("there is another rule named '\(id)'; give this one an id of its own")
        }
        return id
    }

    private func regex(_ pattern: String) throws -> String {
        do {
            _ = try Regex(pattern)
            return pattern
        } catch {
            throw self.error("'\(pattern)' is not a valid regular expression: \(error)")
        }
    }

    private func string(_ value: JSONValue, _ name: String) throws -> String {
        guard let text = value.text?.string, !text.isEmpty else { throw error("\"\(name)\" must be a string") }
        return text
    }

    private mutating func rules(_ value: JSONValue) throws -> [String: Severity?] {
        var rules: [String: Severity?] = [:]
        try forEachMember(of: value, in: "\"rules\"", allowed: ruleIDs) { reader, id, level in
            let word = try reader.choice(
                level.text?.string ?? "", of: id, among: Severity.allCases.reversed().map(\.rawValue) + ["off"])
            rules.updateValue(Severity(rawValue: word), forKey: id)
        }
        return rules
    }

    private mutating func ignore(_ value: JSONValue) throws -> Settings.Ignore {
        var ignore = Settings.Ignore()
        try forEachMember(of: value, in: "an item of \"ignore\"", allowed: ["rule", "keys", "paths", "languages"]) {
            reader, name, value in
            if value.elements?.isEmpty == true {
                throw reader.error("\"\(name)\" is empty; name something, or leave it out to match everything")
            }
            switch name {
            case "keys": ignore.keys = try reader.strings(value, name).map(Glob.init)
            case "paths": ignore.paths = try reader.strings(value, name).map(PathGlob.init)
            case "languages": ignore.languages = try reader.languages(value)
            default:
                let id = value.text?.string ?? ""
                guard reader.ruleIDs.contains(id) else {
                    throw reader.error(
                        "there is no rule named '\(id)'\(Suggestion.hint(for: id, among: reader.ruleIDs))")
                }
                ignore.rule = id
            }
        }
        guard value.members?.isEmpty == false else {
            throw error("an empty item of \"ignore\" would hide every finding; give it a rule or keys")
        }
        return ignore
    }

    private mutating func forEachMember(
        of value: JSONValue, in holder: String, allowed: [String]?,
        _ body: (inout ConfigReader, String, JSONValue) throws -> Void
    ) throws {
        guard let members = value.members else { throw error("\(holder) must be an object in braces") }
        var seen: Set<ByteString> = []
        for member in members {
            let name = member.name.string
            offset = text.find("\"\(name)\"", from: offset + 1) ?? offset
            if let allowed, !allowed.contains(name) {
                var hint = Suggestion.hint(for: name, among: allowed)
                if hint.isEmpty {
                    hint = "; it takes \(allowed.joined(separator: ", "))"
                }
                throw error("'\(name)' is unknown in \(holder)\(hint)")
            }
            guard seen.insert(member.name).inserted else {
                throw error("'\(name)' is set twice in \(holder); keep one")
            }
            try body(&self, name, member.value)
        }
    }

    private func strings(_ value: JSONValue, _ name: String) throws -> [String] {
        guard let items = value.elements, items.allSatisfy({ $0.text?.isEmpty == false }) else {
            throw error("\"\(name)\" must be a list of strings, such as [\"a\", \"b\"]")
        }
        return items.compactMap { $0.text?.string }
    }

    private func path(_ value: JSONValue, _ name: String) throws -> String {
        guard let path = value.text?.string, !path.isEmpty else {
            throw error("\"\(name)\" must be the path of a file, from the root")
        }
        return path.standardizedPath
    }

    /// A config comes with any pull request, so it must not lead to other files of the machine, or to git's.
    private func innerPath(_ value: JSONValue, _ name: String) throws -> String {
        let path = try string(value, name).standardizedPath
        guard !path.isEmpty, !path.hasPrefix("/"), !path.pathNames.contains(where: ["..", ".", ".git"].contains) else {
            throw error("\"\(name)\" must lie inside the root; give its path from there")
        }
        return path
    }

    private func languages(_ value: JSONValue) throws -> [Language] {
        try strings(value, "languages").map { code in
            guard let language = Language(validating: code) else {
                throw error("'\(code)' is not a language code; write one such as \"es\" or \"pt-BR\"")
            }
            return language
        }
    }

    private func choice(_ word: String, of name: String, among choices: [String]) throws -> String {
        guard choices.contains(word) else {
            let hint = Suggestion.hint(for: word, among: choices)
            throw error("\"\(name)\" must be one of \(choices.joined(separator: ", "))\(hint)")
        }
        return word
    }

    private func error(_ message: String) -> SyntaxError {
        SyntaxError(message, at: text.position(at: offset))
    }
}
