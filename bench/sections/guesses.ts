// How often a guess is rescued, and what a guess costs on a very large boat.
import { aisReport } from '../../test/fixtures/traffic.ts'
import { FITTED_BOAT } from '../../test/fixtures/fitted-boat.ts'
import { BLIND } from '../guesses/held-out/blind.ts'
import { EARLY } from '../guesses/held-out/early.ts'
import { LATE } from '../guesses/held-out/late.ts'
import { SEALED } from '../guesses/held-out/sealed.ts'
import { judge, launch, read } from '../guesses/score.ts'
import { TUNING } from '../guesses/tuning.ts'
import { longestHold } from '../loop-hold.ts'
import { interleave, median, report, restGet } from '../measure.ts'

const GUESSES = ['SOG', 'battery voltage', 'temperature', 'enigne rpm', 'cell 17 volts', 'pizza']
/** Thousands of paths that share their words with the guesses. */
const FILLERS = [
  (n) => `electrical.batteries.cell${n}.voltage`,
  (n) => `environment.inside.zone${n}.temperature`,
  (n) => `electrical.switches.bank.${n >> 4}.${n % 16}.state`,
  (n) => `sensors.probe${n}.speed`,
]

const SETS = { tuning: TUNING, early: EARLY, blind: BLIND, late: LATE, sealed: SEALED }

/** Totals only: a held-out guess that has been looked at is held out no longer. */
function reportShare(part, verdicts, target) {
  const right = verdicts.filter(({ isRight }) => isRight).length
  const label = `${part} guesses answered rightly (${right} of ${verdicts.length})`
  report(label, (100 * right) / verdicts.length, { ...target, unit: '%' })
}

async function score() {
  const parts = { tuning: [], early: [], blind: [], late: [], sealed: [] }
  for (const name of Object.keys(TUNING)) {
    const boat = await launch(name)
    for (const [part, set] of Object.entries(SETS))
      parts[part].push(...(await judge((guess) => read(boat, guess), set[name])))
    await boat.stop()
  }
  const { tuning, ...heldOut } = parts
  reportShare('tuning', tuning)
  reportShare('held-out', Object.values(heldOut).flat(), { atLeast: 95 })
  for (const [part, verdicts] of Object.entries(heldOut)) reportShare(`  ${part}`, verdicts)
  const wrong = Object.values(parts).flatMap((all) => all.filter((one) => one.isWrongValue))
  report('guesses that returned another quantity as value', wrong.length, { atMost: 0 })
}

async function crowded(paths, targets) {
  const boat = await launch('fitted')
  const filler = (_, n) => [FILLERS[n % FILLERS.length](n >> 2), 1]
  const length = paths - Object.keys(FITTED_BOAT).length
  await boat.send(Object.fromEntries(Array.from({ length }, filler)))
  const target = (_, n) =>
    aisReport(230_000_000 + n, { name: `VESSEL ${n}`, at: [60 + n / 1e4, 24], sog: 5, cog: 90 })
  await boat.sendDeltas(Array.from({ length: targets }, target))
  return boat
}

async function cost() {
  const small = await crowded(500, 200)
  const large = await crowded(5000, 2000)
  const rest = async (rounds) => (await interleave({ rest: () => restGet(large) }, { rounds })).rest
  const hold = async (guess) =>
    (await longestHold(large, () => read(large, guess))) / (await rest(30))

  await rest(500)
  await read(large, 'navigation.speedOverGround')
  report('first miss, which indexes 5,000 paths: longest loop hold ÷ REST GET', await hold('SOG'))

  let turn = 0
  const guess = () => GUESSES[(turn++ >> 1) % GUESSES.length]
  const ms = await interleave(
    {
      smallGuess: () => read(small, guess()),
      largeGuess: () => read(large, guess()),
      smallRead: () => read(small, 'navigation.speedOverGround'),
      largeRead: () => read(large, 'navigation.speedOverGround'),
    },
    { rounds: 300 },
  )
  const holds = []
  for (let round = 0; round < 42; round++) holds.push(await hold(GUESSES[round % GUESSES.length]))
  report('a miss, 5,000 paths: longest loop hold ÷ REST GET', median(holds), { atMost: 10 })
  const sizes = '5,000 paths and 2,000 targets ÷ 500 and 200'
  report(`guess latency, ${sizes}`, ms.largeGuess / ms.smallGuess, { atMost: 1.5 })
  report(`read latency, ${sizes}`, ms.largeRead / ms.smallRead, { atMost: 1.5 })
  await Promise.all([small.stop(), large.stop()])
}

export default async function guesses() {
  await score()
  await cost()
}
