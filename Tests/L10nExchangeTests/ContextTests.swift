import L10nFormats
import L10nText
import Testing

@testable import L10nTestSupport

/// What a translator is told, and the glossary.
struct ContextTests {
    private static let glossary =
        "Our terms\nTerm;Note;Translatable;Spanish;de\ncart;;yes;carrito|cesta de compra;Warenkorb\nAcme Pay;Our brand;No;;\npay;;;pagar;\n"

    private func context(key: String = "inbox.read", text: String = "Read", code: String, config: String = "{}") throws
        -> String?
    {
        let app = try Sandbox([
            ".l10n.json": config, "terms.csv": Self.glossary,
            "Localizable.xcstrings": catalog([(key, entry(["en": JSONValue(text)]))]),
            "Inbox.swift": "struct InboxView: View {\n    var body: some View {\n        \(code)\n    }\n}\n",
        ])
        app.run("export --format csv --output Out")
        return try Sheet.all(in: app.bytes("Out/es.csv")) { _ in true }[0].rows[1][7]?.text.string
    }

    @Test(arguments: [
        (#"Button("inbox.read") {}"#, "a button"), (#"Button { open() } label: { Text("inbox.read") }"#, "a button"),
        (#"Text("inbox.read").bold()"#, "a text"),
        (#"list.navigationTitle(isNew ? "inbox.read" : "")"#, "a screen's title"),
        (#"Section(header: Text("inbox.read")) {}"#, "a section's heading"),
        (#"Section { Text("inbox.read") }"#, "a text"),
        (#"label.text = NSLocalizedString("inbox.read", comment: "")"#, "a label"),
        (#"Card(caption: String(localized: "inbox.read"))"#, "the caption of Card"),
    ])
    func theControlIsNamed(code: String, control: String) throws {
        #expect(try context(code: code) == "Used as \(control) in InboxView.")
    }

    @Test func eachPlaceholderIsExplained() throws {
        #expect(
            try context(key: "By %@", text: "By %@", code: #"Text("By \(post.author)")"#)?.hasSuffix(
                "%@ is post.author.") == true)
        let call = #"_ = String(format: NSLocalizedString("inbox.read", comment: ""), name, count)"#
        #expect(try context(text: "%2$d by %1$@", code: call)?.hasSuffix("%2$d is count; %1$@ is name.") == true)
    }

    @Test func theLimitAndTheTermsAreTold() throws {
        #expect(
            try context(
                text: "Pay with Acme Pay", code: "", config: #"{"glossary": "terms.csv", "maxLength": {"inbox.*": 24}}"#
            )
                == "At most 24 characters.\nGlossary: “pay” is “pagar”.\nGlossary: “Acme Pay” stays as it is (Our brand)."
        )
    }

    @Test(arguments: ["xliff", "xliff2", "csv", "strings"]) func everyFormatTellsTheUseAndTheEarlierText(format: String)
        throws
    {
        let app = try Sandbox(cart: ["total": done])
        try app.commit()
        app.run(["set", "cart.row.total", "--text", "en=Grand total"])
        #expect(app.run("export --since HEAD --languages es --output Out --format \(format)").out.contains("2 words"))
        let sent = try app.read("Out/es." + (format == "strings" ? "lproj/Cart.strings" : String(format.prefix(5))))
        #expect(sent.contains("as a text in CartView") && sent.contains("was “Total”"))
    }

    @Test(arguments: [
        ("Your carts", "es", "Tus carritos", false), ("Your cart", "es-MX", "Tu cesta de compras", false),
        ("Your carts", "de", "Warenkörbe", false),
        ("A cartoon", "es", "Un dibujo", false), ("Use Acme Pay", "es", "Usa Acme Pay", false),
        ("Your cart", "fr", "Votre panier", false),
        ("Empty the Cart", "es", "Vaciar la bolsa", true), ("Use Acme Pay", "es", "Usa Pago Acme", true),
    ])
    func aTermMayBeInflectedButNotReplaced(source: String, language: String, text: String, isReported: Bool) throws {
        let texts: JSONValue = ["localizations": object([("en", unit(source)), (language, unit(text))])]
        let app = try Sandbox([
            ".l10n.json": #"{"glossary": "terms.csv"}"#, "terms.csv": Self.glossary,
            "A.xcstrings": catalog(["a": texts]),
        ])
        #expect(try app.findings("--only glossary-term") == (isReported ? ["glossary-term a \(language)"] : []))
    }

    @Test(arguments: [("term,translatable\ncart,perhaps", "terms.csv:2"), ("cart,carrito", "no header")])
    func aBadGlossaryStopsTheCheck(text: String, cause: String) throws {
        let app = try Sandbox([
            ".l10n.json": #"{"glossary": "terms.csv"}"#, "terms.csv": text, "A.xcstrings": catalog(["a": done]),
        ])
        #expect(app.run("check", expecting: 2).err.contains(cause))
    }
}
