import { jsonBytes } from '../base/json.ts'
import { about, displayOf, type Fact } from '../readings/fact.ts'
import { MAX_TOOL_BYTES } from './result.ts'

/** For the names of a result's fields, and for saying that something was left out. */
const FRAME_BYTES = 200
/** What a result needs besides, if it has a handle and says how to continue. */
export const HANDLE_BYTES = 150

/**
 * The facts that fit in a result whose other fields take `besideBytes`. It drops the details from
 * the end, and then if it must the last of the rest. The worst news is first, and always stays.
 */
export function factsWithinResult(all: readonly Fact[], besideBytes = 0): Fact[] {
  const facts = [...all]
  const room = MAX_TOOL_BYTES - FRAME_BYTES - besideBytes
  let isCut = false
  while (facts.length > 1 && jsonBytes(displayOf(facts)) > room) {
    const detail = facts.findLastIndex(({ role }) => role === 'detail')
    isCut ||= detail < 0
    facts.splice(detail, 1)
  }
  const cut = about({ kind: 'check' }).caveat(isCut && 'There was no room for the rest.')
  return [...facts, ...cut]
}
