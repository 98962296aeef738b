import L10nText
import Testing

@testable import L10nTestSupport

/// Faults in a text itself, and a team's own rules for texts.
struct TranslationFaultTests {
    private func rules(_ source: String, _ language: String, _ text: String) throws -> [String] {
        let texts = object([("en", unit(source)), (language, unit(text))])
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["wish.note": ["extractionState": "manual", "localizations": texts]]),
            "Row.swift": #"let note = String(localized: "wish.note")"#,
        ])
        return try sandbox.findings("--languages en,\(language)").map { String($0.prefix { $0 != " " }) }
    }

    @Test(arguments: [
        ("Your list is empty, so add a gift.", "es", "Your list is empty, so add a gift.", "same-as-source"),
        ("Your list is empty.", "de", "你的清单是空的。", "wrong-script"),
        ("Could not load the settings", "zh-Hant", "无法载入设置", "wrong-script"),
        ("This is your list", "uk", "Это ваш список", "wrong-script"),
        ("Cards & gifts", "es", "Tarjetas &amp; regalos", "garbled-text"),
        ("It is empty", "fr", #"C\'est vide"#, "garbled-text"), ("Cards &amp; gifts", "es", "Regalos", "garbled-text"),
        (" and others", "it", "e altri", "edge-whitespace"), ("In 5 minutes", "de", "In 3 Minuten", "changed-number"),
        ("+", "es", "", "missing-translation"), ("wish.note", "es", "Nota", ""),
    ])
    func aDamagedTextIsReported(source: String, language: String, text: String, rule: String) throws {
        #expect(try rules(source, language, text) == (rule.isEmpty ? [] : [rule]))
    }

    @Test(arguments: [
        ("Cart", "es", "Cart"), ("Google Drive", "es", "Google Drive"), ("Chinese", "de", "简体中文"),
        ("Your list is empty, so add a gift.", "en-GB", "Your list is empty, so add a gift."),
        ("Five ohms", "de", "Fünf Ω"), ("Your list", "ru", "Ваш список"),
        ("<b>Tea &amp; cake</b>", "es", "<b>Té &amp; tarta</b>"),
        (" and others", "ja", "ほか"), ("In 24 hours", "de", "In 1 Tag"), ("In 2 days", "de", "In zwei Tagen"),
    ])
    func aSoundTextIsNot(source: String, language: String, text: String) throws {
        #expect(try rules(source, language, text) == [])
    }

    @Test func aPhraseIsJudgedByTheLanguagesOtherTexts() throws {
        let sandbox = try Sandbox([
            "en.lproj/Localizable.strings":
                #"a = "Edit list"; b = "Edit the list"; c = "Edit List"; d = "Open Source"; e = "Open list";"#,
            "es.lproj/Localizable.strings":
                #"a = "Editar lista"; b = "Edita la lista"; c = "Edit List"; d = "Open Source"; e = "Abrir lista";"#,
        ])
        #expect(try sandbox.findings() == ["same-as-source c es"])
        #expect(try sandbox.findings("--only same-as-source") == ["same-as-source c es", "same-as-source d es"])
    }

    @Test func aCommandIsNoNameAndAWordThatALanguageKeepsIsNoCopy() throws {
        let sandbox = try Sandbox([
            "en.lproj/Localizable.strings":
                #"a = "Edit list"; b = "Edit gift"; c = "Edit Filters"; d = "%d series"; e = "All series"; "#
                + #"f = "New series"; g = "Old series"; h = "My series";"#,
            "es.lproj/Localizable.strings":
                #"a = "Editar lista"; b = "Editar regalo"; c = "Edit Filters"; d = "%d series"; e = "Las series"; "#
                + #"f = "Nueva serie"; g = "Serie antigua"; h = "Mi serie";"#,
        ])
        #expect(try sandbox.findings().filter { $0.hasPrefix("same") } == ["same-as-source c es"])
    }

    @Test func aLanguageThatIsNotRequiredGetsOneFindingForItsCopies() throws {
        let rows = (0..<3).map { "n\($0) = \"This list has no gifts for friend \($0)\";" }.joined()
        let sandbox = try Sandbox(["en.lproj/Localizable.strings": rows, "fr.lproj/Localizable.strings": rows])
        #expect(try sandbox.findings("--languages en") == ["same-as-source fr"])
        #expect(try sandbox.findings("--languages en,fr").count == 3)
    }

    @Test func strayEscapesAreMendedOnRequest() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog(["Tea & cake": entry(["es": #"Té &amp; \"tarta\""#])])
        ])
        sandbox.run("check --fix --unsafe-fixes --strict")
        #expect(try sandbox.read("Localizable.xcstrings").contains(#""Té & \"tarta\"""#))
    }

    @Test func aBackslashBeforeALetterIsNoEscape() throws {
        let sandbox = try Sandbox([
            "en.lproj/Localizable.strings": #"a = "Clear.\nHold"; b = "Tab\there \"now\"";"#,
            "es.lproj/Localizable.strings": #"a = "Borrar.\Mantén"; b = "Aquí";"#,
        ])
        #expect(try sandbox.findings() == ["garbled-text a es"])
    }

    @Test func aKeyThatEnglishUsersSeeIsAnError() throws {
        let sandbox = try Sandbox([
            "Base.lproj/Localizable.strings": #"LIST_TITLE = "List"; LIST_SEND = "Send"; LIST_EMPTY = "Empty";"#,
            "en.lproj/Localizable.strings": #"LIST_TITLE = "List"; LIST_EMPTY = "LIST_EMPTY";"#,
        ])
        #expect(
            try sandbox.findings("--languages en") == ["key-as-text LIST_EMPTY en", "missing-translation LIST_SEND en"])
        try sandbox.write("A.swift", #"let title = NSLocalizedString("LIST_TITLE", comment: "")"#)
        #expect(try !sandbox.findings("--languages en").contains("missing-translation LIST_SEND en"))
    }

    @Test(arguments: [("sr-SP", true), ("en-UK", true), ("sr-RS", false), ("es-419", false), ("zh-Hant-HK", false)])
    func aRegionMustExist(code: String, isReported: Bool) throws {
        let sandbox = try Sandbox(["en.lproj/T.strings": "a = Cart;", "\(code).lproj/T.strings": "a = Korpa;"])
        #expect(try sandbox.findings("--only unknown-language").isEmpty != isReported)
    }

    @Test func aPluralVariableNeedsItsValueType() throws {
        let variable =
            "<key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>"
            + "<key>one</key><string>%d gift</string><key>other</key><string>%d gifts</string>"
        let entry = "<key>NSStringLocalizedFormatKey</key><string>%#@n@</string><key>n</key><dict>\(variable)</dict>"
        let sandbox = try Sandbox([
            "en.lproj/Localizable.stringsdict": "<plist><dict><key>gifts</key><dict>\(entry)</dict></dict></plist>"
        ])
        #expect(try sandbox.findings("--languages en") == ["malformed-plural gifts en"])
    }

    @Test func anIntentDefinitionNeedsADescription() throws {
        let intent = "<key>INIntentDescriptionID</key><string>fG7hJ2</string>"
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write(
            "Base.lproj/Intents.intentdefinition",
            "<plist><dict><key>INIntents</key><array><dict>\(intent)</dict></array></dict></plist>")
        #expect(try sandbox.findings() == ["rejected-intent fG7hJ2"])
    }

    private func app(rule: String, more: String = "") throws -> Sandbox {
        try Sandbox([
            ".l10n.json": "{\(more)\"textRules\": [{\"id\": \"dots\", \"message\": \"write …\", \(rule)}]}",
            "Localizable.xcstrings": catalog([
                "Wait...": entry(["es": "Espera...", "es-MX": "Espere..."]),
                "row.more": entry(["en": "More...", "es": "Más…", "es-MX": "Más…"]),
            ]),
        ])
    }

    @Test func aTeamsRuleWorksAsAnyOther() throws {
        let regex = #""regex": "\\.\\.\\.""#
        #expect(try app(rule: regex).findings().count == 4)
        #expect(try app(rule: regex + #", "keys": ["row.*"]"#).findings("--only dots") == ["dots row.more en"])
        let spanish = try app(rule: regex + #", "languages": ["es"], "severity": "error""#)
        #expect(try spanish.findings() == ["dots Wait... es", "dots Wait... es-MX"])
        #expect(spanish.run("status").out.contains("Not ready"))
        #expect(spanish.run("check --format sarif", expecting: 1).out.contains(#""id": "dots""#))
        spanish.run("init --baseline")
        spanish.run("check --strict")
        #expect(try app(rule: regex, more: #""ignore": [{"rule": "dots"}], "#).findings().isEmpty)
        #expect(try app(rule: regex, more: #""rules": {"dots": "off"}, "#).findings().isEmpty)
    }

    @Test(arguments: [
        (#""regex": "(a""#, "is not a valid regular expression"), (#""severity": "note""#, #"has no "regex""#),
        (#""regex": "a"}, {"id": "dots", "message": "m", "regex": "b""#, "another rule named 'dots'"),
    ])
    func aBadRuleIsAnErrorInTheConfig(rule: String, message: String) throws {
        #expect(try app(rule: rule).run("check", expecting: 2).err.contains(message))
    }
}
