import L10nFormats
import L10nModel
import L10nText

/// How a catalog's substitutions are spelled for translators, who see ordinary numbered specifiers.
extension Localization {
    /// `%#@name@` gains its position, and `%arg` becomes the specifier that it stands for.
    package var spelledOut: Localization {
        guard !substitutions.isEmpty else { return self }
        return mapText { unit in
            let owner: Substitution? = substitutions.first { $0.path == unit.path.substitution }
            return unit.text.applying(
                Placeholder.all(in: unit.text).compactMap { placeholder in
                    if placeholder.kind == .ownArgument, let owner, let position = argument(of: owner) {
                        return Splice(placeholder.range, "%\(position)$\(owner.specifier ?? "lld")")
                    }
                    guard case .substitution(let name) = placeholder.kind, placeholder.position == nil,
                        let position = substitution(named: name, from: unit.path).flatMap(argument(of:))
                    else { return nil }
                    return Splice(at: placeholder.range.lowerBound + 1, "\(position)$")
                })
        }
    }

    /// The reverse of `spelledOut`, for a text that is to stand at `path`.
    package func catalogSpelling(of text: ByteString, at path: VariantPath) -> ByteString {
        guard !substitutions.isEmpty else { return text }
        let owner: Substitution? = substitutions.first { $0.path == path.substitution }
        return text.applying(
            Placeholder.all(in: text).compactMap { placeholder in
                guard let position = placeholder.position else { return nil }
                if case .substitution(let name) = placeholder.kind {
                    return substitution(named: name, from: path)?.argument == position
                        ? Splice(placeholder.range, "%#@\(name)@") : nil
                }
                guard let owner, argument(of: owner) == position,
                    text.slice(placeholder.range) == "%\(position)$\(owner.specifier ?? "lld")"
                else { return nil }
                return Splice(placeholder.range, "%arg")
            })
    }
}
