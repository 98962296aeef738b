import L10nModel
import L10nText

/// Edits as Xcode writes them: objects in the section of their class, in the order of their ids, with labels.
extension PBXProj: ProjectFormat {
    private struct NewObject {
        let id: ByteString
        let label: ByteString
        let isa: ByteString
        /// Each a `name = value`.
        let fields: [ByteString]

        var reference: ByteString { "\(id) /* \(label.replacingAll("*/", with: "* /")) */" }
    }

    private static let fileTypes: [String: ByteString] = [
        "swift": "sourcecode.swift", "xcstrings": "text.json.xcstrings", "strings": "text.plist.strings",
        "stringsdict": "text.plist.stringsdict",
    ]

    func splices(adding item: NewProjectItem, to group: Int, replacing old: Int?) -> [Splice] {
        let parent: ProjectItem = items[group]
        let name: String = parent.kind == .variantGroup ? item.path.folder.fileStem : item.path.fileName
        let seed: String = "\(parent.node.name) \(item.path)"
        var fields: [ByteString] = [
            item.kind == .file
                ? "lastKnownFileType = " + (Self.fileTypes[item.path.fileExtension] ?? "text")
                : "children = " + list(of: [])
        ]
        if item.kind == .variantGroup || name != item.path { fields.append("name = " + quoted(name)) }
        if item.kind != .variantGroup { fields.append("path = " + quoted(item.path)) }
        let own = NewObject(
            id: freeID(seed), label: ByteString(name),
            isa: item.kind == .file ? "PBXFileReference" : item.kind == .group ? "PBXGroup" : "PBXVariantGroup",
            fields: fields + ["sourceTree = \"<group>\""])
        var new: [NewObject] = [own]
        var splices: [Splice] = []
        if let old, let entry = items[old].entry {
            splices = removal(of: old) + [Splice(entry.extent, own.reference + ",")]
        } else {
            splices = appending(own.reference, to: "children", of: parent.node)
        }
        let phaseName: ByteString = item.isSource ? "Sources" : "Resources"
        for target in item.targets.map({ targets[$0].node }) {
            let build = NewObject(
                id: freeID("\(seed) \(target.name)"), label: "\(name) in \(phaseName)", isa: "PBXBuildFile",
                fields: ["fileRef = " + own.reference])
            new.append(build)
            if let phase = listed("buildPhases", in: target).first(where: {
                $0["isa"]?.text == "PBX\(phaseName)BuildPhase"
            }) {
                splices += appending(build.reference, to: "files", of: phase)
                continue
            }
            let phase = NewObject(
                id: freeID("\(phaseName) \(target.name)"), label: phaseName, isa: "PBX\(phaseName)BuildPhase",
                fields: [
                    "buildActionMask = 2147483647", "files = " + list(of: [build.reference]),
                    "runOnlyForDeploymentPostprocessing = 0",
                ])
            new.append(phase)
            splices += appending(phase.reference, to: "buildPhases", of: target)
        }
        return splices
            + Dictionary(grouping: new, by: \.isa).sorted { $0.key < $1.key }.flatMap {
                insertions(of: $1.sorted { $0.id < $1.id }, isa: $0)
            }
    }

    func splices(removing item: Int) -> [Splice] {
        removal(of: item) + (items[item].entry.map { [text.splice(removing: $0)] } ?? [])
    }

    func splices(adding language: Language) -> [Splice] {
        appending(quoted(language.code), to: "knownRegions", of: project)
    }

    func quoted(_ text: String) -> ByteString {
        let isBare: Bool =
            !text.isEmpty && text.utf8.allSatisfy { $0.isAlphanumeric || "_./".utf8.contains($0) }
            && !ByteString(text).includes("//")
        return isBare ? ByteString(text) : StringsEscapes.quoted(ByteString(text))
    }

