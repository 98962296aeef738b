import CLibXML2
import L10nModel
import L10nText

/// Parses XML with libxml2. It never uses the network or another file, and refuses entity declarations.
package final class XMLReader {
    private var context: xmlParserCtxtPtr?
    private let text: ByteString
    private let tracksRanges: Bool
    private let skippedNames: Set<String>
    /// Whether control characters are hidden from libxml2, which refuses them. Apple's parser of plists does not.
    private var masksControls: Bool = false
    /// How many levels deep the parser is in a skipped element.
    private var skippedDepth: Int = 0
    private var open: [XMLTree] = []
    private var pendingText: [UInt8] = []
    private let margin: ByteString = "\n" + ByteString([UInt8](repeating: .space, count: 128))
    private var root: XMLTree?
    private var failure: SyntaxError?

    /// DEL, which XML allows and no text holds.
    private static let controlMask: UInt8 = 0x7F

    /// libxml2 must be set up once before threads use it.
    static let isReady: Bool = {
        xmlInitParser()
        return true
    }()

    private init(text: ByteString, tracksRanges: Bool, skipping skippedNames: Set<String> = []) {
        self.skippedNames = skippedNames
        self.text = text
        self.tracksRanges = tracksRanges
    }

    /// Reads a file in any encoding. A byte order mark outranks the declaration, which editors leave stale.
    /// The `skipping` elements are left out, with those in them.
    package static func tree(of bytes: [UInt8], skipping names: Set<String> = []) throws -> XMLTree {
        let encoding = TextEncoding(markOf: bytes)
        var text = ByteString(bytes)
        if encoding != .utf8 {
            text = try TextEncoding.text(of: bytes)
        }
        let isUnmarkedUTF16 = text[0] == 0 || text[1] == 0
        let isUTF8 = encoding != .utf8 || !(isUnmarkedUTF16 || declaresLegacyEncoding(text))
        return try XMLReader(text: text, tracksRanges: false, skipping: names).parse(isUTF8: isUTF8)
    }

    /// Reads the UTF-8 text of a property list, and records where each element stands in it.
    static func treeWithRanges(of text: ByteString) throws -> XMLTree {
        let reader = XMLReader(text: text, tracksRanges: true)
        reader.masksControls = text.contains(where: isControl) && !text.includes(byte: controlMask)
        return try reader.parse(isUTF8: true)
    }

    private static func isControl(_ byte: UInt8) -> Bool {
        byte > 0 && byte < .space && byte != .tab && !byte.isLineBreak
    }

    static func declaresLegacyEncoding(_ text: ByteString) -> Bool {
        guard text.hasPrefix("<?xml"), let end = text.slice(0..<200).find("?>") else { return false }
        let declaration = ByteString(text.slice(0..<end).map(\.lowercased))
        return declaration.includes("encoding") && !declaration.includes("utf")
    }

    private func parse(isUTF8: Bool) throws -> XMLTree {
        // XML forbids white space before the declaration, but hand-edited files have it.
        var bytes = masksControls ? text.map { Self.isControl($0) ? Self.controlMask : $0 } : text.bytes
        if let start = text.firstIndex(where: { !$0.isSpace }), start > 0, text.has("<?xml", at: start) {
            bytes.replaceSubrange(start..<start + 5, with: "<?pre".utf8)
        }
        guard Self.isReady, text.contains(where: { !$0.isSpace }) else { throw SyntaxError("the file is empty") }
        if isUTF8, let offset = text.firstInvalidUTF8 {
            throw SyntaxError.invalidUTF8(in: text, at: offset)
        }
        let isWellFormed = bytes.withUnsafeBytes { buffer in
            let start = buffer.baseAddress?.assumingMemoryBound(to: CChar.self)
            guard let context = xmlCreateMemoryParserCtxt(start, Int32(clamping: buffer.count)) else { return false }
            defer { xmlFreeParserCtxt(context) }
            // NOENT only decodes the five built-in entities here, since declaring another stops the parse.
            let options = XML_PARSE_NONET.rawValue | XML_PARSE_NOENT.rawValue | XML_PARSE_HUGE.rawValue
            let encodingOption = isUTF8 ? XML_PARSE_IGNORE_ENC.rawValue : 0
            xmlCtxtUseOptions(context, Int32(options | encodingOption))
            context.pointee.sax?.pointee = Self.handler()
            context.pointee.userData = Unmanaged.passUnretained(self).toOpaque()
            self.context = context
            xmlParseDocument(context)
            return context.pointee.wellFormed != 0
        }
        if let failure {
            throw failure
        }
        guard isWellFormed, let root else {
            throw SyntaxError("the XML is malformed; mend it, or ask for the file again")
        }
        return root
    }

    private static func handler() -> xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.startElementNs = { reader, name, _, _, _, _, count, _, attributes in
            XMLReader.from(reader)?.start(
                name, attributes: UnsafeBufferPointer(start: attributes, count: Int(count) * 5))
        }
        handler.endElementNs = { reader, _, _, _ in XMLReader.from(reader)?.end() }
        handler.characters = { reader, characters, count in
            XMLReader.from(reader)?.pendingText.append(
                contentsOf: UnsafeBufferPointer(start: characters, count: Int(count)))
        }
        handler.cdataBlock = handler.characters
        handler.ignorableWhitespace = handler.characters
        handler.entityDecl = { reader, _, _, _, _, _ in XMLReader.from(reader)?.refuseEntity() }
        handler.unparsedEntityDecl = { reader, _, _, _, _ in XMLReader.from(reader)?.refuseEntity() }
        handler.serror = { reader, error in
            if let error {
                XMLReader.from(reader)?.note(error.pointee)
            }
        }
        return handler
    }

    private static func from(_ pointer: UnsafeMutableRawPointer?) -> XMLReader? {
        pointer.map { Unmanaged<XMLReader>.fromOpaque($0).takeUnretainedValue() }
    }

    private var position: Position { Position(line: Int(xmlSAX2GetLineNumber(context)), column: 1) }

    /// How many bytes of UTF-8 input have been read. libxml2 drops those at the start of its buffer as it goes.
    private var consumed: Int {
        guard let input = context?.pointee.input?.pointee, let base = input.base, let cursor = input.cur else {
            return 0
        }
        return Int(input.consumed) + (cursor - base)
    }

    /// libxml2 gives five pointers for each attribute: name, prefix, namespace, and both ends of the value.
    private func start(_ name: UnsafePointer<xmlChar>?, attributes: UnsafeBufferPointer<UnsafePointer<xmlChar>?>) {
        guard open.count + skippedDepth < Limits.documentDepth else {
            return stop("the XML is nested more than \(Limits.documentDepth) levels deep, which is the limit")
        }
        let elementName = name.map { String(cString: $0) } ?? ""
        guard skippedDepth == 0, !skippedNames.contains(elementName) else { return skippedDepth += 1 }
        flushText()
        var names: [(name: String, range: Range<Int>)] = []
        names.reserveCapacity(attributes.count / 5)
        for place in stride(from: 0, to: attributes.count, by: 5) {
            guard let name = attributes[place], let start = attributes[place + 3], let end = attributes[place + 4]
            else {
                continue
            }
            names.append((String(cString: name), pendingText.count..<pendingText.count + (end - start)))
            pendingText.append(contentsOf: UnsafeBufferPointer(start: start, count: end - start))
        }
        let values = names.isEmpty ? .empty : takePendingText()
        let pairs: [(name: String, value: ByteString)] = names.map { ($0, values.slice($1)) }
        var element = XMLTree(name: elementName, attributes: pairs, position: position)
        if tracksRanges {
            var offset = consumed
            while offset > 0, text[offset] != .lessThan {
                offset -= 1
            }
            element.range = offset..<offset
        }
        open.append(element)
    }

    private func end() {
        guard skippedDepth == 0 else { return skippedDepth -= 1 }
        if masksControls, let start = open.last?.range.lowerBound {
            unmaskPendingText(from: start)
        }
        flushText()
        guard var element = open.popLast() else { return }
        if tracksRanges {
            element.range = element.range.lowerBound..<max(element.range.lowerBound, consumed)
        }
        if open.isEmpty {
            root = element
        } else {
            open[open.count - 1].contents.append(.element(element))
        }
    }

    private func unmaskPendingText(from start: Int) {
        let places = pendingText.indices.filter { pendingText[$0] == Self.controlMask }
        guard !places.isEmpty else { return }
        for (place, control) in zip(places, text.slice(start..<max(start, consumed)).filter(Self.isControl)) {
            pendingText[place] = control
        }
    }

    private func flushText() {
        guard !pendingText.isEmpty, case let text = takePendingText() else { return }
        if !open.isEmpty {
            open[open.count - 1].contents.append(.text(text))
        }
    }

    /// Most texts are the indentation between elements, and need no memory of their own.
    private func takePendingText() -> ByteString {
        defer { pendingText.removeAll(keepingCapacity: true) }
        if margin.hasPrefix(ByteString(pendingText)) {
            return margin.slice(pendingText.indices)
        }
        return ByteString(pendingText.withUnsafeBufferPointer(Array.init))
    }

    private func refuseEntity() {
        stop("the file declares an XML entity, which could pull in other files; remove the <!ENTITY> and its uses")
    }

    private func stop(_ message: String) {
        failure = failure ?? SyntaxError(message, at: position)
        xmlStopParser(context)
    }

    private func note(_ error: xmlError) {
        // Elements are matched by local name, so a fault in a namespace loses nothing. An unknown entity would.
        let dropsText = error.code == Int32(XML_WAR_UNDECLARED_ENTITY.rawValue)
        guard failure == nil, dropsText || error.level == XML_ERR_FATAL else { return }
        for marker in ["\n<<<<<<<", "\r<<<<<<<"] as [ByteString] {
            if let offset = text.find(marker) {
                failure = SyntaxError.conflictMarker(in: text, at: offset + 1)
            }
        }
        guard failure == nil else { return }
        let message = error.message.map { String(cString: $0) } ?? ""
        let cause = message.split(separator: "\n").first ?? ""
        var place = ""
        if let element = open.last(where: { $0["id"] != nil }) {
            let name = element["name"] ?? element["id"] ?? .empty
            place = " in <\(element.name)> \(name.quoted)"
        }
        let position = Position(line: max(1, Int(error.line)), column: max(1, Int(error.int2)))
        failure = SyntaxError(
            "the XML is malformed\(place) (\(cause)); mend it, or ask for the file again", at: position)
    }
}
