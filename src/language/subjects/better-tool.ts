// Questions that no one reading answers, and the tool that does.
import type { ParsedGuess } from './parsed-guess.ts'

export const SEARCH_OF_PLACES = 'start_search with scope places'

/** With a word that nothing knows, this is most likely a place. */
const TO_A_PLACE = /\b(how far|distance|bearing|miles|eta) (is it )?(to|is|at)\b/i

/** The first wording that fits wins, so the dangers come first. */
const BY_WORDING: readonly (readonly [wording: RegExp, tool: string])[] = [
  [
    /\b(may ?day|pan[ -]?pan|sos|distress|emergenc(y|ies)|dangers?|over ?board|collisions?|collide|sart|(on|a|any) fire)\b(?! (pump|batter|light|tank|button|switch))/i,
    'get_active_alarms',
  ],
  [
    /\b((any|some|every)thing (is )?(wrong|ok|okay|all ?right)|what.{1,3} wrong|are we (safe|ok|okay|sinking|all ?right)|any (problem|trouble)s?|to hit)\b/i,
    'get_active_alarms',
  ],
  [/\b(what(.s| has)? happened|anything happen|did i miss)/i, 'get_events'],
  [/\b(any (ship|vessel|boat)|ships|vessels|shipping(?! forecast))\b/i, 'get_nearby_vessels'],
  [
    /\b(storm|gale)s?\b(?! (jib|sail))|\bis it (dark|light)\b|\b(will it|going to) (rain|blow)|^(the )?weather\W*$/i,
    'get_outlook',
  ],
  [/\btid(e|al) (range|fall|drop|rise)\b/i, 'get_outlook'],
  [/\banchor (distance|radius)\b|\b(far|distance)\b.*\banchor\b/i, 'anchor_state'],
]

export function betterToolFor({ terms, text, unknownWords }: ParsedGuess): string | undefined {
  const worded = BY_WORDING.find(([wording]) => wording.test(text))
  if (worded) return worded[1]
  if (terms.has('traffic')) return 'get_nearby_vessels'
  if (terms.has('alarm')) return 'get_active_alarms'
  if (unknownWords.length > 0 && TO_A_PLACE.test(text)) return `get_route, or ${SEARCH_OF_PLACES}`
  // The Course API holds a route without publishing any figure of it.
  if (terms.has('waypoint') || terms.has('xte')) return 'get_route'
  if (terms.has('forecast')) return 'get_outlook'
  return terms.has('clock') && terms.size === 1 ? 'get_local_time' : undefined
}