    /// The item's objects and their places in build phases, and the frame of a section that is left empty.
    private func removal(of item: Int) -> [Splice] {
        let own: [ProjectNode] = items.indices.filter { $0 == item || items[$0].parent == item }.map { items[$0].node }
        let ids = Set(own.map(\.name))
        let builds: [ProjectNode] = objectList.children.filter { $0["fileRef"].map { ids.contains($0.text) } ?? false }
        let gone: Set<ByteString> = ids.union(builds.map(\.name))
        let places: [ProjectNode] = objectList.children.flatMap { $0.list("files") }.filter { gone.contains($0.text) }
        var splices: [Splice] = (own + builds + places).map(text.splice(removing:))
        let isa: ByteString = "PBXVariantGroup"
        if items[item].kind == .variantGroup, objectList.children.count(where: { $0["isa"]?.text == isa }) == 1,
            let start = text.find("/* Begin \(isa) section */"),
            let end = text.find("/* End \(isa) section */", from: start)
        {
            let after: Int = text.nextLineStart(after: end)
            splices.append(Splice(start..<(text[after].isLineBreak ? text.nextLineStart(after: after) : after), .empty))
        }
        return splices
    }

    private func appending(_ item: ByteString, to name: StaticString, of object: ProjectNode) -> [Splice] {
        guard let list = object[name], list.kind == .list else {
            return [Splice(at: object.range.upperBound - 1, "\(name) = (\(item),); ")]
        }
        return text.splices(appending: item, to: list, unit: "\t")
    }

    private func insertions(of new: [NewObject], isa: ByteString) -> [Splice] {
        let peers: [ProjectNode] = objectList.children.filter { $0["isa"]?.text == isa }
        guard let last = peers.last else {
            let lines = ByteString(new.flatMap { "\t\t" + spelled($0) + text.lineEnding })
            let next: ByteString? = objectList.children.compactMap { $0["isa"]?.text }.filter { $0 > isa }.min()
            guard let frame = next.flatMap({ text.find("/* Begin \($0) section */") }) else {
                let close: Int = objectList.range.upperBound - 1
                return [Splice(at: text.startsLine(at: close) ? text.lineStart(at: close) : close, lines)]
            }
            return [
                Splice(
                    at: frame,
                    "/* Begin \(isa) section */" + text.lineEnding + lines + "/* End \(isa) section */"
                        + text.lineEnding + text.lineEnding)
            ]
        }
        return new.map { object in
            let anchor: ProjectNode = peers.first { $0.name > object.id } ?? last
            let (start, end): (Int, Int) = (anchor.extent.lowerBound, anchor.extent.upperBound)
            guard text.startsLine(at: start), text.slice(end..<text.lineEnd(at: end)).trimmed.isEmpty else {
                return Splice(at: start, spelled(object) + " ")
            }
            return Splice(
                at: anchor.name > object.id ? text.lineStart(at: start) : text.nextLineStart(after: end),
                text.indentation(at: start) + spelled(object) + text.lineEnding)
        }
    }

    private func spelled(_ object: NewObject) -> ByteString {
        let fields: [ByteString] = ["isa = " + object.isa] + object.fields
        guard object.isa != "PBXBuildFile", object.isa != "PBXFileReference" else {
            return object.reference + " = {" + ByteString(fields.flatMap { $0 + "; " }) + "};"
        }
        return object.reference + " = {" + ByteString(fields.flatMap { text.lineEnding + "\t\t\t" + $0 + ";" })
            + text.lineEnding + "\t\t};"
    }

    private func list(of items: [ByteString]) -> ByteString {
        "(" + ByteString(items.flatMap { text.lineEnding + "\t\t\t\t" + $0 + "," }) + text.lineEnding + "\t\t\t)"
    }

    /// The same edit gives the same id on any machine.
    private func freeID(_ seed: String) -> ByteString {
        let candidates: LazyMapSequence<PartialRangeFrom<Int>, ByteString> = (0...).lazy.map { attempt in
            ByteString(
                (0..<3).map {
                    String(
                        ByteString("\($0) \(seed) \(attempt) \($0)").stableHash >> 24 | 1 << 40, radix: 16,
                        uppercase: true
                    ).suffix(8)
                }.joined())
        }
        return candidates.first { objects[$0] == nil } ?? .empty
    }
}
