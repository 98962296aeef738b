import L10nModel
import L10nText
import Testing

@testable import L10nTestSupport

struct PlaceholderTests {
    private func mismatches(_ source: JSONValue, _ translation: JSONValue, key: String = "key") throws -> [String] {
        let read = try table(catalog([(key, entry(["en": source, "es": translation]))])).entries[0]
        return PlaceholderComparison(source: read.source(in: .english), key: read.key).mismatches(
            in: try #require(read[.spanish])
        ).map(\.explanation)
    }

    @Test(arguments: [
        ("%lld in %@", "%2$@ con %1$lld"), ("Hi %1$(name)@", "Hola %@"), ("Save 20% today", "Ahorra 20% de inmediato"),
        ("50%-off", "Mitad"), ("Of the screen", "a képernyő %-a"), ("Full", "100%ig"), ("%ld", "%lld"), ("%d", "%i"),
        ("%.1f", "%.2f"), ("%lld%%", "%lld %%"), ("See", "https://example.com/a%20d"), ("In %s", "%sban"),
    ])
    func harmlessDifferencesPass(source: String, translation: String) throws {
        #expect(try mismatches(JSONValue(source), JSONValue(translation)) == [])
    }

    @Test(arguments: [
        ("Hi %@", "Hola", "lacks %@"), ("Hi", "Hola %@", "adds %@"),
        ("%lld in %@", "%@ con %lld", "has %@ as argument 1"),
        ("%1$@", "%1$s", "has %1$s"), ("%lld", "%d", "has %d"), ("From %@", "De ％@", "lacks %@"),
        ("%@ %@", "%1$@ %1$@", "lacks %@, argument 2"),
    ])
    func harmfulDifferencesAreNamed(source: String, translation: String, start: String) throws {
        #expect(try mismatches(JSONValue(source), JSONValue(translation)).first?.hasPrefix(start) == true)
    }

    @Test func onlySmallFormsMayDropTheirNumber() throws {
        let source = plural(["one": "%lld item", "other": "%lld items"])
        #expect(try mismatches(source, plural(["zero": "Nada", "one": "Uno", "other": "%lld"])) == [])
        #expect(try mismatches(source, plural(["one": "%lld", "other": "Varios"])).count == 1)
    }

    @Test func droppingTheNumberMustNotShiftTheNextArgument() throws {
        let source = plural(["one": "%lld in %@", "other": "%lld in %@"])
        #expect(try mismatches(source, plural(["one": "Uno en %@", "other": "%lld en %@"])).count == 1)
        #expect(try mismatches(source, plural(["one": "Uno en %2$@", "other": "%lld en %@"])) == [])
    }

    @Test func substitutionsAreExpanded() throws {
        #expect(try mismatches("%lld items", substituted("%#@count@", ["one": "Uno", "other": "%arg cosas"])) == [])
        #expect(
            try mismatches("%lld items", substituted("%#@count@", ["one": "%arg", "other": "%@ cosas"])).count == 1)
    }

    @Test func theKeyTellsWhatCallersPass() throws {
        #expect(try mismatches("%2$@ followers", "%2$@ seguidores (%1$lld)", key: "followers %lld %@") == [])
    }
}
