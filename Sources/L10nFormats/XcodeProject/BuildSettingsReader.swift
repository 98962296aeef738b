import L10nModel
import L10nText

/// One source of a target's settings.
enum SettingsLayer {
    case settings(ProjectNode)
    case value(ByteString, name: ByteString)
    case xcconfig(path: String)
}

/// Reads the settings of a project's targets, as the build that ships has them. Each xcconfig file is parsed once.
struct BuildSettingsReader {
    private struct Assignment {
        /// The setting's name with any conditions, as in `NAME[sdk=iphoneos*]`.
        let spelling: ByteString
        let value: ByteString
    }

    private enum Line {
        case include(path: String)
        case assignment(Assignment)
    }

    private let projectName: String
    private var linesByPath: [String: [Line]] = [:]

    init(projectName: String) {
        self.projectName = projectName
    }

    /// The strongest of the layers comes first.
    mutating func settings(
        ofTarget target: String, configuration: String, layers: [SettingsLayer], read: (String) -> ByteString?
    ) throws -> BuildSettings {
        var assignments: [Assignment] = []
        for layer in layers.reversed() {
            switch layer {
            case .xcconfig(let path): assignments += try self.assignments(inFile: path, read: read)
            case .value(let value, let name): assignments.append(Assignment(spelling: name, value: value))
            case .settings(let node): assignments += node.children.map(Self.assignment)
            }
        }
        var settings = BuildSettings()
        settings.assign(ByteString(target), to: "TARGET_NAME")
        settings.assign(ByteString(projectName), to: "PROJECT_NAME")
        settings.assign(ByteString(configuration), to: "CONFIGURATION")
        for name in ["SRCROOT", "PROJECT_DIR", "SOURCE_ROOT"] as [ByteString] {
            settings.assign(".", to: name)
        }
        for assignment in assignments {
            let spelling = assignment.spelling
            let nameEnd = spelling.find(byte: .openBracket) ?? spelling.count
            let name = spelling.slice(0..<nameEnd).trimmed
            let conditions = Self.conditions(in: spelling)
            if let config = conditions["config"], !Glob(config.string).matches(ByteString(configuration)) {
                continue
            }
            if let sdk = conditions["sdk"], sdk.includes("simulator") {
                continue
            }
            // A condition such as `[sdk=macosx*]` holds for some builds only.
            let holdsAlways = conditions.allSatisfy { $0.key == "config" || $0.value == "*" }
            guard holdsAlways || !settings.defines(name) else { continue }
            settings.assign(assignment.value, to: name)
        }
        return settings
    }

    /// The conditions of `NAME[sdk=iphoneos*][config=Release]` or `NAME[sdk=iphoneos*,config=Release]`.
    private static func conditions(in spelling: ByteString) -> [ByteString: ByteString] {
        var conditions: [ByteString: ByteString] = [:]
        let parts = spelling.runs { $0 != .openBracket && $0 != .closeBracket && $0 != .comma }
        for part in parts.dropFirst() {
            let sides = part.components(separatedBy: .equals)
            if sides.count == 2 {
                conditions[sides[0].trimmed] = sides[1].trimmed
            }
        }
        return conditions
    }

    private static func assignment(_ node: ProjectNode) -> Assignment {
        let value =
            if node.kind == .list {
                node.children.map(\.text).joined(by: " ")
            } else {
                node.text
            }
        return Assignment(spelling: node.name, value: value)
    }

    /// Read from the last line up, so that a file that is included twice counts once, where it has the last word.
    private mutating func assignments(inFile first: String, read: (String) -> ByteString?) throws -> [Assignment] {
        var pending: [Line] = [.include(path: first)]
        var visited: Set<String> = []
        var found: [Assignment] = []
        while let line = pending.popLast() {
            switch line {
            case .assignment(let assignment): found.append(assignment)
            case .include(let path):
                guard visited.insert(path).inserted else { continue }
                // Through symbolic links, one file can have paths without end.
                guard visited.count <= Limits.xcconfigFiles else {
                    throw L10nError.failure(
                        "this xcconfig file includes more than \(Limits.xcconfigFiles) files, which is the limit; join some of them",
                        at: Location(first))
                }
                let lines = linesByPath[path] ?? Self.lines(in: read(path) ?? .empty, folder: path.folder)
                linesByPath[path] = lines
                pending += lines
            }
        }
        return found.reversed()
    }

    /// A line that ends in a backslash goes on after one space.
    private static func lines(in text: ByteString, folder: String) -> [Line] {
        var lines: [Line] = []
        var pieces: [ByteString] = []
        let rows = text.slice(from: text.byteOrderMarkLength).components(separatedBy: .newline)
        for row in rows + [.empty] {
            let piece = row.slice(0..<(row.find("//") ?? row.count)).trimmed
            let goesOn = piece.last == .backslash
            pieces.append(goesOn ? piece.slice(0..<piece.count - 1).trimmed : piece)
            guard !goesOn else { continue }
            if let line = line(pieces.joined(by: " "), folder: folder) {
                lines.append(line)
            }
            pieces = []
        }
        return lines
    }

    private static func line(_ text: ByteString, folder: String) -> Line? {
        if text.hasPrefix("#include") {
            let parts = text.components(separatedBy: .quote)
            guard parts.count > 2 else { return nil }
            return .include(path: folder.appendingPath(parts[1].string).standardizedPath)
        }
        var depth = 0
        let equals = text.firstIndex { byte in
            if byte == .openBracket {
                depth += 1
            }
            if byte == .closeBracket {
                depth -= 1
            }
            return byte == .equals && depth == 0
        }
        guard let equals else { return nil }
        var value = text.slice(from: equals + 1).trimmed
        if value.last == .semicolon {
            value = value.slice(0..<value.count - 1).trimmed
        }
        return .assignment(Assignment(spelling: text.slice(0..<equals).trimmed, value: value))
    }
}
