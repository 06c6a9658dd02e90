const SELF_PREFIX =
  /^(?:(?:https?:\/\/[^/]+)?[./]*signalk[./]v\d[./]api)?[./]*(?:(?:vessels?[./]+)?self|vessels[./]urn:[^./]+)(?:[./]+|$)/i

/** The steps of a path as a model wrote it, without `vessels.self`, spaces, empty steps or a last `*`. */
export function segmentsOf(guess: string, selfContext = ''): string[] {
  const text = guess.trim().replace(/[./]\*+$/, '')
  const prefix = SELF_PREFIX.exec(text)?.[0] ?? ''
  // A URN names the own boat only if it is ours: another vessel's speed is not our speed.
  const urn = /urn:[^./]+/i.exec(prefix)?.[0]
  const ours = urn === undefined || selfContext === `vessels.${urn}`
  return (ours ? text.slice(prefix.length) : text)
    .split(/[./]/)
    .map((segment) => segment.trim())
    .filter((segment) => segment !== '')
}

/**
 * The form in which spellings of one path are equal: no case and no separators, except between
 * digits, where they carry meaning (`bank.1.12` is not `bank.11.2`).
 */
export function fold(path: string): string {
  return path
    .toLowerCase()
    .replace(/[\s._/-]+/g, '.')
    .replace(/(?<!\d)\.|\.(?!\d)/g, '')
}

/** `sensors.depth` and `tanks/fuel` are paths. `SOG` and `sea temperature` are words. */
export function looksLikePath(guess: string): boolean {
  return /^\W*[\w-]+[./]+[a-z\d*]/i.test(guess)
}
