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
    private static let codesByName: [String: String] = Dictionary(
        names.map { ($1.lowercased(), $0) } + [("farsi", "fa"), ("bangla", "bn"), ("slovene", "sl")]
    ) { first, _ in first }
    private static let tagsByName: [String: String] = Dictionary(
        tagNames.map { ($1.lowercased(), $0) } + [
            ("brazilian", "BR"), ("british", "GB"), ("uk", "GB"), ("mexican", "MX"), ("canadian", "CA"),
            ("european", "PT"),
        ]
    ) { first, _ in first }

    /// `Portuguese (Brazil)`; or else its code.
    package var name: String {
        guard let own = Self.names[primary] ?? Self.names[inApplesSpelling.primary] else { return code }
        let tags = code.split(separator: "-").dropFirst().map { Self.tagNames[String($0)] ?? String($0) }
        return tags.isEmpty ? own : "\(own) (\(tags.joined(separator: ", ")))"
    }

    /// Reads `es`, `pt br`, `Spanish`, `Brazilian Portuguese`, `Spanish (Mexico)`, `Spanish (es-MX)` or `es - Spanish`.
    package init?(naming heading: String) {
        let parts = ByteString(heading.lowercased()).replacingAll(" - ", with: ",").string.split {
            "()[],:".contains($0)
        }
        .map { ByteString(String($0)).trimmed.string }.filter { !$0.isEmpty }
        func language(coded part: String) -> Language? {
            Language(validating: String(part.map { $0 == " " ? "-" : $0 })).flatMap { own in
                let hasTagsOnly = own.code.split(separator: "-").dropFirst().allSatisfy {
                    $0.count == 2 || Self.tagNames[String($0)] != nil
                }
                return hasTagsOnly && Self.names[own.inApplesSpelling.primary] != nil ? own : nil
            }
        }
        let named = parts.lazy.compactMap { Self.codesByName[$0] }.first
        let coded = parts.compactMap(language)
        if let own = coded.first(where: { named == nil ? parts.count == 1 : $0.primary == named }) {
            self = own
        } else if let named {
            let tags = parts.filter { Self.codesByName[$0] != named }.map {
                Self.tagsByName[$0] ?? ($0.count == 2 ? $0 : nil)
            }
            guard !tags.contains(nil) else { return nil }
            self.init(([named] + tags.compactMap { $0 }).joined(separator: "-"))
        } else {
            let words = (parts.count == 1 ? parts[0] : "").split(separator: " ").map(String.init)
            guard words.count == 2, let place = words.firstIndex(where: { Self.codesByName[$0] != nil }),
                let tag = Self.tagsByName[words[1 - place]]
            else { return nil }
            self.init("\(Self.codesByName[words[place]] ?? "")-\(tag)")
        }
    }

    private static func table(_ text: String) -> [String: String] {
        let rows = text.split(separator: ",").map { $0.split(whereSeparator: \.isWhitespace) }
        return Dictionary(rows.map { (String($0[0]), $0.dropFirst().joined(separator: " ")) }) { first, _ in first }
    }
}
