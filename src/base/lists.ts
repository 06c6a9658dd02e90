/**
 * Adds an item to the list under a key. V8 makes room for 17 items at a push to an empty list, and
 * most of these lists never get a second.
 */
export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key)
  if (list) list.push(item)
  else lists.set(key, [item])
}
