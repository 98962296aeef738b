import L10nText
import Testing

@testable import L10nTestSupport

/// XLIFF as translation tools return it.
struct VendorTests {
    /// "text|state", or "rejected".
    private func imported(_ file: String, english: String) throws -> String {
        let sandbox = try Sandbox(cart: ["a": entry(["en": JSONValue(english)])])
        try sandbox.write("es.xliff", file)
        guard sandbox.run("import es.xliff", expecting: nil).code == 0 else { return "rejected" }
        return try table(sandbox.bytes(Sandbox.cart)).texts["cart.row.a|es|"]?.string ?? "ignored"
    }

    private func imported(_ content: String, english: String, attributes: String) throws -> String {
        try imported(xliff("<trans-unit id=\"cart.row.a\" \(attributes)>\(content)</trans-unit>"), english: english)
    }

    @Test(arguments: [
        (#"<x id="1" ctype="lb"/>"#, #"<x id="1" ctype="lb"/>"#, "\n"),
        (#"<x id="1" equiv-text="%@"/>"#, #"<x id="1"/>"#, "%@"),
        (#"<ph id="1">%@</ph>"#, #"<ph id="1"/>"#, "%@"),
        (#"<ph id="1">&lt;mq:ch val="&#10;" /&gt;</ph>"#, #"<ph id="1"/>"#, "\n"),
        (#"<ph id="1">&lt;mq:rxt displaytext="b" val="&amp;lt;br&amp;gt;" /&gt;</ph>"#, #"<ph id="1"/>"#, "<br>"),
        (#"<bpt id="1">[</bpt>x<ept id="1">]</ept>"#, #"<bpt id="1"/>x<ept id="1"/>"#, "[x]"),
    ])
    func aCodeIsRestored(source: String, target: String, text: String) throws {
        let content = "<source>One\(source)Two</source><target>Uno\(target)Dos</target>"
        #expect(try imported(content, english: "One\(text)Two", attributes: "") == "Uno\(text)Dos|translated")
    }

    @Test(arguments: [
        (#"<x id="1"/>"#, #"<x id="1"/>"#), (#"<x id="1" equiv-text=" "/>"#, #"<x id="1"/>"#), ("\n", #"<x id="7"/>"#),
        ("\n", "<br/>"),
        (#"<ph id="1">{0}</ph>"#, #"<ph id="1">{0}</ph>"#), (#"<g id="1"></g>"#, #"<g id="1"> </g>"#),
    ])
    func aCodeThatCannotBeRestoredIsRejected(source: String, target: String) throws {
        let content = "<source>One\(source)Two</source><target>Uno\(target)Dos</target>"
        #expect(try imported(content, english: "One\nTwo", attributes: "") == "rejected")
    }

    @Test func vendorsKeepTheirCodesElsewhere() throws {
        let phrase =
            #"<source>Pay {1}</source><target>Paga {1}</target><tunit-metadata><mark id="1"><content>%@</content></mark></tunit-metadata>"#
        #expect(try imported(phrase, english: "Pay %@", attributes: "") == "Paga %@|translated")
        let trados = ByteString(xliff(transUnit("cart.row.a", #"<g id="5">Pay</g>"#, #"<g id="5">Paga</g>"#)))
            .replacingAll(
                "<body>",
                with: #"<header><tag-defs><tag id="5"><bpt>**</bpt><ept>**</ept></tag></tag-defs></header><body>"#)
        #expect(try imported(trados.string, english: "**Pay**") == "**Paga**|translated")
    }

    @Test(arguments: [
        (#"<mrk mtype="seg" mid="2"/>"#, "rejected"), ("", "rejected"),
        (#"<mrk mtype="seg" mid="2">Ya.</mrk>"#, "Paga. Ya.|translated"),
    ])
    func everySegmentMustBeTranslated(second: String, result: String) throws {
        let content = """
            <source>Pay. Now.</source><seg-source><mrk mtype="seg" mid="1">Pay.</mrk> <mrk mtype="seg" mid="2">Now.</mrk></seg-source>
            <target><mrk mtype="seg" mid="1">Paga.</mrk> \(second)</target>
            """
        #expect(try imported(content, english: "Pay. Now.", attributes: "") == result)
    }

    @Test(arguments: [
        ("", "<target/>", "rejected"), ("", "", "rejected"),
        (#"state="translated" subState="tool:fuzzy""#, "<target>Ya.</target>", "Paga. Ya.|needs_review"),
        (#"state="final""#, "<target>Ya.</target>", "Paga. Ya.|translated"),
    ])
    func soMustThoseOfVersion2(attributes: String, second: String, result: String) throws {
        let file = """
            <xliff version="2.0" srcLang="en" trgLang="es"><file original="Cart.xcstrings"><unit id="u1" name="cart.row.a">
            <segment><source>Pay. </source><target>Paga. </target></segment><segment \(attributes)><source>Now.</source>\(second)</segment>
            </unit></file></xliff>
            """
        #expect(try imported(file, english: "Pay. Now.") == result)
    }

    @Test(arguments: [
        (#"mq:status="PartiallyEdited""#, "", "needs_review"), (#"mq:status="PreTranslated""#, "", "needs_review"),
        (#"mq:status="Rejected""#, #"state="translated""#, "needs_review"),
        (#"mq:status="ManuallyConfirmed""#, "", "translated"),
        (#"m:confirmed="0""#, "", "needs_review"), (#"m:confirmed="1""#, "", "translated"),
        (#"approved="no""#, "", "needs_review"),
        (#"approved="no""#, #"state="translated""#, "translated"),
        ("", #"state-qualifier="fuzzy-match""#, "needs_review"),
        (#"approved="yes""#, #"state-qualifier="fuzzy-match""#, "translated"),
        ("", #"state="translated" state-qualifier="rejected-grammar""#, "needs_review"),
        ("", #"state="x-draft""#, "needs_review"), ("", #"state="x-approved""#, "translated"),
        ("", #"state-qualifier="leveraged-mt""#, "machine_translated"),
    ])
    func aDraftAwaitsReview(unit: String, target: String, state: String) throws {
        let attributes = #"xmlns:mq="MQXliff" xmlns:m="urn:m" "# + unit
        #expect(
            try imported("<source>Pay</source><target \(target)>Paga</target>", english: "Pay", attributes: attributes)
                == "Paga|\(state)")
    }

    @Test func aTextSentBackForEditingAwaitsReview() throws {
        let sandbox = try Sandbox(cart: ["a": done])
        sandbox.run("export --output Out")
        try sandbox.replace("\"translated\"", with: "\"needs-translation\"", in: "Out/es.xliff")
        sandbox.run("import Out")
        #expect(try table(sandbox.bytes(Sandbox.cart)).texts["cart.row.a|es|"] == "Suma|needs_review")
    }

    @Test(arguments: [("zh-CN", "zh-Hans"), ("zh-TW", "zh-Hant"), ("no", "nb"), ("iw", "he")])
    func aLanguageIsKnownByItsOtherCode(declared: String, own: String) throws {
        let sandbox = try Sandbox(cart: ["a": ["localizations": object([("en", unit("One")), (own, unit("Old"))])]])
        try sandbox.write("\(own).xliff", xliff(transUnit("cart.row.a", "One", "New"), language: declared))
        sandbox.run("import \(own).xliff")
        #expect(try table(sandbox.bytes(Sandbox.cart)).texts["cart.row.a|\(own)|"] == "New|translated")
    }
}
