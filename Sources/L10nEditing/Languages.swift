import L10nFormats
import L10nModel
import L10nText

/// Adds and removes languages: in the config, the Xcode projects, `CFBundleLocalizations` and the tables.
package struct Languages {
    private static let plistKey: ByteString = "CFBundleLocalizations"

    private let project: Project
    /// The config's path and bytes.
    private let config: (path: String, bytes: [UInt8]?)
    /// Gives a file's bytes, or the destination of a link to a folder.
    private let read: (_ path: String) -> [UInt8]?

    package init(project: Project, configPath: String, read: @escaping (_ path: String) -> [UInt8]?) {
        (self.project, config, self.read) = (project, (configPath, read(configPath)), read)
    }

    /// Of the default ones, an app is not made to require one that it lacks.
    private var required: [Language] {
        project.settings.languages
            ?? ([project.sourceLanguage] + project.requiredLanguages.filter(project.languages.contains)).uniqued()
    }

    /// A catalog needs nothing to take a language. A legacy table gets a file without entries, as its place in the project.
    package func adding(_ languages: [Language]) throws -> Draft {
        var transaction = Transaction(project)
        transaction.intent.newLanguages = languages
        try list(in: &transaction, required: (required + languages).uniqued(), adding: languages, removing: [])
        let folders = LanguageFolders(project.tables)
        for table in project.selectedTables
        where table.files.contains(where: { $0.format == .strings && $0.language != nil }) {
            for language in languages where !table.languages.contains(language) {
                let path: String = folders.folder(for: language, in: table.folder).appendingPath(
                    table.name + ".strings")
                // An empty file is no valid property list.
                transaction.add([FileChange(path: path, old: nil, new: Array("/* \(language.name) */\n".utf8))])
                transaction.account.summary.append("\(path): create it")
            }
        }
        var draft: Draft = try transaction.draft()
        let codes: String = languages.map(\.code).joined(separator: ",")
        if !draft.changes.isEmpty {
            draft.notices.append(
                Problem(
                    "the gate now requires \(codes); `l10n export --languages \(codes) --output Translations` writes out what to translate"
                ))
        }
        return draft
    }

    package func removing(_ languages: [Language], force: Bool) throws -> Draft {
        var transaction = Transaction(project)
        transaction.intent.goneLanguages = languages
        for language in languages {
            try requireRemovable(language, force: force)
            let links: Set<String> = try removeFolderLinks(of: language, in: &transaction)
            for (number, table) in project.tables.enumerated() where project.isSelected(table) {
                let files: [TableFile] = table.files.filter {
                    $0.language == language && !links.contains($0.path.folder)
                }
                let keys: [ByteString] = table.isCatalog ? table.entries.filter { $0.has(language) }.map(\.key) : []
                transaction.add(files.map { FileChange(path: $0.path, old: $0.bytes, new: nil) })
                transaction.add(keys.map { TableEdit($0, .removeLanguage(language)) }, to: .table(number))
                transaction.account.summary += files.map { "\($0.path): delete it" }
                if !keys.isEmpty {
                    transaction.account.summary.append(
                        "\(table.path): remove \(keys.count.counted("\(language) text"))")
                }
            }
            let own = Set(project.selectedTables.flatMap { $0.files.map(\.path) })
            if let other = project.paths.first(where: {
                $0.folder.fileExtension == "lproj" && Language($0.folder.fileStem) == language && !own.contains($0)
                    && !links.contains($0.folder) && project.isSelected($0)
            }) {
                transaction.account.notices.append(
                    Problem(
                        "this is no table, so it stays, and the app still offers \(language); delete it in Xcode",
                        at: Location(other)))
            }
        }
        let rest: [Language] = required.filter { !languages.contains($0) }
        try list(
            in: &transaction, required: rest.isEmpty ? [project.sourceLanguage] : rest, adding: [], removing: languages)
        return try transaction.draft()
    }

    /// The files behind a linked folder are another language's, or another app's, so only the link goes.
    private func removeFolderLinks(of language: Language, in transaction: inout Transaction) throws -> Set<String> {
        let files: [TableFile] = project.selectedTables.flatMap(\.files).filter { $0.language == language }
        let links: [String] = files.map(\.path.folder).uniqued().filter { project.links[$0] != nil }
        for link in links {
            guard project.isSelected(link), let destination = read(link) else {
                throw L10nError.refusal(
                    "this is a link to \(project.realPath(of: link)), and can only go as a whole; name the folder that holds it",
                    at: Location(link))
            }
            transaction.add([FileChange(path: link, old: destination, new: nil)])
            transaction.account.summary.append("\(link): delete this link")
        }
        return Set(links)
    }

    private func requireRemovable(_ language: Language, force: Bool) throws {
        if let table = project.selectedTables.first(where: { $0.sourceLanguage == language }) {
            throw L10nError.refusal(
                "\(language) is the source language of this table, and cannot be removed", at: Location(table.path))
        }
        guard language != project.sourceLanguage, language != .base else {
            throw L10nError.refusal("\(language) is the source language, and cannot be removed")
        }
        let known: [Language] =
            (project.languages + required + project.requiredLanguages + project.builds.projects.flatMap(\.languages))
            .uniqued()
        guard known.contains(language) else {
            throw L10nError.refusal(
                "the project has no \(language); its languages are \(known.map(\.code).joined(separator: ", "))")
        }
        let count: Int = project.selectedTables.reduce(0) { $0 + $1.entries.count { $0[language]?.hasText == true } }
        guard force || count == 0 else {
            throw L10nError.refusal(
                "\(count.counted("translation")) would be lost; run `l10n language remove \(language) --force` if you mean that"
            )
        }
    }

    private func list(
        in transaction: inout Transaction, required new: [Language], adding added: [Language], removing gone: [Language]
    ) throws {
        if new != project.settings.languages ?? project.requiredLanguages,
            !added.isEmpty || (required + project.requiredLanguages).contains(where: gone.contains)
        {
            var document: ConfigDocument = try inFile(config.path) { try ConfigDocument(config.bytes) }
            try inFile(config.path) {
                try document.set("languages", to: new.map(\.code)) { Language($0) == Language($1) }
            }
            transaction.add([FileChange(path: config.path, old: config.bytes, new: document.bytes)])
            transaction.account.summary.append("\(config.path): require \(new.map(\.code).joined(separator: ", "))")
        }
        // Tuist writes its own.
        let derived: [String] = project.builds.generators.map { $0.folder.appendingPath("Derived") }
        for path in project.paths
        where path.fileExtension == "plist" && project.isSelected(path) && !derived.contains(where: path.isInside) {
            guard let old = read(path), let plist = try? PlistDocument(old),
                let listed = plist.root[Self.plistKey]?.members.map({ Language($0.value.text.string) }),
                case let lacking = added.filter({ !listed.contains($0) }),
                !lacking.isEmpty || listed.contains(where: gone.contains)
            else { continue }
            guard
                let bytes = try plist.bytes(
                    ofList: Self.plistKey, adding: lacking.map { ByteString($0.code) },
                    removing: { gone.contains(Language($0.string)) })
            else {
                transaction.account.notices.append(
                    Problem("\(Self.plistKey) is empty here, or not in XML; change it in Xcode", at: Location(path)))
                continue
            }
            transaction.add([FileChange(path: path, old: old, new: bytes)])
            transaction.account.summary.append("\(path): update \(Self.plistKey)")
        }
    }
}
