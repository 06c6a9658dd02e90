import { jsonBytes } from '../../base/json.ts'
import { counted } from '../../base/text.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { DANGER_KINDS, type Danger, type DangerKind } from './danger.ts'
import type { Judgement } from './judgement.ts'

const NOUNS: Record<DangerKind, string> = {
  man_overboard: 'more man-overboard signal',
  distress: 'more distress signal',
  collision: 'more collision risk',
  anchor: 'anchor warning',
}
const SPOKEN_COLLISIONS = 3

/** The worst of each kind whatever its size, and then as many more as fit in `bytes`. Worst first. */
export function dangersToSpeak({ dangers }: Judgement, bytes: number): Danger[] {
  const firsts = dangers.filter((danger, n) => danger.kind !== dangers[n - 1]?.kind)
  const lesser = dangers.filter(({ kind }) => kind === 'collision').slice(SPOKEN_COLLISIONS)
  let left = bytes - jsonBytes(firsts.map(({ display }) => display))
  return dangers.filter(
    (danger) =>
      firsts.includes(danger) ||
      (!lesser.includes(danger) && (left -= jsonBytes(danger.display)) >= 0),
  )
}

/** Counts the dangers that found no room, by kind. Empty if all did. */
function unspokenDangers({ counts }: Judgement, spoken: readonly Danger[]): string {
  const rest = DANGER_KINDS.flatMap((kind) => {
    const count = counts[kind] - spoken.filter((danger) => danger.kind === kind).length
    return count > 0 ? [counted(count, NOUNS[kind])] : []
  })
  return rest.length === 0 ? '' : `Also ${rest.join(', ')}.`
}

/** Cuts the last of these down to their headlines, until all fit in `bytes`. The first stays whole. */
export function headlined<Said extends { display: string; headline: string }>(
  all: readonly Said[],
  bytes: number,
): Said[] {
  let left = bytes
  return all.map((said, n) =>
    (left -= jsonBytes(said.display)) >= 0 || n === 0 ? said : { ...said, display: said.headline },
  )
}

/** These dangers as facts, each with its key as its subject, and then a count of the others. */
export function factsOfDangers(judgement: Judgement, spoken: readonly Danger[]): Fact[] {
  const say = (subject: string): ReturnType<typeof about> =>
    about({ kind: 'danger', subject, verdict: false })
  return [
    ...spoken.flatMap(({ key, display }) => say(key).danger(display)),
    ...say('other dangers').danger(unspokenDangers(judgement, spoken)),
  ]
}
