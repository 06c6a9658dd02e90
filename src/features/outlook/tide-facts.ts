import { capitalise } from '../../base/text.ts'
import type { Placed } from '../../language/times/place.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, inRole, type Fact } from '../../readings/fact.ts'
import { figureFacts } from '../../seamanship/derived/derivation.ts'
import { reaches, watersAhead } from '../../seamanship/derived/tide-table.ts'
import {
  hasTide,
  nextWater,
  nextWaters,
  noTide,
  stationSentence,
  tideHeight,
  waterName,
  type Water,
} from '../../seamanship/derived/tide.ts'

type Which = Water['which']

const TIDE = { kind: 'forecast', subject: 'tide', label: 'tide' } as const
const MAX_SPOKEN = 8

const say = about({ ...TIDE, standing: 'predicted' })

function stateNow(boat: Boat): string | false {
  const [soonest, later] = nextWaters(boat)
  const { metres } = tideHeight(boat, 'Now')
  const state = [
    later && (soonest?.which === 'High' ? 'rising' : 'falling'),
    metres !== null && `${boat.units.of('depth', metres)} above chart datum`,
  ].filter(Boolean)
  return state.length > 0 && `The tide is now ${state.join(', ')}.`
}

function nextFacts(boat: Boat, wanted: readonly Which[]): Fact[] {
  const order = nextWaters(boat)[0]?.which === 'Low' ? wanted.toReversed() : wanted
  return order.flatMap((which) => {
    const figure = { ...nextWater(boat, which), caveats: [] }
    const standing = figure.status === 'ok' && { standing: 'predicted' as const }
    return figureFacts(figure, { ...TIDE, label: waterName(which), ...standing })
  })
}

function waterText(boat: Boat, { which, at, metres }: Water): string {
  const height = metres === null ? '' : ` (${boat.units.of('depth', metres)})`
  return `${waterName(which)} at ${boat.time.at(at)}${height}`
}

/** Another day's tide never stands in for that of the day that was asked for. */
async function periodFacts(boat: Boat, wanted: readonly Which[], day: Placed): Promise<Fact[]> {
  const waters = (await watersAhead(boat)).filter(({ which }) => wanted.includes(which))
  const within = waters.filter(({ at }) => at >= day.from && at < day.to)
  const name = wanted.length === 1 && wanted[0] ? waterName(wanted[0]) : 'tide'
  const isWhole = wanted.every((which) => reaches(waters, which, day.to))
  const isTable = waters.length > wanted.length
  const known = isTable ? 'The tide table does not reach that far' : 'Only the next is known'
  if (within.length > 0) {
    const texts = within.slice(0, MAX_SPOKEN).map((water) => waterText(boat, water))
    const isCut = within.length > MAX_SPOKEN
    return [
      ...say.answer(`${capitalise(texts.join('; '))}.`),
      ...say.caveat(
        isCut && 'More follow: ask for one day.',
        !isCut && !isWhole && `${known}, so there may be another ${name} ${day.label}.`,
      ),
    ]
  }
  const next = nextFacts(boat, wanted)
  if (isWhole) return [...say.answer(`No ${name} is still to come ${day.label}.`), ...next]
  const unknown = about({ ...TIDE, label: name, standing: 'no_value' })
  return [
    ...unknown.answer(`The time of ${name} ${day.label} is not known. ${known}.`),
    ...inRole(isTable ? 'detail' : 'caveat', next),
  ]
}

/** The next of these waters, or those of one day. */
export async function tideFacts(
  boat: Boat,
  wanted: readonly Which[],
  day: Placed | undefined,
): Promise<Fact[]> {
  if (!hasTide(boat)) return about({ ...TIDE, standing: 'missing' }).answer(noTide(boat))
  const isKnown = nextWaters(boat).length > 0
  const isAboutNow = wanted.length > 1 && (day?.from ?? 0) <= boat.time.now()
  return [
    ...say.answer(isAboutNow && stateNow(boat)),
    ...(day && isKnown ? await periodFacts(boat, wanted, day) : nextFacts(boat, wanted)),
    ...say.detail(!isAboutNow && stateNow(boat)),
    ...say.caveat(isKnown && stationSentence(boat)),
  ]
}
