import L10nSyntax

/// All that is done with a string.
struct StringUses {
    /// The first value that is put on screen.
    var shownAt: SyntaxNode?
    /// Whether a library's view takes it under a label such as `title`.
    var mayBeShown: Bool = false
    var isLogged: Bool = false
    /// Whether it describes an error, which the system shows if the app lets it.
    var describesError: Bool = false
    /// Whether it passes for a name, which may be the same in every language.
    var isName: Bool = false
    /// Whether some code looks it up, so that it is a key.
    var isLookedUp: Bool = false
    /// The localized type that it is given, which makes a key of a literal.
    var localizedType: String?
    /// A place that needs the string as it is, such as a comparison; or one that cannot be followed.
    var otherUse: SyntaxNode?

    var isShown: Bool { shownAt != nil }

    /// A text that is shown, and also needed as it is, stays a guess whatever else is done with it.
    var isInDoubtForGood: Bool { isShown && otherUse != nil }

    static func + (left: StringUses, right: StringUses) -> StringUses {
        StringUses(
            shownAt: left.shownAt ?? right.shownAt,
            mayBeShown: left.mayBeShown || right.mayBeShown,
            isLogged: left.isLogged || right.isLogged,
            describesError: left.describesError || right.describesError,
            isName: left.isName || right.isName,
            isLookedUp: left.isLookedUp || right.isLookedUp,
            localizedType: left.localizedType ?? right.localizedType,
            otherUse: left.otherUse ?? right.otherUse)
    }
}
