import L10nProgram

extension StandIn {
    /// Keys, state and containers.
    static let swiftUI: StandIn = StandIn(
        module: "SwiftUI",
        """
        struct LocalizedStringKey: _LocalizedLiteral {
            @_lookup(conversion) init(@_key _ value: String)
            @_lookup(conversion) init(@_key stringLiteral value: String)
        }
        protocol View {}
        extension WidgetConfiguration {
            @_lookup func configurationDisplayName(_ name: LocalizedStringKey) -> some WidgetConfiguration
        }
        protocol Scene {}
        protocol App {}
        protocol ViewModifier {}
        protocol PreviewProvider {}
        protocol ObservableObject {}
        struct Color: View {}
        struct Image: View {
            func renderingMode(_ mode: Any) -> Image
            func symbolRenderingMode(_ mode: Any) -> Image
        }
        @_lookup struct Text: View {
            init(_ key: LocalizedStringKey, tableName: String? = default, bundle: Any = default, comment: StaticString? = default)
            @_disfavoredOverload init(_ resource: LocalizedStringResource)
            @_disfavoredOverload init(_ content: some StringProtocol)
            func bold(_ isActive: Bool = default) -> Text
            func italic(_ isActive: Bool = default) -> Text
            func font(_ font: Any) -> Text
            func fontWeight(_ weight: Any) -> Text
            func fontDesign(_ design: Any) -> Text
            func foregroundColor(_ color: Any) -> Text
            func foregroundStyle(_ style: Any) -> Text
            func monospaced(_ isActive: Bool = default) -> Text
            func monospacedDigit() -> Text
            func underline(_ isActive: Bool = default, color: Any = default) -> Text
            func baselineOffset(_ offset: CGFloat) -> Text
        }

        struct Binding<Value> {
            init(get: () -> Value, set: (Value) -> Void)
            var wrappedValue: Value
            var projectedValue: Binding<Value>
            static func constant(_ value: Value) -> Binding<Value>
            subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>) -> Binding<Subject>
        }
        protocol _Bindable<Value> {
            var wrappedValue: Value
            var projectedValue: Binding<Value>
        }
        struct State<Value>: _Bindable {}
        struct StateObject<Value>: _Bindable {}
        struct ObservedObject<Value>: _Bindable {}
        struct EnvironmentObject<Value>: _Bindable {}
        struct Bindable<Value>: _Bindable {}
        struct AppStorage<Value>: _Bindable {}
        struct SceneStorage<Value>: _Bindable {}
        struct EnvironmentValues {
            var locale: Locale
            var calendar: Calendar
        }
        struct Environment<Value> {
            init(_ keyPath: KeyPath<EnvironmentValues, Value>)
            init(_ type: Value.Type)
            var wrappedValue: Value
        }
        struct FetchedResults<Element>: _List {}

        struct ForEach: View {
            init<C: Sequence>(_ data: C, id: Any = default, content: (C.Element) -> Any)
            init<C>(_ data: Binding<C>, id: Any = default, editActions: Any = default, content: (Binding<C.Element>) -> Any)
        }
        struct List: View {
            init<C: Sequence>(
                _ data: C, id: Any = default, children: Any = default, selection: Any = default, rowContent: (C.Element) -> Any)
            init<C>(_ data: Binding<C>, id: Any = default, selection: Any = default, rowContent: (Binding<C.Element>) -> Any)
        }
        struct Table: View {
            init<C: Sequence>(
                _ data: C, selection: Any = default, sortOrder: Any = default, columnCustomization: Any = default,
                columns: () -> TableColumn<C.Element>)
            init<Row>(
                of type: Row.Type, selection: Any = default, sortOrder: Any = default, columnCustomization: Any = default,
                columns: () -> TableColumn<Row>, rows: Any)
        }
        @_lookup struct TableColumn<Row>: _Built {
            init(_ title: LocalizedStringKey, value: Any = default, comparator: Any = default, content: (Row) -> Any = default)
            @_disfavoredOverload init(_ title: Any, value: Any = default, content: (Row) -> Any = default)
        }
        struct GeometryProxy { var size: CGSize }
        struct GeometryReader: View { init(content: (GeometryProxy) -> Any) }
        extension View {
            func sheet<Item>(item: Binding<Item?>, onDismiss: Any = default, content: (Item) -> Any) -> some View
            func fullScreenCover<Item>(item: Binding<Item?>, onDismiss: Any = default, content: (Item) -> Any) -> some View
            func popover<Item>(item: Binding<Item?>, arrowEdge: Any = default, content: (Item) -> Any) -> some View
            func alert<E>(isPresented: Any, error: E?, actions: (E) -> Any, message: (E) -> Any) -> some View
            func alert<Item>(item: Binding<Item?>, content: (Item) -> Any) -> some View
            func navigationDestination<Item>(item: Binding<Item?>, destination: (Item) -> Any) -> some View
            func navigationDestination<Item>(for type: Item.Type, destination: (Item) -> Any) -> some View
            func onChange<Value>(of value: Value, initial: Bool = default, _ action: (Value, Value) -> Void) -> some View
            func onChange<Value>(of value: Value, perform action: (Value) -> Void) -> some View
        }
        """)

