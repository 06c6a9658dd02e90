/** Adds an item to the list under a key. Most such lists never get a second item. */
export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key)
  if (list) list.push(item)
  // At a push to an empty list, V8 would make room for 17 items.
  else lists.set(key, [item])
}
