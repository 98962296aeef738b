import Foundation

// Decodes catalogs with JSONDecoder and nothing more: the least that another Swift tool would spend.
struct Catalog: Decodable {
    struct Unit: Decodable {
        let state: String
        let value: String
    }

    struct Localization: Decodable {
        let stringUnit: Unit?
    }

    struct Entry: Decodable {
        let comment: String?
        let localizations: [String: Localization]?
    }

    let strings: [String: Entry]
}

var keys = 0
for path in CommandLine.arguments.dropFirst() {
    keys += try JSONDecoder().decode(Catalog.self, from: Data(contentsOf: URL(fileURLWithPath: path))).strings.count
}
print(keys)
