import L10nModel

/// A kind of file for translators. It is a struct, so that a later release can add kinds.
public struct ExportFormat: Hashable, Sendable {
    let format: FileFormat

    /// XLIFF 1.2, as Xcode writes it.
    public static let xliff: ExportFormat = ExportFormat(format: .xliff)
    /// XLIFF 2.0.
    public static let xliff2: ExportFormat = ExportFormat(format: .xliff2)
    /// Xcode's localization catalog: a folder with an XLIFF file.
    public static let xcloc: ExportFormat = ExportFormat(format: .xcloc)
    /// `.lproj` folders of `.strings` and `.stringsdict` files.
    public static let strings: ExportFormat = ExportFormat(format: .strings)

    /// An Excel workbook.
    public static let xlsx: ExportFormat = ExportFormat(format: .xlsx)
    /// A sheet as comma-separated text.
    public static let csv: ExportFormat = ExportFormat(format: .csv)

    package static let all: [ExportFormat] = FileFormat.allCases.map(ExportFormat.init)

    package var name: String { format.rawValue }
}
