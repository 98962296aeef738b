import Testing

@testable import L10nTestSupport

/// Objective-C is checked, synced and rewritten as Swift is.
struct ObjectiveCTests {
    private static let english = "en.lproj/Localizable.strings"
    private static let header = #"""
        #pragma mark It's ours
        #define TABLE @"Localizable"
        #define Loc(key, note) \
            NSLocalizedStringFromTable(key, TABLE, note)
        #define Short Loc
        #define Plain(key) [[NSBundle mainBundle] localizedStringForKey:@key value:@"" table:nil]
        NSString *Title(NSString *name);
        NSString *CartText(NSString *name) { return Loc([@"cart." stringByAppendingString:name], nil); }
        @implementation NSString (Lookup)
        - (NSString *)localized { return NSLocalizedString(self, nil); }
        @end
        """#

    private func app(_ body: String) throws -> Sandbox {
        try Sandbox([
            Self.english: #""cart.total" = "Total"; "cart.count" = "%ld of %@";"#,
            "es.lproj/Localizable.strings": #""cart.total" = "Suma"; "cart.count" = "%ld de %@";"#,
            "Lookup.h": Self.header,
            "Cart.m": "@implementation CartViewController\n- (void)show {\n\(body);\n}\n@end\n",
        ])
    }

    @Test(arguments: [
        #"NSLocalizedString(@"cart.total", nil)"#, #"NSLocalizedString( (@"cart." "total") , @"A sum")"#,
        #"NSLocalizedStringWithDefaultValue(@"cart.total", nil, NSBundle.mainBundle, @"Total", nil)"#,
        #"[bundle localizedStringForKey:on ? @"cart.total" : nil value:nil table:TABLE]"#,
        #"CFCopyLocalizedString(CFSTR("cart.total"), "")"#, #"Loc(@"cart.total", nil)"#, #"Short(@"cart.total", nil)"#,
        #"Plain("cart.total")"#, #"CartText(@"total")"#, #"[@"cart.total" localized]"#, #"@"cart.total".localized"#,
    ])
    func aLookupUsesItsKeyAndMissesAMisspeltOne(call: String) throws {
        #expect(try app(call).verdicts()["cart.total"] == "used")
        #expect(
            try app(call.replacing("total", with: "totl")).findings("--only undefined-key") == [
                "undefined-key cart.totl"
            ])
    }

    @Test(arguments: [
        (#"Loc(@"cart.total", @"cart.count")"#, "unused"),
        (#"/* Loc(@"cart.count", nil) */ Loc(@"cart.total", nil)"#, "unused"),
        (#"Loc(reply.key, nil)"#, "uncertain"), (#"[name localized]"#, "uncertain"),
        (#"CartText(name)"#, "possibly-used"),
        (#"self.item.name.localized"#, "uncertain"), (#"days[0].localized"#, "uncertain"),
        (#"[names map:@selector(localized)]"#, "uncertain"), (#"apply(CartText, names)"#, "possibly-used"),
        (#"[NSString localizedUserNotificationStringForKey:day arguments:nil]"#, "uncertain"),
        (#"NSString *TOTAL = day; Loc(TOTAL, nil)"#, "uncertain"), (#"R"(")"; Loc(day, nil)"#, "uncertain"),
        (#"} void fill(NSString *key) { for (NSString *key in days) Loc(key, nil)"#, "uncertain"),
    ])
    func onlyAKeyThatIsNotKnownMakesABlindSpot(call: String, verdict: String) throws {
        let app = try app(call)
        try app.write("Keys.h", #"#define TOTAL @"cart.total""#)
        try app.write("More.m", #"id all = @[Loc(@"a", nil), Loc(@"b", nil)];"#)
        try app.write(Self.english, try app.read(Self.english) + #""a" = "A"; "b" = "B";"#)
        #expect(try app.verdicts()["cart.count"] == verdict)
    }

    @Test func aConstantOfAnotherFileIsAKey() throws {
        let app = try app("Loc(TotalKey, nil)")
        try app.write("Keys.m", #"NSString *const TotalKey = @"cart.total";"#)
        #expect(try app.verdicts()["cart.total"] == "used")
    }

    @Test func swiftCallsAFunctionThatWrapsALookup() throws {
        let app = try app("")
        try app.write("Cart.swift", #"let text = CartText("total")"#)
        #expect(try app.verdicts()["cart.total"] == "used")
    }

    @Test(
        arguments: [
            (#"[NSString stringWithFormat:Loc(@"cart.count", nil), (long)n, [self name:a ? b : c]]"#, nil),
            (#"[NSString stringWithFormat:Loc(@"cart.count", nil), n]"#, "argument-count"),
            (#"[NSString localizedStringWithFormat:Loc(@"cart.count", nil), n, (long)m]"#, "argument-type"),
            (#"Loc(([NSString stringWithFormat:@"Gift for %@", name]), nil)"#, "unmatched-key"),
            (#"self.titleLabel.text = on ? @"Your cart" : name"#, "hardcoded-text"),
            (#"self.title = @"Your cart""#, "hardcoded-text"),
            (#"[button setTitle:@"Pay now" forState:0]"#, "hardcoded-text"),
            (#"[alert setMessageText:@"Pay now"]"#, "hardcoded-text"),
            (#"[UIAlertAction actionWithTitle:@"Pay now" style:0 handler:nil]"#, "hardcoded-text"),
            (#"[alert addButtonWithTitle:@"Pay now"]"#, "hardcoded-text"), (#"job.title = @"Night job""#, nil),
            ("#if 0\nlabel.text = @\"Your cart\"; Loc(@\"cart.gone\", nil);\n#endif\n", nil),
            (
                #"} id text(id key, id table) { if (!table) table = @"Other"; return NSLocalizedStringFromTable(key, table, nil); } void f() { text(@"other.key", nil)"#,
                nil
            ),
            (#"if (label.text == @"Your cart") {}"#, nil), ("// l10n:disable:next\nlabel.text = @\"Your cart\"", nil),
        ] as [(String, String?)])
    func faultsOfACallAreReported(code: String, rule: String?) throws {
        let rules = try app(code).findings("--skip unused-key,maybe-unused-key").map { String($0.prefix { $0 != " " }) }
        #expect(rules == (rule.map { [$0] } ?? []))
    }

    @Test func syncAddsCommentsAndDefaultValues() throws {
        let app = try app(
            #"Loc(@"Say \"caf\u00e9\"", @"A drink"); NSLocalizedStringWithDefaultValue(@"cart.pay", nil, b, @"Pay", @"A verb")"#
        )
        app.run("sync")
        #expect(try app.read(Self.english).contains("/* A drink */\n" + #""Say \"café\"" = "Say \"café\"";"#))
        #expect(try app.read(Self.english).contains("/* A verb */\n" + #""cart.pay" = "Pay";"#))
    }

    @Test func syncAddsAKeyWhoseCallIsWrongAlready() throws {
        let app = try app(#"[NSString stringWithFormat:Loc(@"From %@ to %@", nil), name]"#)
        app.run("sync")
        #expect(try app.findings("--only argument-count") == ["argument-count From %@ to %@"])
    }

    @Test func neitherALibrarysBundleNorABrokenTranslationHoldsANewKeyBack() throws {
        let app = try app(#"Loc(@"New words", nil)"#)
        try app.write("Lock.bundle/en.lproj/Localizable.strings", #""lock.code" = "Code";"#)
        try app.write("fr.lproj/Localizable.strings", #""cart.total" = "Somme""#)
        #expect(app.run("sync", expecting: 1).said.contains("fr.lproj/Localizable.strings:1"))
        #expect(try app.read(Self.english).contains("New words"))
        try app.runChangingNothing("sync", expecting: 2)
    }

    @Test func renameAndMoveRewriteEachCall() throws {
        let app = try app("")
        try app.write(
            "Cart.m",
            "\u{FEFF}"
                + #"id a = NSLocalizedString(@"cart." @"total", @"Sum"), b = NSLocalizedStringFromTable(@"cart.total", nil, nil);"#
        )
        app.run("rename cart.total cart.sum")
        app.run("move cart.sum --to Cart")
        let expected =
            #"id a = NSLocalizedStringFromTable(@"cart.sum", @"Cart", @"Sum"), b = NSLocalizedStringFromTable(@"cart.sum", @"Cart", nil);"#
        #expect(try app.read("Cart.m") == "\u{FEFF}" + expected)
    }

    @Test(arguments: [#"Loc(@"cart.total", nil)"#, #"NSLocalizedString(on ? @"cart.total" : @"cart.count", nil)"#])
    func aCallThatCannotNameATableHoldsItsKeyBack(call: String) throws {
        #expect(try app(call).runChangingNothing("move cart.total --to Cart", expecting: 1).said.contains("Cart.m:3"))
    }

    @Test(arguments: [
        (
            #"#define Row(key) [self addRow:Loc(key, nil) defaultsKey:key]"#, #"Row(@"cart.total")"#,
            "rename cart.total cart.sum"
        ),
        (
            #"#define NSLocalizedString(key, note) [Language.bundle localizedStringForKey:(key) value:@"" table:nil]"#,
            #"NSLocalizedString(@"cart.total", nil)"#, "move cart.total --to Cart"
        ),
    ])
    func anEditThatWouldChangeWhatAMacroDoesIsRefused(macro: String, call: String, command: String) throws {
        let app = try app(call)
        try app.write("Macros.h", macro)
        #expect(try app.runChangingNothing(command, expecting: 1).said.contains("Cart.m:3"))
    }

    @Test func aWrapperThatFallsBackOnItsKeyHasNoOtherJob() throws {
        let app = try app(#"Text(@"cart.total")"#)
        try app.write(
            "Text.m",
            #"id Text(NSString *key) { id text = Loc(key, nil); return [text isEqualToString:key] ? key : text; }"#)
        app.run("rename cart.total cart.sum")
        #expect(try app.read("Cart.m").contains(#"Text(@"cart.sum")"#))
    }

    @Test func whatIsStaticStaysInItsFile() throws {
        let app = try app(#"Name(@"no key"); Loc(Key, nil)"#)
        try app.write(
            "Other.m", #"static NSString *const Key = @"cart.total"; static id Name(id key) { return Loc(key, nil); }"#)
        #expect(try app.findings("--only undefined-key") == [])
        #expect(try app.verdicts()["cart.count"] == "uncertain")
    }

    @Test func nestingPastTheLimitIsRefused() throws {
        let app = try app(#"@"a"; "# + String(repeating: "(", count: 2_000))
        #expect(app.run("check", expecting: 2).said.contains("nested more than 1000 deep"))
    }
}