    static let swiftUIViews: StandIn = StandIn(
        module: "SwiftUI",
        """
        /// A view or a scene whose first argument is its title, whatever follows. Each takes a string too.
        protocol _Titled: View {
            init(_ title: LocalizedStringKey, _rest: Any...)
            @_disfavoredOverload init(_ title: some StringProtocol, _rest: Any...)
        }
        @_lookup struct Button: _Titled {}
        @_lookup struct Label: _Titled {}
        @_lookup struct Toggle: _Titled {}
        @_lookup struct NavigationLink: _Titled {}
        @_lookup struct Section: _Titled {}
        @_lookup struct Picker: _Titled {}
        @_lookup struct TextField: _Titled {}
        @_lookup struct SecureField: _Titled {}
        struct TextFieldLink: _Titled {}
        @_lookup struct Menu: _Titled {}
        struct MenuButton: _Titled {}
        @_lookup struct LabeledContent: _Titled {}
        @_lookup struct DisclosureGroup: _Titled {}
        @_lookup struct ColorPicker: _Titled {}
        @_lookup struct DatePicker: _Titled {}
        @_lookup struct MultiDatePicker: _Titled {}
        @_lookup struct CommandMenu: _Titled {}
        @_lookup struct ProgressView: _Titled {}
        @_lookup struct Window: _Titled {}
        @_lookup struct WindowGroup: _Titled {}
        @_lookup struct UtilityWindow: _Titled {}
        @_lookup struct MenuBarExtra: _Titled {}
        @_lookup struct Link: _Titled {}
        @_lookup struct Stepper: _Titled {}
        @_lookup struct GroupBox: _Titled {}
        @_lookup struct ContentUnavailableView: _Titled {
            init(_ title: LocalizedStringKey, systemImage: String = default, image: Any = default, description: Text?)
        }
        struct Alert {
            struct Button {
                static func `default`(_ label: Text, action: Any = default) -> Button
                static func cancel(_ label: Text, action: Any = default) -> Button
                static func destructive(_ label: Text, action: Any = default) -> Button
            }
            init(
                title: Text, message: Text? = default, dismissButton: Button? = default, primaryButton: Button = default,
                secondaryButton: Button = default)
        }
        @_lookup struct Tab: _Titled {}
        @_lookup struct TabSection: _Titled {}
        @_lookup struct ControlGroup: _Titled {}
        @_lookup struct PhotosPicker: _Titled {}
        @_lookup struct ShareLink: _Titled {}
        struct SharePreview: _Titled {}
        struct AccessibilityRotorEntry: _Titled {}
        struct AccessibilityCustomContentKey: _Titled {}
        struct DocumentGroupLaunchScene: _Titled {}
        struct NewDocumentButton: _Titled {}
        struct AlertScene: _Titled {}
        """)

