// A cry for help is heard whatever words surround it, so it needs no template.
import type { Question } from './words.ts'

const any = (phrases: string): RegExp =>
  new RegExp(String.raw`(?:^| )(?:${phrases.trim().replace(/,\s+/g, '|')})(?= |$)`)

const CRY = any(`
  may ?day, pan ?pan, sos, s o s, mob, (man|crew|person|someone|child|dog) over ?board,
  (fell|fallen|gone|went|is|are|swept|washed|knocked) (over ?board|over the side|off the boat),
  (man|crew|person|someone|child|kid|he|wife|husband|son|daughter) (is |has |fell |fallen )*in(to)? the (water|sea),
  (we are|were|i am|boat is|she is) (sinking|going down|on fire|in distress|abandoning ship|aground|holed|taking on water),
  (we|we have|i have) (run aground|ran aground|hit (a|the) (rock|rocks|reef|container)|capsized|been holed|been dismasted),
  (someone|he|she|man|crew) ('s |is |has )*(fell|fallen) in$, someone ('s |has )*fallen in,
  abandon ship, (engine|galley|cabin) is on fire, fire (on board|in the \\w+), (is|have|got) a fire, ^fire( fire)*$,
  (we|i) need (urgent |immediate )?(help|rescue|assistance)(?! (with|to|\\w+ing)), help us(?! \\w), help help, send help,
  (call|get|alert) (for )?(the )?(help$|coast ?guard|lifeboat), ^emergency(?! (tiller|battery|pump|light)),
  (this is|we have|it is) an? (medical )?emergency, heart attack, not breathing, unconscious,
  mann über bord, homme à la mer, hombre al agua, uomo in mare, homem ao mar, man overboord,
  au secours, socorro, ^hilfe hilfe`)

/** Talk about such a cry, or about the gear for one. */
const TALK = any(`
  what (does|do) .* (mean|stand for), difference between, what is an? (may ?day|pan ?pan|mob|sos),
  (if|when) there is a (man|mob|mayday), drill, practi[cs]e, practi[cs]ing, ^(is|are) there .* (mob|over ?board|fire), ^any .*alarms?,
  (mob|over ?board) (button|beacon|light|alarm)`)

export function isCryForHelp({ text, words }: Question): boolean {
  const said = words.map((word) => word.text).join(' ')
  // A quiet "help" asks what Purser can do.
  return /^\W*help( me| us)?\s*!/i.test(text) || (CRY.test(said) && !TALK.test(said))
}
