// A cry for help is heard whatever words surround it, so it needs no template.
import { ASKING, AUXILIARIES, wordsOf, type Question } from './words.ts'

const any = (phrases: string): RegExp =>
  new RegExp(String.raw`(?<=^| )(?:${phrases.trim().replace(/,\s+/g, '|')})(?= |$)`, 'g')

const CALL = '(may ?day|pan ?pan|sos|s o s|mob|(man|crew|person|someone|child|dog) over ?board)'
const SOMEONE =
  "(man|crew|person|someone|child|kid|he|wife|husband|son|daughter|dad|mum|mom|skipper|dog) ('s |is |has )?"

const CRY = any(`
  ${CALL}, (fell|fallen|gone|went|is|are|'s|swept|washed|knocked) (over ?board|over the side),
  ${SOMEONE}(fell |fallen )?in(to)? the (water|sea), ${SOMEONE}(fell|fallen) (in|off the boat),
  (we are|were|i am|boat is|boat 's|she is) (sinking|going down|on fire|in distress|aground|holed),
  (we are|were|i am|boat is) (taking on water|abandoning ship), abandon ship,
  (we|we have|i have) (run aground|ran aground|capsized|been holed|been dismasted),
  (we|we have|i have) hit (a |the )?(rock|rocks|reef|container),
  (engine|galley|cabin) (is |'s )?on fire, fire (on board|in the \\w+), (is|have|got) a fire,
  ^fire( fire)*$, help help, send help, (^|please |someone |god )help us$, (please|someone) help( me)?$,
  ${SOMEONE}(just )?(gone|went|fell|fallen) (over|in)(?= ?$| (he|she|help|how|what|where|which|and|i|we|quick|oh|please|get|turn|stop)\\b),
  she (is |has )?(just )?((gone|went) over$|(fell|fallen) in(to)?( the (water|sea)|$)), lost \\w+ over ?board,
  ('s|has) (just )?fallen (in$|in the (water|sea)|off the boat),
  (is|are|'s) drowning, (we are|were) flooding, water (is )?(pouring|flooding|gushing) in,
  (boat|something) (is |'s )?on fire, (bleeding (badly|heavily)|having a (stroke|seizure)),
  heart attack, not breathing, unconscious,
  (we|i) need (urgent |immediate )?(help|rescue|assistance)(?! (with|to|\\w+ing)),
  (call|get|alert) (for )?(the )?(help$|coast ?guard|lifeboat),
  ^emergency(?! (tiller|battery|pump|light)), (this is|we have|it is) an? (medical )?emergency,
  mann über bord, homme à la mer, hombre al agua, uomo in mare, homem ao mar, man overboord,
  au secours, socorro, hilfe hilfe`)

/** Talk about such a cry, or about the gear for one. A cry beside it is still heard. */
const TALK = any(`
  what does (a |the )?${CALL} (mean|stand for), what is an? ${CALL},
  between (a )?${CALL} and (a )?${CALL}, practi[cs](e|ing) (a |the )?${CALL},
  ${CALL} (drill|practice|button|beacon|light|alarms?), (if|when) there is a ${CALL},
  a fire (extinguisher|blanket|alarm|drill),
  (hat|cap|phone|fender|bucket|handle|towel|line|rope|glasses) (is |'s |has )?(went|fell|gone) over ?board`)

export function isCryForHelp({ text, words }: Question): boolean {
  const said = words.map((word) => word.text).join(' ')
  // A quiet "help" asks what Purser can do.
  return /^\W*help( me| us)?\s*!/i.test(text) || said.replace(TALK, '').search(CRY) >= 0
}

/** A question in the same breath must be answered, or else be said to have gone unanswered. */
export function isNothingButCry(text: string): boolean {
  const words = wordsOf(text)
  const asks =
    /[?¿]/.test(text) ||
    AUXILIARIES.has(words[0]?.text ?? '') ||
    words.some((word) => ASKING.has(word.text))
  return !asks && isCryForHelp({ text, words })
}
