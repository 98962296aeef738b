import L10nProgram

extension StandIn {
    static let appIntents: StandIn = StandIn(
        module: "AppIntents",
        """
        struct IntentDescription: _LocalizedLiteral {
            @_lookup init(
                _ text: LocalizedStringResource, categoryName: LocalizedStringResource? = default,
                searchKeywords: [LocalizedStringResource] = default, resultValueName: LocalizedStringResource? = default)
        }
        struct IntentDialog: _LocalizedLiteral {
            @_lookup init(_ text: LocalizedStringResource)
            @_lookup init(full: LocalizedStringResource, supporting: LocalizedStringResource = default, systemImageName: String = default)
        }
        struct DisplayRepresentation: _LocalizedLiteral {
            @_lookup init(
                title: LocalizedStringResource, subtitle: LocalizedStringResource? = default, image: Any = default,
                synonyms: [LocalizedStringResource] = default)
        }
        struct TypeDisplayRepresentation: _LocalizedLiteral {
            @_lookup init(
                name: LocalizedStringResource, numericFormat: LocalizedStringResource? = default,
                synonyms: [LocalizedStringResource] = default)
        }
        /// Its interpolations name parameters, and become `${name}`.
        struct ParameterSummaryString: _LocalizedLiteral {}
        struct Summary { init(_ text: ParameterSummaryString, table: String? = default, _rest: Any...) }
        class Parameter<Value> {
            @_lookup init(
                title: LocalizedStringResource = default, description: LocalizedStringResource? = default,
                default value: Any = default, kind: Any = default, supportedTypeIdentifiers: Any = default,
                supportedContentTypes: Any = default, size: Any = default, controlStyle: Any = default,
                inclusiveRange: Any = default, inputOptions: Any = default, displayName: Any = default,
                requestValueDialog: IntentDialog? = default, requestDisambiguationDialog: IntentDialog? = default,
                _rest: Any...)
            var wrappedValue: Value
            var projectedValue: Parameter<Value>
            func needsValueError(_ dialog: IntentDialog? = default) -> Error
            func needsDisambiguationError(among items: [Value], dialog: IntentDialog? = default) -> Error
            func requestValue(_ dialog: IntentDialog? = default) -> Value
            func requestDisambiguation(among items: [Value], dialog: IntentDialog? = default) -> Value
            func requestConfirmation(for item: Value, dialog: IntentDialog? = default) -> Bool
        }
        typealias IntentParameter = Parameter
        class Property<Value> { @_lookup init(title: LocalizedStringResource, _rest: Any...) }
        class ComputedProperty<Value> { init(title: LocalizedStringResource, _rest: Any...) }
        struct IntentItem { init(_ value: Any, title: LocalizedStringResource, subtitle: LocalizedStringResource? = default, image: Any = default) }
        struct IntentItemSection { init(_ title: LocalizedStringResource, subtitle: LocalizedStringResource? = default, _rest: Any...) }
        struct IntentItemCollection { init(promptLabel: LocalizedStringResource?, _rest: Any...) }
        struct AppShortcut { @_lookup init(intent: Any, phrases: [Any], shortTitle: LocalizedStringResource?, _rest: Any...) }
        protocol IntentResult {
            static func result(value: Any = default, opensIntent: Any = default, dialog: IntentDialog, _rest: Any...) -> Self
        }
        protocol ProvidesDialog: IntentResult {}
        protocol AppIntent {
            func requestConfirmation(conditions: Any = default, actionName: Any = default, dialog: IntentDialog)
            func requestConfirmation(result: some IntentResult, _rest: Any...)
            func needsToContinueInForegroundError(_ dialog: IntentDialog?, _rest: Any...) -> Error
            func requestToContinueInForeground(_ dialog: IntentDialog?, _rest: Any...)
        }
        """)
}
