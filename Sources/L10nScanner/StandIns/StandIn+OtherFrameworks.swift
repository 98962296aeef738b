import L10nProgram

extension StandIn {
    static let otherFrameworks: [StandIn] = [charts, mapKit, coreLocation, widgetKit, activityKit]

    private static let charts: StandIn = StandIn(
        module: "Charts",
        """
        struct PlottableValue {
            static func value(_ label: LocalizedStringKey, _ value: Any, _rest: Any...) -> PlottableValue
        }
        protocol ChartContent {
            init(
                x: PlottableValue = default, xStart: PlottableValue = default, xEnd: PlottableValue = default,
                y: PlottableValue = default, yStart: PlottableValue = default, yEnd: PlottableValue = default,
                angle: PlottableValue = default, series: PlottableValue = default, _rest: Any...)
            func foregroundStyle(by value: PlottableValue) -> some ChartContent
            func symbol(by value: PlottableValue) -> some ChartContent
            func symbolSize(by value: PlottableValue) -> some ChartContent
            func lineStyle(by value: PlottableValue) -> some ChartContent
            func position(by value: PlottableValue, _rest: Any...) -> some ChartContent
        }
        struct AreaMark: ChartContent {}
        struct BarMark: ChartContent {}
        struct LineMark: ChartContent {}
        struct PointMark: ChartContent {}
        struct RectangleMark: ChartContent {}
        struct RuleMark: ChartContent {}
        struct SectorMark: ChartContent {}
        struct Chart: View { init<C: Sequence>(_ data: C, id: Any = default, content: (C.Element) -> Any) }
        struct AxisValueLabel: _Titled {}
        extension View {
            func chartXAxisLabel(_ label: LocalizedStringKey, _rest: Any...) -> some View
            func chartYAxisLabel(_ label: LocalizedStringKey, _rest: Any...) -> some View
        }
        """)

    private static let mapKit: StandIn = StandIn(
        module: "MapKit",
        """
        struct Marker: _Titled {}
        struct Annotation: _Titled {}
        class MKDistanceFormatter: Formatter { func string(fromDistance distance: Double) -> String }
        """)

    private static let coreLocation: StandIn = StandIn(
        module: "CoreLocation",
        """
        typealias CLLocationDegrees = Double
        typealias CLLocationDistance = Double
        struct CLLocationCoordinate2D { var latitude, longitude: Double }
        class CLLocation: NSObject {
            var coordinate: CLLocationCoordinate2D
            var altitude, speed, course, horizontalAccuracy, verticalAccuracy: Double
            func distance(from other: CLLocation) -> Double
        }
        """)

    private static let widgetKit: StandIn = StandIn(
        module: "WidgetKit",
        """
        protocol WidgetConfiguration {
            func displayName(_ name: LocalizedStringResource) -> some WidgetConfiguration
            @_lookup func description(_ text: LocalizedStringKey) -> some WidgetConfiguration
        }
        protocol TimelineProvider {
            associatedtype Entry
            func placeholder(in context: Any) -> Entry
        }
        protocol IntentTimelineProvider: TimelineProvider {}
        protocol AppIntentTimelineProvider: TimelineProvider {}
        struct ControlWidgetToggle: _Titled {}
        struct ControlWidgetButton: _Titled {}
        struct IntentRecommendation { init(intent: Any, description: LocalizedStringKey) }
        struct AppIntentRecommendation { init(intent: Any, description: LocalizedStringKey) }
        extension View {
            func widgetLabel(_ label: LocalizedStringKey) -> some View
            func controlWidgetActionHint(_ hint: LocalizedStringKey) -> some View
            func controlWidgetStatus(_ status: LocalizedStringKey) -> some View
        }
        """)

    private static let activityKit: StandIn = StandIn(
        module: "ActivityKit",
        """
        struct AlertConfiguration { init(title: LocalizedStringResource, body: LocalizedStringResource, sound: Any) }
        struct ActivityViewContext<Attributes> {
            var attributes: Attributes
            var state: Attributes.ContentState
        }
        struct ActivityConfiguration<Attributes>: WidgetConfiguration {
            init(
                for type: Attributes.Type, content: (ActivityViewContext<Attributes>) -> Any,
                dynamicIsland: (ActivityViewContext<Attributes>) -> Any)
        }
        """)
}
