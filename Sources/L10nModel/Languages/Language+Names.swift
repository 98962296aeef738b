import L10nText

/// English names, for people and for the headers that they type.
extension Language {
    private static let names: [String: String] = table(
        """
        af Afrikaans, ak Akan, am Amharic, ar Arabic, as Assamese, ast Asturian, az Azerbaijani, be Belarusian,
        bg Bulgarian, bn Bengali, bo Tibetan, br Breton, bs Bosnian, ca Catalan, ckb Central Kurdish, cs Czech,
        cy Welsh, da Danish, de German, el Greek, en English, eo Esperanto, es Spanish, et Estonian, eu Basque,
        fa Persian, fi Finnish, fil Filipino, fo Faroese, fr French, fy Frisian, ga Irish, gd Scottish Gaelic,
        gl Galician, gsw Swiss German, gu Gujarati, ha Hausa, haw Hawaiian, he Hebrew, hi Hindi, hr Croatian,
        hu Hungarian, hy Armenian, ia Interlingua, id Indonesian, ig Igbo, is Icelandic, it Italian, ja Japanese,
        jv Javanese, ka Georgian, kab Kabyle, kk Kazakh, km Khmer, kn Kannada, ko Korean, ku Kurdish, ky Kyrgyz,
        la Latin, lb Luxembourgish, lo Lao, lt Lithuanian, lv Latvian, mg Malagasy, mi Maori, mk Macedonian,
        ml Malayalam, mn Mongolian, mr Marathi, ms Malay, mt Maltese, my Burmese, nb Norwegian Bokmål, ne Nepali,
        nl Dutch, nn Norwegian Nynorsk, no Norwegian, oc Occitan, or Odia, pa Punjabi, pl Polish, ps Pashto,
        pt Portuguese, rm Romansh, ro Romanian, ru Russian, rw Kinyarwanda, sc Sardinian, sd Sindhi, si Sinhala,
        sk Slovak, sl Slovenian, so Somali, sq Albanian, sr Serbian, sv Swedish, sw Swahili, ta Tamil, te Telugu,
        tg Tajik, th Thai, ti Tigrinya, tk Turkmen, tl Tagalog, tr Turkish, tt Tatar, ug Uyghur, uk Ukrainian,
        ur Urdu, uz Uzbek, vi Vietnamese, xh Xhosa, yi Yiddish, yo Yoruba, yue Cantonese, zh Chinese, zu Zulu
        """)
    private static let tagNames: [String: String] = table(
        """
        Hans Simplified, Hant Traditional, Latn Latin, Cyrl Cyrillic, Arab Arabic, 419 Latin America, AR Argentina,
        AT Austria, AU Australia, BE Belgium, BR Brazil, CA Canada, CH Switzerland, CL Chile, CN China, CO Colombia,
        DE Germany, ES Spain, FR France, GB United Kingdom, HK Hong Kong, IE Ireland, IN India, IT Italy, JP Japan,
        KR South Korea, MX Mexico, NL Netherlands, NZ New Zealand, PL Poland, PT Portugal, SG Singapore, TW Taiwan,
        US United States, ZA South Africa
        """)
    private static let codesByName: [String: String] = inverse(
        of: names, adding: ["farsi": "fa", "bangla": "bn", "slovene": "sl"])

    private static let tagsByName: [String: String] = inverse(
        of: tagNames,
        adding: ["brazilian": "BR", "british": "GB", "uk": "GB", "mexican": "MX", "canadian": "CA", "european": "PT"])

    /// Whether the word is a language's name in English.
    package static func isName(_ word: String) -> Bool {
        names.values.contains(word)
    }

    /// The English name, such as `Portuguese (Brazil)`; or else the code.
    package var name: String {
        guard let own = Self.names[primary] ?? Self.names[inApplesSpelling.primary] else { return code }
        let tags = code.split(separator: "-").dropFirst().map { Self.tagNames[String($0)] ?? String($0) }
        if tags.isEmpty {
            return own
        }
        return "\(own) (\(tags.joined(separator: ", ")))"
    }

    /// Reads `es`, `pt br`, `Spanish`, `Brazilian Portuguese`, `Spanish (Mexico)`, `Spanish (es-MX)` or `es - Spanish`.
    package init?(naming heading: String) {
        let text = ByteString(heading.lowercased()).replacingAll(" - ", with: ",").string
        let pieces = text.split { "()[],:".contains($0) }
        let parts = pieces.map { ByteString(String($0)).trimmed.string }.filter { !$0.isEmpty }
        let coded = parts.compactMap(Self.language(coded:))

        guard let named = parts.lazy.compactMap({ Self.codesByName[$0] }).first else {
            guard parts.count == 1, let language = coded.first ?? Self.language(inTwoWords: parts[0]) else {
                return nil
            }
            self = language
            return
        }
        if let own = coded.first(where: { $0.primary == named }) {
            self = own
            return
        }
        var code = named
        for part in parts where Self.codesByName[part] != named {
            guard Self.tagsByName[part] != nil || part.count == 2 else { return nil }
            code += "-" + (Self.tagsByName[part] ?? part)
        }
        self.init(code)
    }

    /// Reads `es` or `pt br`, if the language and its tags are known.
    private static func language(coded part: String) -> Language? {
        let spelling = String(part.map { $0 == " " ? "-" : $0 })
        guard let language = Language(validating: spelling) else { return nil }
        let tags = language.code.split(separator: "-").dropFirst()
        guard tags.allSatisfy({ $0.count == 2 || tagNames[String($0)] != nil }) else { return nil }
        guard names[language.inApplesSpelling.primary] != nil else { return nil }
        return language
    }

    /// Reads `brazilian portuguese` or `chinese simplified`.
    private static func language(inTwoWords part: String) -> Language? {
        let words = part.split(separator: " ").map(String.init)
        guard words.count == 2, let place = words.firstIndex(where: { codesByName[$0] != nil }) else { return nil }
        guard let code = codesByName[words[place]], let tag = tagsByName[words[1 - place]] else { return nil }
        return Language("\(code)-\(tag)")
    }

    /// The codes by their names in lower case.
    private static func inverse(of names: [String: String], adding others: [String: String]) -> [String: String] {
        var codes = others
        for (code, name) in names {
            codes[name.lowercased()] = code
        }
        return codes
    }

    private static func table(_ text: String) -> [String: String] {
        let rows = text.split(separator: ",").map { $0.split(whereSeparator: \.isWhitespace) }
        let pairs = rows.map { (String($0[0]), $0.dropFirst().joined(separator: " ")) }
        return Dictionary(pairs) { first, _ in first }
    }
}
