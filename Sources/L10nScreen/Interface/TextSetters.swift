import L10nModel
import L10nProgram
import L10nText

/// What a member of a view does to one of its texts, by the member's name. Swift and Objective-C spell them alike.
enum TextSetters {
    /// How code uses a member.
    enum Access {
        case read, assigned, called
    }

    private static let titleEndings: [ByteString] = [
        "text", "title", "string", "stringvalue", "intvalue", "integervalue", "doublevalue", "floatvalue",
        "objectvalue", "configuration", "label", "prompt", "updatehandler", "menu",
    ]
    private static let listCalls: [ByteString] = [
        "removeall", "additem", "insertitem", "insertsegment", "item", "bind",
    ]
    /// How the methods of Apple's start that leave every text alone.
    private static let harmlessCalls: [ByteString] = [
        "add", "remove", "insert", "layout", "set", "size", "become", "resign", "convert", "select", "send", "perform",
        "make", "bring", "invalidate", "scroll", "register", "is", "order", "close", "center", "show", "reload",
    ]

    static func sets(_ part: InterfaceText.Part, member: String, access: Access) -> Answer {
        let name = ByteString(member).lowercased
        if name.includes("locali") || name.includes("l10n") {
            return .yes
        }
        switch access {
        case .read:
            return .no
        case .assigned:
            return isProperty(name, of: part) ? .yes : .no
        case .called:
            if name.hasPrefix("set"), isProperty(name, of: part) {
                return .yes
            }
            guard part == .title else { return .no }
            if listCalls.contains(where: name.hasPrefix) {
                return .yes
            }
            return harmlessCalls.contains(where: name.hasPrefix) ? .no : .cannotTell
        }
    }

    private static func isProperty(_ name: ByteString, of part: InterfaceText.Part) -> Bool {
        if name.includes("placeholder") {
            return part == .placeholder
        }
        if name.includes("tooltip") {
            return part == .toolTip
        }
        if name.includes("accessib") {
            return part == .accessibility && (name.hasSuffix("label") || name.hasSuffix("hint"))
        }
        switch part {
        case .title: return titleEndings.contains(where: name.hasSuffix)
        case .screenTitle: return name.hasSuffix("title") || name.hasSuffix("titleview") || name.hasSuffix("prompt")
        default: return false
        }
    }
}

extension Sequence<Answer> {
    /// Whether any of them holds.
    var any: Answer {
        var result = Answer.no
        for answer in self where answer != .no {
            if answer == .yes {
                return .yes
            }
            result = .cannotTell
        }
        return result
    }
}
