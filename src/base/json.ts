export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Follows own keys only, so `constructor` and `__proto__` lead nowhere. */
export function dig(value: unknown, ...keys: readonly string[]): unknown {
  let found = value
  for (const key of keys) {
    if (typeof found !== 'object' || found === null || !Object.hasOwn(found, key)) return undefined
    found = (found as Record<string, unknown>)[key]
  }
  return found
}

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value ?? null))
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** A copy of plain data with each text in it changed. */
export function mapStrings<Data>(data: Data, change: (text: string) => string | undefined): Data {
  const json = JSON.stringify([data], (_key, value: unknown) =>
    typeof value === 'string' ? change(value) : value,
  )
  return (JSON.parse(json) as [Data])[0]
}
