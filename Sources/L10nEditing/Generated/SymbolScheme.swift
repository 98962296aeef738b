import L10nModel
import L10nText

/// How a generator makes Swift names of a key.
enum SymbolScheme {
    /// SwiftGen's and Tuist's: `Cart.totalPrice` for `cart.total_price`.
    case structured
    /// As SwiftGen 5 has it, where a namespace keeps no inner capital: `Mycart.total` for `myCart.total`.
    case earlyStructured
    /// With SwiftGen's option `separator: _`: `Cart.totalPrice` for `cart_totalPrice`.
    case underscored
    /// SwiftGen's other template: `cartTotalPrice`.
    case flat
    /// `cartTotal_price`.
    case rSwift
    case xcode

    /// The words that SwiftGen puts in backticks although Swift takes them as names.
    private static let contextualKeywords: Set<Substring> = Set(
        """
        associativity convenience didSet dynamic final get indirect infix lazy left mutating none nonmutating open \
        optional override postfix precedence prefix required right set unowned weak willSet
        """.split(separator: " "))

    /// The names below the generator's own namespace; empty where the key gives none.
    func names(for key: ByteString) -> [String] {
        switch self {
        case .xcode: return [key.xcodeSymbol].filter { !$0.isEmpty }
        case .rSwift: return [Self.rSwiftName(key.string)].filter { !$0.isEmpty }
        case .structured, .earlyStructured, .underscored, .flat: break
        }
        var names = segments(of: key).map { Self.typeName($0.string) }
        guard let last = names.popLast(), !last.isEmpty, !names.contains("") else { return [] }
        if self == .earlyStructured {
            names = names.map { $0.lowercased().capitalizedFirst }
        }
        return names + [Self.loweringFirstWord(last)]
    }

    /// The parts of the key that become namespaces, and then its member.
    func segments(of key: ByteString) -> [ByteString] {
        switch self {
        case .structured, .earlyStructured: key.components(separatedBy: .dot).filter { !$0.isEmpty }
        case .underscored: key.components(separatedBy: .underscore).filter { !$0.isEmpty }
        case .flat, .rSwift, .xcode: [key]
        }
    }

    /// As SwiftGen spells it where it is declared.
    static func declared(_ name: String) -> String {
        contextualKeywords.contains(name[...]) ? "`\(name)`" : SwiftSpelling.name(name)
    }

    private static func typeName(_ segment: String) -> String {
        var words = segment.split { !$0.isLetter && !$0.isNumber }.map { String($0).capitalizedFirst }
        if !words.joined().contains(where: \.isLowercase) {
            words = words.flatMap(capitalWords).map { $0.lowercased().capitalizedFirst }
        }
        let name = words.joined()
        return name.first?.isNumber == true ? "_" + name : name
    }

    /// In a name of capitals, a letter after a digit starts a word.
    private static func capitalWords(in word: String) -> [String] {
        Array(word).chunked { !($0.isNumber && $1.isLetter) }.map { String($0) }
    }

    /// `urlScheme` for `URLScheme`.
    private static func loweringFirstWord(_ name: String) -> String {
        var count = name.prefix(while: \.isUppercase).count
        if count > 1, name.dropFirst(count).first?.isLowercase == true {
            count -= 1
        }
        return name.prefix(count).lowercased() + name.dropFirst(count)
    }

    private static func rSwiftName(_ key: String) -> String {
        let words = key.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init)
        let joined = (words.prefix(1) + words.dropFirst().map(\.capitalizedFirst)).joined()
        return loweringFirstWord(String(joined.drop(while: \.isNumber)))
    }
}
