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

        var reference: ByteString { PBXProj.reference(to: id, label: label) }
    }

    private static let fileTypes: [String: ByteString] = [
        "swift": "sourcecode.swift", "xcstrings": "text.json.xcstrings", "strings": "text.plist.strings",
        "stringsdict": "text.plist.stringsdict",
    ]

    /// The objects of new items, and the build files that put them in targets.
    private struct NewObjects {
        var objects: [NewObject] = []
        var memberships: [(phase: Phase, buildFile: ByteString)] = []
    }

    private struct Phase: Hashable {
        let target: Int
        let name: ByteString
    }

    func splices(adding additions: [ProjectAddition], removing removed: [Int]) -> [Splice] {
        var new = NewObjects()
        var splices = removal(of: removed + additions.compactMap(\.replaced))
        splices += removed.compactMap { items[$0].entry }.map(text.splice(removing:))
        for (group, own) in additions.grouped(by: \.group) {
            var appended: [ByteString] = []
            for addition in own {
                let parent = items[group]
                let reference = make(addition.item, in: parent.node.name, of: parent.kind, into: &new)
                if let entry = addition.replaced.flatMap({ items[$0].entry }) {
                    splices.append(Splice(entry.extent, reference + ","))
                } else {
                    appended.append(reference)
                }
            }
            splices += appending(appended, to: "children", of: items[group].node)
        }
        var newPhases: [(target: Int, reference: ByteString)] = []
        for (phase, memberships) in new.memberships.grouped(by: \.phase) {
            let target = targets[phase.target].node
            let isa: ByteString = "PBX\(phase.name)BuildPhase"
            let files = memberships.map(\.buildFile)
            if let known = listed("buildPhases", in: target).first(where: { $0["isa"]?.text == isa }) {
                splices += appending(files, to: "files", of: known)
                continue
            }
            let object = NewObject(
                id: freeID("\(phase.name) \(target.name)"), label: phase.name, isa: isa,
                fields: [
                    "buildActionMask = 2147483647", "files = " + list(of: files),
                    "runOnlyForDeploymentPostprocessing = 0",
                ])
            new.objects.append(object)
            newPhases.append((phase.target, object.reference))
        }
        for (target, phases) in newPhases.grouped(by: \.target) {
            splices += appending(phases.map(\.reference), to: "buildPhases", of: targets[target].node)
        }
        return splices + insertions(of: new.objects)
    }

    func splices(excepting paths: [Int: [Int: [String]]]) -> [Splice] {
        var splices: [Splice] = []
        var objects: [NewObject] = []
        for (folder, pathsByTarget) in paths.ordered(by: { $0.key < $1.key }) {
            let node = items[folder].node
            var newSets: [NewObject] = []
            for (number, own) in pathsByTarget.ordered(by: { $0.key < $1.key }) {
                let target = targets[number]
                let sets = listed("exceptions", in: node)
                if let known = sets.first(where: { $0["target"]?.text == target.node.name }) {
                    splices += appending(own.map(quoted), to: "membershipExceptions", of: known)
                    continue
                }
                let label = "Exceptions for \"\(items[folder].path.fileName)\" folder in \"\(target.name)\" target"
                newSets.append(
                    NewObject(
                        id: freeID("exceptions \(node.name) \(target.node.name)"), label: ByteString(label),
                        isa: "PBXFileSystemSynchronizedBuildFileExceptionSet",
                        fields: [
                            "membershipExceptions = " + list(of: own.map(quoted)),
                            "target = " + Self.reference(to: target.node.name, label: ByteString(target.name)),
                        ]))
            }
            splices += appending(newSets.map(\.reference), to: "exceptions", of: node)
            objects += newSets
        }
        return splices + insertions(of: objects)
    }

    func splices(adding language: Language) -> [Splice] {
        appending([quoted(language.code)], to: "knownRegions", of: project)
    }

    func quoted(_ text: String) -> ByteString {
        let bytes = ByteString(text)
        let hasOnlyBareBytes = bytes.allSatisfy { $0.isAlphanumeric || "_./".utf8.contains($0) }
        if hasOnlyBareBytes, !bytes.isEmpty, !bytes.includes("//") {
            return bytes
        }
        return StringsEscapes.quoted(bytes)
    }

    private static func reference(to id: ByteString, label: ByteString) -> ByteString {
        "\(id) /* \(label.replacingAll("*/", with: "* /")) */"
    }

    /// Makes the objects of an item and of its children. Returns the reference that its parent lists.
    private func make(
        _ item: NewProjectItem, in parent: ByteString, of kind: ProjectItem.Kind, into new: inout NewObjects
    )
        -> ByteString
    {
        let name =
            if kind == .variantGroup {
                item.path.folder.fileStem
            } else {
                item.path.fileName
            }
        let seed = "\(parent) \(item.path)"
        let id = freeID(seed)
        var fields: [ByteString] = []
        if item.kind == .file {
            fields.append("lastKnownFileType = " + (Self.fileTypes[item.path.fileExtension] ?? "text"))
        } else {
            let children = item.children.map { make($0, in: id, of: item.kind, into: &new) }
            fields.append("children = " + list(of: children))
        }
        if item.kind == .variantGroup || name != item.path {
            fields.append("name = " + quoted(name))
        }
        if item.kind != .variantGroup {
            fields.append("path = " + quoted(item.path))
        }
        fields.append("sourceTree = \"<group>\"")
        let isa = Self.kinds.first { $0.value == item.kind }?.key ?? .empty
        let own = NewObject(id: id, label: ByteString(name), isa: isa, fields: fields)
        new.objects.append(own)
        let phase: ByteString = item.isSource ? "Sources" : "Resources"
        for target in item.targets {
            let build = NewObject(
                id: freeID("\(seed) \(targets[target].node.name)"), label: "\(name) in \(phase)", isa: "PBXBuildFile",
                fields: ["fileRef = " + own.reference])
            new.objects.append(build)
            new.memberships.append((Phase(target: target, name: phase), build.reference))
        }
        return own.reference
    }

    /// The items' objects and their places in build phases, and the frame of a section that is left empty.
    private func removal(of removed: [Int]) -> [Splice] {
        guard !removed.isEmpty else { return [] }
        let going = Set(removed)
        let withChildren = items.indices.filter { going.contains($0) || going.contains(items[$0].parent ?? -1) }
        let own = withChildren.map { items[$0].node }
        let ids = Set(own.map(\.name))
        let builds = objectList.children.filter { object in
            guard let file = object["fileRef"] else { return false }
            return ids.contains(file.text)
        }
        let gone = ids.union(builds.map(\.name))
        let places = objectList.children.flatMap { $0.list("files") }.filter { gone.contains($0.text) }
        var splices = (own + builds + places).map(text.splice(removing:))
        let isa: ByteString = "PBXVariantGroup"
        let variantGroups = objects(ofClass: isa)
        if !variantGroups.isEmpty,
            variantGroups.allSatisfy({ ids.contains($0.name) }),
            let start = text.find("/* Begin \(isa) section */"),
            let end = text.find("/* End \(isa) section */", from: start)
        {
            var after = text.nextLineStart(after: end)
            if text[after].isLineBreak {
                after = text.nextLineStart(after: after)
            }
            splices.append(Splice(start..<after, .empty))
        }
        return splices
    }

    private func objects(ofClass isa: ByteString) -> [ProjectNode] {
        objectList.children.filter { $0["isa"]?.text == isa }
    }

    private func appending(_ new: [ByteString], to name: StaticString, of object: ProjectNode) -> [Splice] {
        guard !new.isEmpty else { return [] }
        if let list = object[name], list.kind == .list {
            return text.splices(appending: new, to: list, unit: "\t")
        }
        guard let first = object.children.first, text.startsLine(at: first.extent.lowerBound) else {
            return [Splice(at: object.range.upperBound - 1, "\(name) = (\(new.joined(by: ", ")),); ")]
        }
        return [Splice(at: first.extent.upperBound, text.lineEnding + "\t\t\t\(name) = " + list(of: new) + ";")]
    }

    private func insertions(of new: [NewObject]) -> [Splice] {
        let sections = Dictionary(grouping: new, by: \.isa).ordered { $0.key < $1.key }
        return sections.flatMap { isa, objects in
            insertions(of: objects.ordered { $0.id < $1.id }, isa: isa)
        }
    }

    /// `new` is sorted by id.
    private func insertions(of new: [NewObject], isa: ByteString) -> [Splice] {
        let peers = objects(ofClass: isa)
        guard let last = peers.last else { return [newSection(of: new, isa: isa)] }
        var later = peers[...]
        return new.map { object in
            later = later.drop { $0.name <= object.id }
            let anchor = later.first ?? last
            let start = anchor.extent.lowerBound
            let end = anchor.extent.upperBound
            guard text.startsLine(at: start), text.slice(end..<text.lineEnd(at: end)).trimmed.isEmpty else {
                return Splice(at: start, spelled(object) + " ")
            }
            let place =
                if anchor.name > object.id {
                    text.lineStart(at: start)
                } else {
                    text.nextLineStart(after: end)
                }
            return Splice(at: place, text.indentation(at: start) + spelled(object) + text.lineEnding)
        }
    }

    /// Puts the first objects of a class before the section of the next class, or else at the end.
    private func newSection(of new: [NewObject], isa: ByteString) -> Splice {
        let lineEnding = text.lineEnding
        let lines = ByteString(new.flatMap { "\t\t" + spelled($0) + lineEnding })
        let classes = objectList.children.compactMap { $0["isa"]?.text }
        let nextClass = classes.filter { $0 > isa }.min()
        if let nextClass, let nextSection = text.find("/* Begin \(nextClass) section */") {
            let begin = "/* Begin \(isa) section */" + lineEnding
            let end = "/* End \(isa) section */" + lineEnding
            return Splice(at: nextSection, begin + lines + end + lineEnding)
        }
        let close = objectList.range.upperBound - 1
        let place = text.startsLine(at: close) ? text.lineStart(at: close) : close
        return Splice(at: place, lines)
    }

    private func spelled(_ object: NewObject) -> ByteString {
        let fields = ["isa = " + object.isa] + object.fields
        let start = object.reference + " = {"
        let takesOneLine = object.isa == "PBXBuildFile" || object.isa == "PBXFileReference"
        if takesOneLine {
            return start + fields.joined(by: "; ") + "; };"
        }
        let lines = fields.map { text.lineEnding + "\t\t\t" + $0 + ";" }
        return start + lines.joined(by: .empty) + text.lineEnding + "\t\t};"
    }

    private func list(of items: [ByteString]) -> ByteString {
        let lines = items.map { text.lineEnding + "\t\t\t\t" + $0 + "," }
        return "(" + lines.joined(by: .empty) + text.lineEnding + "\t\t\t)"
    }

    /// An id that no object has. The same edit gives the same id on any machine.
    private func freeID(_ seed: String) -> ByteString {
        let candidates = (0...).lazy.map { attempt in
            let parts = (0..<3).map { part in
                let hash = ByteString("\(part) \(seed) \(attempt) \(part)").stableHash
                // The high bit keeps leading zeros.
                return String(hash >> 24 | 1 << 40, radix: 16, uppercase: true).suffix(8)
            }
            return ByteString(parts.joined())
        }
        return candidates.first { objects[$0] == nil } ?? .empty
    }
}