    static let swiftUIModifiers: StandIn = StandIn(
        module: "SwiftUI",
        """
        extension View {
            @_lookup func navigationTitle(_ title: LocalizedStringKey) -> some View
            @_lookup func navigationSubtitle(_ subtitle: LocalizedStringKey) -> some View
            @_lookup func navigationBarTitle(_ title: LocalizedStringKey, displayMode: Any = default) -> some View
            @_lookup func help(_ text: LocalizedStringKey) -> some View
            @_lookup func badge(_ text: LocalizedStringKey?) -> some View
            func typeSelectEquivalent(_ text: LocalizedStringKey) -> some View
            @_lookup func searchable(
                text: Any, tokens: Any = default, isPresented: Any = default, placement: Any = default,
                prompt: LocalizedStringKey, _rest: Any...
            ) -> some View

            func alert<T>(
                _ title: LocalizedStringKey, isPresented: Any, presenting data: T?, actions: (T) -> Any,
                message: (T) -> Any = default
            ) -> some View
            @_disfavoredOverload func alert<T>(
                _ title: Any, isPresented: Any, presenting data: T?, actions: (T) -> Any, message: (T) -> Any = default
            ) -> some View
            @_lookup func alert(_ title: LocalizedStringKey, isPresented: Any, actions: () -> Any, message: Any = default) -> some View
            func confirmationDialog<T>(
                _ title: LocalizedStringKey, isPresented: Any, titleVisibility: Any = default, presenting data: T?,
                actions: (T) -> Any, message: (T) -> Any = default
            ) -> some View
            @_disfavoredOverload func confirmationDialog<T>(
                _ title: Any, isPresented: Any, titleVisibility: Any = default, presenting data: T?, actions: (T) -> Any,
                message: (T) -> Any = default
            ) -> some View
            @_lookup func confirmationDialog(
                _ title: LocalizedStringKey, isPresented: Any, titleVisibility: Any = default, actions: () -> Any,
                message: Any = default
            ) -> some View
            func dismissalConfirmationDialog(_ title: LocalizedStringKey, shouldPresent: Bool, _rest: Any...) -> some View
            func dialogSuppressionToggle(_ title: LocalizedStringKey, isSuppressed: Any) -> some View
            func fileDialogMessage(_ message: LocalizedStringKey) -> some View
            func fileDialogConfirmationLabel(_ label: LocalizedStringKey) -> some View
            func fileExporterFilenameLabel(_ label: LocalizedStringKey) -> some View

            @_lookup func accessibilityLabel(_ label: LocalizedStringKey, isEnabled: Bool = default) -> some View
            @_lookup func accessibilityHint(_ hint: LocalizedStringKey, isEnabled: Bool = default) -> some View
            @_lookup func accessibilityValue(_ value: LocalizedStringKey, isEnabled: Bool = default) -> some View
            func accessibilityInputLabels(_ labels: [LocalizedStringKey], isEnabled: Bool = default) -> some View
            @_lookup func accessibilityAction(named name: LocalizedStringKey, _rest: Any...) -> some View
            @_lookup func accessibilityDragPoint(_ point: Any, description: LocalizedStringKey, isEnabled: Bool = default) -> some View
            @_lookup func accessibilityDropPoint(_ point: Any, description: LocalizedStringKey, isEnabled: Bool = default) -> some View
            func accessibilityRotor(_ label: LocalizedStringKey, _rest: Any...) -> some View
            func accessibilityCustomContent(_ label: LocalizedStringKey, _ value: LocalizedStringKey, importance: Any = default) -> some View
            @_disfavoredOverload func accessibilityCustomContent(_ label: LocalizedStringKey, _ value: Any, importance: Any = default) -> some View
            func accessibilityCustomContent(_ key: AccessibilityCustomContentKey, _ value: LocalizedStringKey, importance: Any = default) -> some View
        }
        """)
}
