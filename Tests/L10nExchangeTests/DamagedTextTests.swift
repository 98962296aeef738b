import L10nText
import Testing

@testable import L10nTestSupport

/// Damaged text never replaces good text, and never counts as finished.
struct DamagedTextTests {
    /// What the table has after a CSV file has brought `text`, and what `import` said.
    private func importing(_ text: String, source: String, old: String? = nil) throws -> (JSONValue?, String) {
        let texts =
            old.map { entry(["en": JSONValue(source), "es": JSONValue($0)]) } ?? entry(["en": JSONValue(source)])
        let app = try Sandbox([Sandbox.cart: catalog(["cart.a": texts])])
        try app.write("es.csv", "key,es\ncart.a,\"\(text.replacingOccurrences(of: "\"", with: "\"\""))\"\n")
        let said = app.run("import es.csv", expecting: nil).said
        return (try app.strings()["cart.a"]?["localizations"]?["es"], said)
    }

    @Test(arguments: [
        ("Your cart", "Ваша корзина", "???? ???????"), ("Your cart", "Ваша корзина", "____ _______"),
        ("Delete %@?", "Удалить %@?", "??????? %@?"), ("Yes", "是", "?"), ("Send", "Prześlij", "Prze?lij"),
        ("Pay", "Zapłać", "Zaplac"), ("Done 🙂", "Listo 🙂", "Listo ??"), ("Year", "Año", "AÃ±o"),
        ("Year", "Año", "A\u{FFFD}o"), ("10 AM", "10 AM", "10:00:00 AM"), ("10 AM", "10 a. m.", "10:00:00 a. m."),
        ("May 5", "5 may", "05/05/26"), ("May 5", "5 may", "05-may"), ("1/2", "1/2", "1月2日"), ("5 €", "5€", "5,00 €"),
        ("True", "Verdadero", "VERDADERO"), ("- Item", "- Cosa", "#NAME?"),
        ("Save & quit", "Salir", "Guardar &amp; salir"),
        ("It's on", "Activo", #"L\'option"#), ("Pay", "Pagar", "cart.a"),
        ("Close", "Zavřít", "Zav?ít"), ("Saved", "Uložit změny", "Uložit zmeny"), ("Hello", "Привет", "РџСЂРёРІРµС‚"),
        ("Hello", "Привет", "Ïðèâåò"), ("Hello there", "Hola tú", "0"), ("Hello there", "Hola tú", "FALSE"),
        ("Hello", "Hola", "=GOOGLETRANSLATE(A2)"),
    ])
    func goodTextStays(source: String, old: String, damaged: String) throws {
        let (stored, said) = try importing(damaged, source: source, old: old)
        #expect(stored == unit(old))
        #expect(said.contains("es.csv:2:1"))
    }

    @Test(arguments: [
        ("+ Add", "#¿NOMBRE?"), ("+ Add", "#ИМЯ?"), ("+ Add", "#NV"), ("+ Add", "#Н/Д"), ("+ Add", "#¡DIV/0!"),
        ("+ Add", "Err:502"), ("+ Add", "Fehler:509"), ("Total", "########"), ("Your cart", "???? ???????"),
        ("Boat", "?ód?"), ("May 5", "05/05/26"), ("May 5", "5-May"), ("May 5", "46147"), ("10 AM", "10:00:00"),
        ("Coffee", "Caf&eacute;"), ("A &amp; B", "A &amp;amp; C"), ("Bookmark", "Vytvo?it záložku"),
        ("Use iCloud?", "?? iCloud?"),
        ("Next", "Sigue &rarr;"), ("+ Add", "#名称?"), ("007", "7"), ("50%", "50.00%"), ("(1)", "-1"), ("true", "TRUE"),
    ])
    func aGapStaysAGap(source: String, damaged: String) throws {
        let (stored, said) = try importing(damaged, source: source)
        #expect(stored == nil)
        #expect(said.contains("es.csv:2:1: error: 'cart.a' was rejected"))
    }

    @Test(arguments: [
        ("Save & quit", "Guardar &amp;amp; salir", "Guardar & salir"), ("It's on", "C&#39;est", "C'est"),
        ("Paid.\nThanks", #"Pagado.\nGracias"#, "Pagado.\nGracias"), ("Say \"hi\"", #"Di \"hola\""#, "Di \"hola\""),
        ("Year", #"A\u00f1o \ud83d\ude42"#, "Año 🙂"), ("Year", #"A\u{f1}o"#, "Año"),
        ("Say \"hi\"", #"Di ""hola"""#, "Di \"hola\""),
        ("Paid.\nThanks", "Pagado.<br>Gracias", "Pagado.\nGracias"),
    ])
    func whatCanBeUndoneFillsAGapForReview(source: String, damaged: String, meant: String) throws {
        #expect(try importing(damaged, source: source).0 == unit(meant, "needs_review"))
        #expect(try importing(damaged, source: source, old: meant).0 == unit(meant))
    }

    @Test(arguments: [
        ("Really?", "¿¿De verdad??"), ("Are you sure", "¿Seguro?"), ("Sure", "Sûr ?"), ("What?!", "Quoi ?? Non !"),
        ("Help", "Ver https://example.com/help?lang=es"), ("#TBT", "#JUEVES"), ("No. 1", "#1"), ("Number %d", "#%d"),
        ("10 AM", "10:00"), ("Ten", "10"), ("May 5", "5 may"), ("1,000,000", "1.000.000"), ("R&D", "I&D; más"),
        ("_Very_ good", "_Muy_ bien"), ("Very good", "_Muy_ bien"), (#"C:\name"#, #"C:\nombre"#),
        ("A &amp; B", "A &amp; C"),
        ("<b>A and B</b>", "<b>A &amp; B</b>"), ("Error 502", "Fehler:502"), ("24/7", "24/7"), ("2 sets", "2 juegos"),
        ("Sure?", "本当?はい"), ("Name", "nombre_usuario@ejemplo.com"), ("Dear readers", "Liebe Leser_innen"),
        ("ID", "# ID"),
        ("Important", "__wichtig__"), ("Really", "¿¿De verdad??"), ("Q&A", "Q&As; más"),
    ])
    func soundTextIsStored(source: String, text: String) throws {
        #expect(try importing(text, source: source).0 == unit(text))
    }

    @Test(arguments: [
        ("5 min", "5 min", "5 minutos"), ("Only", "Sólo", "Solo"), ("Sure?", "Seguro？", "Seguro?"),
        ("1.5×", "1.5×", "1,5×"), ("50%", "50%", "50 %"),
        ("Always", "24 Stunden", "24/7"), ("List", "listę", "listy"), ("Yes", "Да", "Если"),
    ])
    func soundTextReplacesText(source: String, old: String, text: String) throws {
        #expect(try importing(text, source: source, old: old).0 == unit(text))
    }

    @Test(arguments: [("Usuń", "translated"), ("Usun", "needs_review")])
    func aStrayQuestionMarkIsDoubtedOnlyInAColumnThatFitsACodePage(other: String, state: String) throws {
        let app = try Sandbox([Sandbox.cart: catalog(["a": entry(["en": "Add a file"]), "b": entry(["en": "Delete"])])])
        try app.write("pl.csv", "key,pl\na,Doda? plik\nb,\(other)\n")
        app.run("import pl.csv --language pl")
        #expect(try stored("pl", in: app) == unit("Doda? plik", state))
    }

    @Test func theSourceFolderTellsWhatARewrittenFileTranslates() throws {
        let app = try Sandbox(["en.lproj/T.strings": "a = Keep;", "es.lproj/T.strings": "a = Conservar;"])
        app.run("export --format strings --output Out")
        app.run("set a --text en=Delete")
        try app.write("Out/es.lproj/T.strings", "/* Exported by l10n. */\na = Guardar;")
        #expect(try app.runChangingNothing("import Out", expecting: 0).said.contains("its source text has changed"))
    }

    private func app() throws -> Sandbox {
        try Sandbox([Sandbox.cart: catalog(["a": entry(["en": "Hello, friend", "id": "Halo"])])])
    }

    private func stored(_ language: ByteString, in app: Sandbox) throws -> JSONValue? {
        try app.strings()["a"]?["localizations"]?[language]
    }

    @Test(arguments: [
        "ID,Key,Spanish\n1,a,Hola\n", "key,es,id\na,Hola,17\n", "key,ID,es\na,row_1,Hola\n", "id,key,es\nx,a,Hola\n",
    ])
    func aColumnThatNumbersTheRowsIsNoLanguage(sheet: String) throws {
        let app = try app()
        try app.write("all.csv", sheet)
        #expect(app.run("import all.csv").out.contains("seems to number the rows"))
        #expect(try stored("id", in: app) == unit("Halo"))
        #expect(try stored("es", in: app) == unit("Hola"))
    }

    @Test func indonesianIsStillALanguage() throws {
        let app = try app()
        try app.write("all.csv", "key,ID\na,Halo teman\n")
        app.run("import all.csv")
        #expect(try stored("id", in: app) == unit("Halo teman"))
    }

    @Test(arguments: [
        "key,es\na,Hola, amigo\n", "key;es\na;Hola;amigo\n", "key,es,note\na,Hola, amigo\n",
        "key,es,note\na,Hola,amigo,ok\n",
        "key,es,\na,Hola, amigo\n", "key,en,es\na,Hello, friend,Hola\n",
    ])
    func aSeparatorInATextCutsNothingShort(sheet: String) throws {
        let app = try app()
        try app.write("all.csv", sheet)
        #expect(try app.runChangingNothing("import all.csv", expecting: 1).err.contains("more cells in row 2"))
    }

    @Test(arguments: ["key,es,\na,Hola,checked\n", "key,es\na,Hola,,\n", "key,es,note\na,Hola\n"])
    func aNoteOrAnEmptyCellIsNoSplit(sheet: String) throws {
        let app = try app()
        try app.write("all.csv", sheet)
        app.run("import all.csv")
        #expect(try stored("es", in: app) == unit("Hola"))
    }

    @Test(arguments: ["to review", "Needs Review", "DRAFT", "rejected", "Not approved", "in progress", "MT"])
    func aRequestForReviewIsKept(status: String) throws {
        let app = try app()
        app.run("export --format csv --languages es --output Out")
        try app.replace(",,\"missing\"", with: ",Hola,\(status)", in: "Out/es.csv")
        app.run("import Out")
        #expect(try stored("es", in: app) == unit("Hola", "needs_review"))
    }

    @Test(arguments: [(true, "needs_review"), (false, "translated")])
    func stringsFilesKnowTheSourceTextThatTheyTranslate(changes: Bool, state: String) throws {
        let app = try Sandbox(["en.lproj/T.strings": "a = Keep;"])
        app.run("export --format strings --languages es --output Out")
        try app.replace("= \"Keep\"", with: "= \"Conservar\"", in: "Out/es.lproj/T.strings")
        app.run("migrate --delete-legacy")
        if changes { app.run("set a --text en=Delete") }
        app.run("import Out")
        #expect(try app.strings("T.xcstrings")["a"]?["localizations"]?["es"] == unit("Conservar", state))
    }
}
