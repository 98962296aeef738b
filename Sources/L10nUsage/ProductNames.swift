import L10nModel
import L10nText

/// Guesses whether a text is only a name, such as `Google Drive`, `CSV` or `iPad Pro (11-inch)`, which is the same in
/// every language.
package struct ProductNames: Sendable {
    /// Those that are spelt as any word is.
    private static let brands: Set<ByteString> = words(
        """
        Android Apple Bitcoin Bluesky Bluetooth Chrome Crowdin Discord Dropbox Facebook Finder Firefox Gmail Google \
        Homebrew Instagram Jellyfin Linux Mac Markdown Mastodon Microsoft Nextcloud Outlook Patreon Plex Reddit Safari \
        Siri Slack Spotify Telegram Twitter Weblate Wi-Fi Wikipedia Xcode Yahoo
        """)
    /// Words that are part of a name where they stand beside one.
    private static let nameParts: Set<ByteString> = words(
        "Air App Beta Cloud Drive Enterprise Lite Maps Max Mini Music Pay Personal Plus Premium Pro Store Ultra Watch")
    private static let shortWords: Set<ByteString> = words("OK NO ON OFF YES ADD ALL NEW END GO SET TOP NOW DAY")
    /// The usual buttons, and options of a setting, which name no product.
    private static let plainWords: Set<ByteString> = words(
        """
        All Always Automatic Bottom Cancel Center Continue Custom Done Daily Dark Default Disabled Enabled Fast High Large Left Light Long Low \
        Manual Medium Monthly Never None Normal Off On Other Right Short Slow Small System Top Unknown Weekly Yearly
        """)
    /// A picker shows each language under its own name.
    private static let languageNames: Set<ByteString> = words(
        """
        Català Dansk Deutsch English Español Français Hrvatski Italiano Magyar Nederlands Norsk Polski Português \
        Română Slovenčina Suomi Svenska Türkçe Čeština Ελληνικά Български Русский Українська עברית العربية हिन्दी ไทย \
        日本語 한국어 中文 简体中文 繁體中文
        """)
    /// How many entries are asked about one word.
    private static let sampleSize: Int = 8

    /// By capitalized word: the first entries with it in their source text, and with several translations.
    private let entriesByWord: Once<[ByteString: [EntryID]]>
    private let project: Project

    package init(_ project: Project) {
        self.project = project
        entriesByWord = Once {
            var byWord: [ByteString: [EntryID]] = [:]
            for (number, table) in project.tables.enumerated() {
                for (index, entry) in table.entries.enumerated() where entry.localizations.count > 2 {
                    let text = table.sourceText(of: entry)?.plain?.text ?? .empty
                    for word in Self.words(in: text)
                    where word[0].isUppercase && byWord[word]?.count ?? 0 < Self.sampleSize {
                        byWord[word, default: []].append(EntryID(table: number, entry: index))
                    }
                }
            }
            return byWord
        }
    }

    package func isPlainWord(_ text: ByteString) -> Bool {
        Self.plainWords.contains(text)
    }

    package func mayBeName(_ text: ByteString) -> Bool {
        if text.includes("©") || text.includes("Copyright") || text.isFileName {
            return true
        }
        if text == "nil" || Self.languageNames.contains(text.slice(0..<(text.find(" (") ?? text.count))) {
            return true
        }
        // As in `<no value>` and `Ann Lee <ann@example.com>`.
        if text.last == .greaterThan, text.includes(byte: .lessThan), !text.includes(byte: .slash) {
            return true
        }
        let words = Self.words(in: Self.withoutRemarks(Placeholder.shape(of: text))).filter {
            $0.letterCount(upTo: 2) == 2
        }
        let others = words.filter {
            !Self.isSpeltAsName($0) && !Self.brands.contains($0) && !project.isNameOfApp($0)
        }
        guard others.allSatisfy({ $0[0].isUppercase }) else { return false }
        let unexplained = others.count < words.count ? others.filter { !Self.nameParts.contains($0) } : others
        // A shortcut such as `⌘O` has no word at all.
        return words.isEmpty ? text.includes(byte: 0xE2) : unexplained.allSatisfy(isKeptByTranslators)
    }

    /// What stands in brackets after a name, such as `(1st gen)`.
    private static func withoutRemarks(_ text: ByteString) -> ByteString {
        guard let open = text.find(" ("), let close = text.lastIndex(of: .closeParen), open < close,
            text.slice(open..<close).contains(where: \.isDigit)
        else { return text }
        return text.slice(0..<open) + text.slice(from: close + 1)
    }

    /// `iCloud`, `CSV`, `H264` or `is:open`.
    private static func isSpeltAsName(_ word: ByteString) -> Bool {
        guard word.isASCII else { return false }
        if word.contains(where: { $0.isDigit || $0 == .colon }) {
            return true
        }
        guard word.contains(where: \.isLowercase) else {
            let hasVowel = word.contains { "AEIOUY".utf8.contains($0) }
            return !shortWords.contains(word) && (word.count <= 3 || !hasVowel)
        }
        // `Sign-In` and `On/Off` are words.
        return word.indices.dropFirst().contains { word[$0].isUppercase && word[$0 - 1].isLetter }
    }

    /// Whether the app's own translators leave the word as it is, while they translate the text around it.
    private func isKeptByTranslators(_ word: ByteString) -> Bool {
        let entries = entriesByWord.value[word] ?? []
        let texts = entries.flatMap { id -> [ByteString] in
            let own = project[id].localizations.plainTexts.filter { !$0.isEmpty }
            guard let second = own.first(where: { $0 != own[0] }) else { return [] }
            return own.contains { $0 != own[0] && $0 != second } ? own : []
        }
        return !texts.isEmpty && Share(9, in: 10).isReached(by: texts.count { $0.includes(word) }, of: texts.count)
    }

    /// Without the marks around each.
    private static func words(in text: ByteString) -> [ByteString] {
        text.runs { !$0.isSpace && $0 != .hole }.compactMap { piece in
            func isPart(_ byte: UInt8) -> Bool {
                byte.isAlphanumeric || (byte >= 0x80 && !piece.includes(byte: 0xE2))
            }
            guard let first = piece.firstIndex(where: isPart), let last = piece.lastIndex(where: isPart) else {
                return nil
            }
            return piece.slice(first..<last + 1)
        }
    }

    private static func words(_ list: String) -> Set<ByteString> {
        Set(list.split(separator: " ").map { ByteString(String($0)) })
    }
}
