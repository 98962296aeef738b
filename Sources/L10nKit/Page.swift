/// One page of a list.
package struct Page<Item> {
    /// How many items the whole list has.
    package let total: Int
    package let items: [Item]
}
