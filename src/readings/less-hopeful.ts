import { disagree } from './disagreement.ts'

const anyOf = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`)

const LOWER_IS_WORSE = anyOf(
  String.raw`environment\.depth\.below\w+`,
  // A charger reports its own output on the path where the monitor reports the bank's net flow.
  String.raw`electrical\.batteries\.[^.]+\.(current|power|(capacity\.)?(stateOfCharge|timeRemaining))`,
  String.raw`tanks\.(fuel|freshWater|gas|lubrication)\.[^.]+\.(currentLevel|currentVolume|remaining)`,
  String.raw`propulsion\.[^.]+\.oilPressure`,
)
const HIGHER_IS_WORSE = anyOf(
  String.raw`tanks\.(blackWater|wasteWater)\.[^.]+\.(currentLevel|currentVolume|remaining)`,
  String.raw`propulsion\.[^.]+\.(fuel\.rate|temperature|coolantTemperature)`,
)

interface Said {
  readonly path: string
  readonly unit: string | null
  readonly value: unknown
}

/** `usual`, unless another source disagrees with it and gives the skipper less to hope for. */
export function lessHopeful<Each extends Said>(usual: Each, others: readonly Each[]): Each {
  const { path, unit, value } = usual
  const worse = LOWER_IS_WORSE.test(path) ? -1 : Number(HIGHER_IS_WORSE.test(path))
  const badness = (each: Said): number => worse * Number(each.value)
  return others
    .filter(
      (other) => disagree(unit, value, other.value) || Number(value) * Number(other.value) < 0,
    )
    .reduce((worst, other) => (badness(other) > badness(worst) ? other : worst), usual)
}
