import Testing

@testable import L10nTestSupport

/// What a maintainer would not change is no finding.
struct FalseAlarmTests {
    @Test(arguments: [
        (#"label.text = "\(speed) MHz""#, false), (#"label.text = "-20dB""#, false),
        (#"Text(String(format: "%.1fx", zoom))"#, false),
        (#"label.text = "\(size) MB/s""#, false), (#"field.text = "https://" + host"#, false),
        (#"Text("Shop")"#, false), (#"Text("Acme Shop")"#, false),
        (#"VStack { Text("Loading title") }.padding().redacted(reason: .placeholder)"#, false),
        (#"Text("spacer").opacity(0)"#, false),
        (#"Color.clear.overlay(Text("Widest")).hidden()"#, false), (#"label.text = "\(count) files left""#, true),
        (#"Text("Your title").redacted(reason: isLoading ? .placeholder : [])"#, true),
        (#"Text("Faint").opacity(0.5)"#, true),
        (#"Color.clear.sheet(isPresented: $on) { Text("Shown") }.hidden()"#, true),
        (#"Row(Text("Shown"), Color.red.hidden())"#, true),
    ])
    func hardCodedTextIsWordsThatSomeoneReads(code: String, isReported: Bool) throws {
        let sandbox = try Sandbox(cart: ["total": done])
        try sandbox.write("Shop.xcodeproj/project.pbxproj", #"INFOPLIST_KEY_CFBundleDisplayName = "Acme Shop";"#)
        try sandbox.write("View.swift", "var body: some View {\n\(code)\n}")
        #expect(try sandbox.findings().count == (isReported ? 1 : 0))
    }

    @Test func onlyTooFewArgumentsFailTheGate() throws {
        let call = #"String(format: NSLocalizedString("code", comment: ""), a, b)"#
        let sandbox = try Sandbox(["en.lproj/Localizable.strings": #"code = "Code %d";"#, "A.swift": call])
        #expect(sandbox.run("check --languages en").out.contains("note: 'code' takes 1 argument"))
        try sandbox.write("B.swift", #"String(format: NSLocalizedString("code", comment: ""))"#)
        sandbox.run("check --languages en", expecting: 1)
    }

    @Test func notesForTranslatorsAreNoLanguage() throws {
        let sandbox = try Sandbox([
            "en.lproj/T.strings": #"a = "Port %@"; b = B;"#, "qqq.lproj/T.strings": #"a = "The argument is a port";"#,
        ])
        #expect(try sandbox.findings("--languages en").isEmpty && !sandbox.run("status").out.contains("qqq"))
    }

    @Test func noTextIsOwedThatNobodyWouldMiss() throws {
        let sandbox = try Sandbox([
            "Localizable.xcstrings": catalog([
                "Color": entry(["en": "Color", "en-GB": "Colour", "es": "Color"]),
                "Save": entry(["en": "Save", "es": "Guardar"]),
                "cart.total": done, "example.com": entry(["es": "example.com"]), "old.banner": entry(["en": "Old"]),
            ]),
            "Preview Content/Samples.xcstrings": catalog(["Sample": entry(["en": "Sample"])]),
            "View.swift":
                #"show(Text("Color"), Text("Save"), Text("cart.total"), Text("example.com"), Text("Sample", tableName: "Samples"))"#,
        ])
        #expect(
            try sandbox.findings("--languages en,en-GB,es") == [
                "missing-translation cart.total en-GB", "unused-key old.banner",
            ])
    }
}
