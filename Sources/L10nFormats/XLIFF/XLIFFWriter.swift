import L10nModel
import L10nText

/// Writes XLIFF that is valid against the strict 1.2 schema or the 2.0 core schema.
package enum XLIFFWriter {
    /// Laid out as Xcode's export, without the `build-num` that makes Xcode's own fail the strict schema.
    package static func version1(_ files: [TranslationBatch]) throws -> [UInt8] {
        let xml = XMLWriter()
        xml.element("xliff") {
            xml.attribute("xmlns", constant: "urn:oasis:names:tc:xliff:document:1.2")
            xml.attribute("xmlns:xsi", constant: "http://www.w3.org/2001/XMLSchema-instance")
            xml.attribute("version", constant: "1.2")
            xml.attribute(
                "xsi:schemaLocation",
                constant:
                    "urn:oasis:names:tc:xliff:document:1.2 http://docs.oasis-open.org/xliff/v1.2/os/xliff-core-1.2-strict.xsd"
            )
            for file in files {
                xml.element("file") {
                    xml.attribute("original", ByteString(file.original.printable))
                    xml.attribute("source-language", file.sourceLanguage.map { ByteString($0) })
                    xml.attribute("target-language", file.targetLanguage.map { ByteString($0) })
                    xml.attribute("datatype", constant: "plaintext")
                    xml.element("header") {
                        xml.element("tool") {
                            xml.attribute("tool-id", ByteString(Product.name))
                            xml.attribute("tool-name", ByteString(Product.name))
                            xml.attribute("tool-version", ByteString(Product.version))
                        }
                    }
                    xml.element("body") {
                        for unit in file.units {
                            writeVersion1(unit, to: xml)
                        }
                    }
                }
            }
        }
        return try xml.finish()
    }

    package static func version2(_ files: [TranslationBatch]) throws -> [UInt8] {
        let xml = XMLWriter()
        xml.element("xliff") {
            xml.attribute("xmlns", constant: "urn:oasis:names:tc:xliff:document:2.0")
            xml.attribute("xmlns:l10n", constant: "urn:l10n:xliff:1")
            xml.attribute("version", constant: "2.0")
            xml.attribute("srcLang", ByteString(files.first?.sourceLanguage ?? Language.english.code))
            xml.attribute("trgLang", files.first?.targetLanguage.map { ByteString($0) })
            var number = 0
            for (index, file) in files.enumerated() {
                xml.element("file") {
                    xml.attribute("id", "f\(index + 1)")
                    xml.attribute("original", ByteString(file.original.printable))
                    xml.attribute("l10n:tool", ByteString(Product.name))
                    // The schema wants something in every file.
                    if file.units.isEmpty {
                        xml.element("group") { xml.attribute("id", constant: "empty") }
                    }
                    for unit in file.units {
                        number += 1
                        writeVersion2(unit, number: number, to: xml)
                    }
                }
            }
        }
        return try xml.finish()
    }

    private static func writeVersion1(_ unit: TranslationUnit, to xml: XMLWriter) {
        xml.element("trans-unit") {
            xml.attribute("id", unit.name)
            if !unit.shouldTranslate {
                xml.attribute("translate", constant: "no")
            }
            xml.attribute("xml:space", constant: "preserve")
            xml.attribute("extradata", unit.fingerprint?.stored)
            xml.element("source") { xml.text(unit.source ?? .empty) }
            if let target = unit.target {
                xml.element("target") {
                    switch unit.state {
                    case nil: break
                    case .new: xml.attribute("state", constant: "new")
                    case .needsReview: xml.attribute("state", constant: "needs-review-l10n")
                    case .translated, .machineTranslated, .other: xml.attribute("state", constant: "translated")
                    }
                    if unit.state == .machineTranslated {
                        xml.attribute("state-qualifier", constant: "leveraged-mt")
                    }
                    xml.text(target)
                }
            }
            xml.element("note") {
                if unit.isNoteGenerated {
                    xml.attribute("from", constant: "auto-generated")
                }
                if let note = unit.note {
                    xml.text(note)
                }
            }
            if let context = unit.context {
                xml.element("note") {
                    xml.attribute("from", ByteString(Product.name))
                    xml.text(context)
                }
            }
        }
    }

    /// Ids in 2.0 cannot hold every key, so units are numbered and the key goes in `name`.
    private static func writeVersion2(_ unit: TranslationUnit, number: Int, to xml: XMLWriter) {
        xml.element("unit") {
            xml.attribute("id", "u\(number)")
            xml.attribute("name", unit.name)
            if !unit.shouldTranslate {
                xml.attribute("translate", constant: "no")
            }
            // Some tools look for this on the unit, and others on its texts.
            xml.attribute("xml:space", constant: "preserve")
            xml.attribute("l10n:fingerprint", unit.fingerprint?.stored)
            if unit.note != nil || unit.context != nil {
                xml.element("notes") {
                    if let note = unit.note {
                        xml.element("note") { xml.text(note) }
                    }
                    if let context = unit.context {
                        xml.element("note") {
                            xml.attribute("category", ByteString(Product.name))
                            xml.text(context)
                        }
                    }
                }
            }
            xml.element("segment") {
                if let state = unit.state {
                    xml.attribute("state", constant: state == .new ? "initial" : "translated")
                    if state.awaitsReview {
                        xml.attribute("subState", "l10n:\(state.rawValue)")
                    }
                }
                writePreserved("source", unit.source ?? .empty, to: xml)
                if let target = unit.target {
                    writePreserved("target", target, to: xml)
                }
            }
        }
    }

    private static func writePreserved(_ name: StaticString, _ text: ByteString, to xml: XMLWriter) {
        xml.element(name) {
            xml.attribute("xml:space", constant: "preserve")
            xml.text(text)
        }
    }
}
