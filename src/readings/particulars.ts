// The boat's particulars as a sum needs them: the owner's word, or else what Signal K publishes.
import type { BoatReader } from './boat-reader.ts'
import { currentNumber } from './reading.ts'

/** Where the anchor alarm plugins publish these. */
export const BOW_HEIGHT_PATHS = ['design.bowAnchorRollerHeight', 'design.bowAnchorHeight']
export const CHAIN_LENGTH_PATHS = ['design.totalAnchorChainLength']

/** The first of these paths that holds a size. A plugin sends zero for one that nobody entered. */
export function publishedSize(boat: BoatReader, paths: readonly string[]): number | null {
  return paths.map((path) => currentNumber(boat.read(path)) ?? 0).find((size) => size > 0) ?? null
}

/** In metres. Refresh `design` first. */
export function bowHeightOf(boat: BoatReader): number | null {
  return boat.particulars.bowHeight ?? publishedSize(boat, BOW_HEIGHT_PATHS)
}

/** In metres. Refresh `design` first. */
export function chainLengthOf(boat: BoatReader): number | null {
  return boat.particulars.chainLength ?? publishedSize(boat, CHAIN_LENGTH_PATHS)
}
