import L10nModel
import L10nText

/// Joins the `.strings` and `.stringsdict` files of one table into the model.
package enum LegacyTableReader {
    /// An item, by its file and its place there.
    private typealias Place = (file: Int32, item: Int32)

    /// The source is the development language laid over `Base`, and a `.stringsdict` outranks its `.strings`.
    package static func table(name: String, folder: String, contents: [LegacyFile], developmentLanguage: Language)
        -> Table
    {
        let source = sourceLanguage(among: contents.compactMap(\.file.language), development: developmentLanguage)
        func rank(_ file: TableFile) -> Int {
            if file.language == source {
                return 0
            }
            let isBase = file.language == nil || file.language == .base
            return isBase ? 1 : 2
        }
        // Of two folders for one language, such as `English.lproj` and `en.lproj`, the one with today's code counts.
        let folders = Set(contents.map(\.file.path.folder.fileStem))
        func order(_ file: TableFile) -> Int {
            let order = rank(file) * 2
            guard let code = file.language?.code else { return order }
            let isSecond = folders.contains(code) && code != file.path.folder.fileStem
            return isSecond ? order + 1 : order
        }
        let places: [(order: Int, path: String)] = contents.map { (order($0.file), $0.file.path) }
        let indices = places.indices.ordered { left, right in
            if places[left].order != places[right].order {
                return places[left].order < places[right].order
            }
            return places[left].path.precedes(places[right].path)
        }
        let ordered = indices.map { contents[$0] }
        let languages = ordered.map { content in
            guard rank(content.file) == 2, let language = content.file.language else { return source }
            return language
        }
        var table = Table(
            name: name, folder: folder, files: ordered.map(\.file), sourceLanguage: source,
            entries: entries(of: ordered, in: languages, source: source),
            languages: languages)
        table.defects = ordered.flatMap(\.defects)
        return table
    }

    private static func sourceLanguage(among present: [Language], development: Language) -> Language {
        if present.contains(development) || present.contains(.base) {
            return development
        }
        return present.filter { $0.isVariant(of: development) }.min() ?? development
    }

    /// `languages` has one for each file.
    private static func entries(of files: [LegacyFile], in languages: [Language], source: Language) -> [Entry] {
        let isFirstOfLanguage = languages.indices.map { !languages[..<$0].contains(languages[$0]) }
        var list = LocalizationList(languagesOfFiles: languages)
        return placesByKey(in: files).map { places in
            let first = Int(places[0].file)
            let firstItem = files[first].items[Int(places[0].item)]
            var entry = files[first].entry(of: firstItem, localizations: LocalizationList())
            let takesAnyComment = languages[first] != source
            for place in places {
                let number = Int(place.file)
                let item = files[number].items[Int(place.item)]
                func whole() -> Localization {
                    files[number].localization(of: item).relabelled(languages[number], file: number)
                }
                if takesAnyComment, entry.comment == nil {
                    entry.comment = files[number].comment(of: item)
                }
                if !isFirstOfLanguage[number], let earlier = list.index(of: languages[number]) {
                    let earlierFile = Int(list[earlier].file)
                    if files[number].file.format == .stringsdict, files[earlierFile].file.format == .strings {
                        list[earlier] = whole()
                    }
                } else if item.place == nil, number < Int(UInt16.max) {
                    let text = files[number].text(at: item.text)
                    list.append(
                        text, range: text.indices, state: item.state, position: item.position, slot: number)
                } else {
                    list.append(whole())
                }
            }
            entry.file = first
            entry.localizations = list.finish()
            return entry
        }
    }

    /// The places of each key, in the order in which the keys first occur.
    private static func placesByKey(in files: [LegacyFile]) -> [[Place]] {
        var places: [[Place]] = []
        var keys: [ByteString] = []
        var indexByKey: [ByteString: Int] = Dictionary(minimumCapacity: files.first?.items.count ?? 0)
        for (number, file) in files.enumerated() {
            var index = -1
            for (place, item) in file.items.enumerated() {
                let key = file.text(at: item.key)
                // Translations mostly keep the source's order, which spares a search.
                index += 1
                if index >= keys.count || keys[index] != key {
                    index = indexByKey[key] ?? keys.count
                }
                if index == keys.count {
                    indexByKey[key] = index
                    keys.append(key)
                    places.append([])
                    places[index].reserveCapacity(number == 0 ? files.count : 1)
                }
                places[index].append((Int32(number), Int32(place)))
            }
        }
        return places
    }
}
