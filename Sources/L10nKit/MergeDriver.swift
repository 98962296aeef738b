import L10nEditing
import L10nFormats
import L10nLoading
import L10nModel
import L10nText

/// A git merge driver for catalogs, `.strings` files, and Swift files that declare keys.
public enum MergeDriver {
    private static let attributes: [ByteString] = ["*.xcstrings merge=l10n", "*.strings merge=l10n"]

    /// The driver's shell command. A client that was started from the Dock lacks the folders where l10n is installed.
    /// When l10n cannot start or fails, which leaves our side as it was, git's own merge takes over.
    private static let command: String = [
        "ours=$(cksum < %A)",
        #"PATH="$PATH:/opt/homebrew/bin:/usr/local/bin:$HOME/.mint/bin" l10n merge %O %A %B --path %P"#,
        "code=$?",
        "[ $code -eq 0 ] && exit 0",
        // A launcher that fails exits with 1 too, but a clash leaves markers.
        #"[ $code -eq 1 ] && [ "$(cksum < %A)" != "$ours" ] && exit 1"#,
        "git merge-file -L ours -L base -L theirs --marker-size=%L %A %O %B || exit 1",
    ].joined(separator: "; ")

    /// Merges `theirs` into `ours`. Each clash stands between conflict markers, and is a shortfall of the plan.
    ///
    /// - Parameters:
    ///   - base: The common ancestor's file.
    ///   - ours: Our side's file, which the result replaces.
    ///   - theirs: The other side's file.
    ///   - name: The file's real path, for messages, since git passes temporary ones.
    ///   - directory: Where relative paths start; by default the current folder.
    public static func plan(base: String, ours: String, theirs: String, name: String? = nil, directory: String? = nil)
        throws -> Plan
    {
        let folder = Disk.resolve(directory ?? ".", from: Disk.currentFolder)
        func side(_ path: String, role: String) throws -> Merge.Side {
            let bytes = try inFile(path) { try Disk.read(folder.appendingPath(path)) }
            return Merge.Side(path: name.map { "\(role):\($0)" } ?? path, bytes: bytes)
        }
        let baseSide = try side(base, role: "base")
        let ourSide = try side(ours, role: "ours")
        let theirSide = try side(theirs, role: "theirs")
        var draft: Draft
        do {
            draft = try Merge.draft(base: baseSide, ours: ourSide, theirs: theirSide)
        } catch let error as L10nError {
            let advice = "nothing was merged, so \(name ?? ours) holds only our side; do not add it as it is"
            throw L10nError(error.kind, error.problems + [Problem(advice)])
        }
        draft.changes = draft.changes.map { FileChange(path: ours, old: $0.old, new: $0.new) }
        draft.shortfalls = draft.shortfalls.map {
            Problem($0.message, at: Location(name ?? ours, Position(line: $0.location?.line ?? 1, column: 1)))
        }
        return Plan(draft, root: folder)
    }

    /// For the convention's files, also those to come, and for each file of generated accessors.
    private static func declarationAttributes(in folder: ProjectFolder) -> [ByteString] {
        let snapshot = folder.loader.snapshot(.facts)
        let sources = snapshot.project.sources
        let declarations = snapshot.usage.declarations
        let roots = [Settings.conventionType] + declarations.filter(\.isConventional).map { $0.symbol[0] }
        let generated = declarations.filter { sources[$0.file].isGenerated }.map(\.location.path).uniqued().map {
            "/" + folder.pathInRepository.appendingPath($0)
        }
        return (roots.uniqued().map { $0 + "+*.swift" } + generated).map {
            ByteString($0).replacingAll(" ", with: "[[:space:]]") + " merge=l10n"
        }
    }

    /// Adds the driver to `.gitattributes`. Applying the plan also writes the repository's git config.
    package static func planInstall(in folder: ProjectFolder) throws -> Plan {
        guard let repository = Git.repository(around: folder.root) else {
            throw L10nError.failure("\(folder.root) is not in a git repository")
        }
        let path = ".gitattributes"
        let old = try inFile(path) { try Disk.readIfPresent(repository.appendingPath(path)) }
        var text = ByteString(old ?? [])
        let present = text.components(separatedBy: .newline).map(\.trimmed)
        for line in attributes + declarationAttributes(in: folder) where !present.contains(line) {
            if let last = text.last, last != .newline {
                text = text + text.lineEnding
            }
            text = text + line + text.lineEnding
        }
        var draft = Draft()
        if text.bytes != old {
            draft.changes = [FileChange(path: path, old: old, new: text.bytes)]
        }
        draft.summary = [
            "\(path): tables merge by key, and declarations by member",
            "git config: merge.l10n.driver runs `l10n merge`, or else git's own merge",
        ]
        draft.notices = [
            Problem("commit \(path); git does not share its config, so each clone runs `l10n merge --install` once")
        ]
        // The config goes first: alone it does nothing, while the attributes alone would name no driver.
        return Plan(draft, root: repository) {
            try Git(folder: repository).configure("merge.l10n.name", as: "l10n merge by key and language")
            try Git(folder: repository).configure("merge.l10n.driver", as: command)
        }
    }
}
