import L10nModel
import L10nText

/// The files that no scanner reads, but that an edit searches before it takes a key away.
enum UnscannedFiles {
    /// Prose, translations, tools' records and media.
    private static let silentExtensions: Set<String> = Set(
        """
        md markdown mdx rst adoc rtf pdf xliff xlf sdlxliff mqxliff mxliff tmx po pot arb resx xlsx docx  \
        diff patch orig log lock resolved map sarif png jpg jpeg gif webp heic tiff svg ico icns psd sketch mp3 mp4 m4a mov \
        wav caf aiff ttf otf woff woff2 zip gz xz tar jar a o so dylib wasm bin car usdz mlmodel
        """.split(separator: " ").map(String.init))

    static func all(in source: any FileSource, listing: Listing, settings: Settings) -> [Project.UnscannedFile] {
        let inside = listing.paths.filter {
            FileKind(path: $0) == nil && !DependencyList.fileNames.contains($0.fileName) && $0 != ".gitmodules"
        }
        let outlying = source.outlyingFiles(of: listing).filter { !settings.excludes($0) }
        let reader = SourceReader(source: source, keepsText: false)
        return (inside + outlying).filter { mayNameKeys($0) && settings.exchange?.holds($0) != true }.map { path in
            // A template such as `Keys.swift.gyb` becomes code.
            let isCode = [path, path.fileStem].contains { FileKind(path: $0)?.isCode == true }
            return Project.UnscannedFile(path: path, isAppCode: isCode) { reader.text(of: path) }
        }
    }

    static func mayNameKeys(_ path: String) -> Bool {
        let isAndroidTable = path.folder.fileName.hasPrefix("values") && path.fileExtension == "xml"
        return !silentExtensions.contains(path.fileExtension.lowercased())
            && !path.fileExtension.hasPrefix("unimported")
            && FileKind(path: path)?.isTable != true && !isAndroidTable
            && !(["json", "yml", "yaml"].contains(path.fileExtension) && SourceReader.isTranslationFile(path))
    }
}
