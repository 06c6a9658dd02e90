// How often a guess is rescued.
import { cleanAgainstTuning } from '../guesses/clean.ts'
import { BLIND } from '../guesses/held-out/blind.ts'
import { EARLY } from '../guesses/held-out/early.ts'
import { LATE } from '../guesses/held-out/late.ts'
import { SEALED } from '../guesses/held-out/sealed.ts'
import { BOATS, judge, labelled, launch } from '../guesses/score.ts'
import { tuningOn } from '../guesses/tuning/index.ts'
import { report } from '../measure.ts'

const HELD_OUT = { early: EARLY, blind: BLIND, late: LATE, sealed: SEALED }

/** Totals only: a held-out guess that has been looked at is held out no longer. */
function reportShare(part, verdicts, target) {
  const right = verdicts.filter(({ isRight }) => isRight).length
  const share = (100 * right) / verdicts.length
  report(`${part} answered rightly (${right} of ${verdicts.length})`, share, {
    ...target,
    unit: '%',
  })
  return share
}

export default async function guesses() {
  const isClean = cleanAgainstTuning(BOATS)
  const sets = Object.fromEntries(Object.keys(HELD_OUT).map((part) => [part, []]))
  const tuned = []
  for (const name of BOATS) {
    const boat = await launch(name)
    tuned.push(...(await judge(boat, labelled(tuningOn(name)))))
    for (const [part, set] of Object.entries(HELD_OUT))
      sets[part].push(...(await judge(boat, labelled(set[name]))))
    await boat.stop()
  }
  const heldOut = Object.values(sets).flat()
  reportShare('clean held-out guesses', heldOut.filter(isClean), { atLeast: 95 })
  const strictly = heldOut.filter(isClean).map(({ isAsLabelled }) => ({ isRight: isAsLabelled }))
  reportShare('the same, counting every derived form as wrong,', strictly)
  const shares = Object.entries(sets).map(([part, all]) =>
    reportShare(`  ${part}:`, all.filter(isClean)),
  )
  report('the worst set', Math.min(...shares), { unit: '%' })
  report('the best set', Math.max(...shares), { unit: '%' })
  report(
    'held-out guesses left out for having a tuning guess’s words',
    heldOut.filter((one) => !isClean(one)).length,
  )
  report(
    `known failures among ${tuned.length} tuning guesses`,
    tuned.filter((one) => !one.isRight).length,
  )
  const wrong = [...tuned, ...heldOut].filter((one) => one.isWrongValue)
  report('guesses that returned another quantity as value', wrong.length, { atMost: 0 })
}
