const ACRONYMS = /\b(gnss|gps|mmsi|ais|vhf|hf|ac|dc|eta|imo|uuid|mob)\b/g

/** `speedOverGround` and `speed_over.ground` both give "speed over ground". */
export function words(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[._]+/g, ' ')
    .toLowerCase()
    .replace(ACRONYMS, (acronym) => acronym.toUpperCase())
}
