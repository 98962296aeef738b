import L10nFormats
import L10nModel
import L10nText

/// How a catalog's substitutions are spelled for translators, who see ordinary numbered specifiers.
extension Localization {
    /// `%#@name@` gains its position, and `%arg` becomes the specifier that it stands for.
    package var spelledOut: Localization {
        guard !substitutions.isEmpty else { return self }
        return mapText { unit in
            let owner = substitutions.first { $0.path == unit.path.substitution }
            let splices = Placeholder.all(in: unit.text).compactMap { placeholder -> Splice? in
                if placeholder.kind == .ownArgument, let owner, let position = argument(of: owner) {
                    return Splice(placeholder.range, "%\(position)$\(owner.specifier ?? "lld")")
                }
                guard case .substitution(let name) = placeholder.kind, placeholder.position == nil else { return nil }
                guard let position = substitution(named: name, from: unit.path).flatMap(argument(of:)) else {
                    return nil
                }
                return Splice(at: placeholder.range.lowerBound + 1, "\(position)$")
            }
            return unit.text.applying(splices)
        }
    }

    /// The reverse of `spelledOut`, for a text that is to stand at `path`.
    package func catalogSpelling(of text: ByteString, at path: VariantPath) -> ByteString {
        guard !substitutions.isEmpty else { return text }
        let owner = substitutions.first { $0.path == path.substitution }
        let splices = Placeholder.all(in: text).compactMap { placeholder -> Splice? in
            guard let position = placeholder.position else { return nil }
            if case .substitution(let name) = placeholder.kind {
                guard substitution(named: name, from: path)?.argument == position else { return nil }
                return Splice(placeholder.range, "%#@\(name)@")
            }
            guard let owner, argument(of: owner) == position else { return nil }
            guard text.slice(placeholder.range) == "%\(position)$\(owner.specifier ?? "lld")" else { return nil }
            return Splice(placeholder.range, "%arg")
        }
        return text.applying(splices)
    }
}
