import CLibXML2
import L10nModel
import L10nText

/// Writes an indented UTF-8 document with libxml2.
package final class XMLWriter {
    private let buffer: xmlBufferPtr?
    private let writer: xmlTextWriterPtr?
    private var hasFailed: Bool = false
    /// Holds the C string of the current call.
    private var scratch: [UInt8] = []

    package init() {
        buffer = XMLReader.isReady ? xmlBufferCreate() : nil
        xmlBufferSetAllocationScheme(buffer, XML_BUFFER_ALLOC_DOUBLEIT)
        writer = xmlNewTextWriterMemory(buffer, 0)
        check(xmlTextWriterSetIndent(writer, 1))
        check(xmlTextWriterSetIndentString(writer, "  "))
        check(xmlTextWriterStartDocument(writer, nil, "UTF-8", nil))
    }

    deinit {
        xmlFreeTextWriter(writer)
        xmlBufferFree(buffer)
    }

    /// Whether XML 1.0 can hold `text` at all; most control characters have no spelling in it.
    package static func canHold(_ text: ByteString) -> Bool {
        guard hasAny(text, { $0.bytes(below: .space) | $0.bytes(equalTo: 0xEF) }) else { return true }
        for index in text.indices {
            let byte = text[index]
            if byte < .space, !byte.isLineBreak, byte != .tab {
                return false
            }
            if byte == 0xEF, text[index + 1] == 0xBF, text[index + 2] >= 0xBE {
                return false
            }
        }
        return true
    }

    /// Text content as Xcode escapes it: quotes stay as they are, which libxml2's own escaping would not allow.
    static func escape(_ text: ByteString, into output: inout [UInt8]) {
        let mayNeedEscapes = hasAny(text) { word in
            let brackets = word.bytes(equalTo: .lessThan) | word.bytes(equalTo: .greaterThan)
            return brackets | word.bytes(below: .space) | word.bytes(equalTo: UInt8(ascii: "&"))
        }
        guard mayNeedEscapes else { return output.append(contentsOf: text) }
        for byte in text {
            switch byte {
            case UInt8(ascii: "&"): output += "&amp;".utf8
            case .lessThan: output += "&lt;".utf8
            case .greaterThan: output += "&gt;".utf8
            case .carriageReturn: output += "&#13;".utf8
            default: output.append(byte)
            }
        }
    }

    /// Whether `marks` finds a byte of the text, tested eight at a time.
    private static func hasAny(_ text: ByteString, _ marks: (UInt64) -> UInt64) -> Bool {
        stride(from: 0, to: text.count, by: 8).contains { offset in
            marks(text.word(at: offset)).prefix(bytes: text.count - offset) != 0
        }
    }

    package func element(_ name: StaticString, _ content: () -> Void) {
        check(xmlTextWriterStartElement(writer, name.utf8Start))
        content()
        check(xmlTextWriterEndElement(writer))
    }

    /// Writes nothing for a nil value.
    package func attribute(_ name: StaticString, _ value: ByteString?) {
        guard let value else { return }
        scratch.removeAll(keepingCapacity: true)
        scratch.append(contentsOf: value)
        scratch.append(0)
        check(xmlTextWriterWriteAttribute(writer, name.utf8Start, scratch))
    }

    package func attribute(_ name: StaticString, constant: StaticString) {
        check(xmlTextWriterWriteAttribute(writer, name.utf8Start, constant.utf8Start))
    }

    package func text(_ text: ByteString) {
        scratch.removeAll(keepingCapacity: true)
        Self.escape(text, into: &scratch)
        scratch.append(0)
        check(xmlTextWriterWriteRaw(writer, scratch))
    }

    package func finish() throws -> [UInt8] {
        check(xmlTextWriterEndDocument(writer))
        check(xmlTextWriterFlush(writer))
        guard !hasFailed else { throw L10nError.failure("libxml2 could not write the document; is memory short?") }
        return Array(UnsafeBufferPointer(start: xmlBufferContent(buffer), count: Int(xmlBufferLength(buffer))))
    }

    private func check(_ result: Int32) {
        if result < 0 {
            hasFailed = true
        }
    }
}
