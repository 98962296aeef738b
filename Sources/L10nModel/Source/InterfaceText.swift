import L10nText

/// A text in a storyboard or a XIB, with the ways in which code could replace it.
package struct InterfaceText: Sendable {
    /// A property of a class that holds a view.
    package struct Outlet: Hashable, Sendable {
        /// Nil if the file names no class of the app's.
        package let owner: String?
        package let property: String

        package init(owner: String?, property: String) {
            self.owner = owner
            self.property = property
        }
    }

    /// Which of a view's texts it is, as far as code that sets one tells them apart.
    package enum Part: Sendable {
        case title, placeholder, toolTip, accessibility
        /// A screen's, a tab's or a window's, which its controller sets with no outlet.
        case screenTitle
        /// What a table's data source may give in place of the file's text.
        case sectionHeader, sectionFooter
    }

    package let objectID: ByteString
    /// Such as `normalTitle`.
    package let property: String
    /// Such as `UIButton`.
    package let viewClass: String
    package let text: ByteString
    package let position: Position
    package var part: Part = .title
    /// The developer's comment for translators.
    package var note: ByteString?
    /// Whether the file itself shows that nobody reads it: it is a new view's filler, bound to data, or not drawn.
    package var isUnseen: Bool = false
    /// Whether code may reach the view in a way that cannot be followed, such as a tag.
    package var mayBeReplaced: Bool = false
    package var outlets: [Outlet] = []
    /// The app's classes that can set it with no outlet: the view's own, or its controller.
    package var classes: [String] = []
    /// The view's runtime attributes, of which one may be a key.
    package var attributeValues: [ByteString] = []

    package init(objectID: ByteString, property: String, viewClass: String, text: ByteString, at position: Position) {
        self.objectID = objectID
        self.property = property
        self.viewClass = viewClass
        self.text = text
        self.position = position
    }

    /// The key under which a table translates it.
    package var key: ByteString { "\(objectID).\(property)" }
}
