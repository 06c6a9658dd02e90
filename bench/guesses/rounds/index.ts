import { EIGHTH } from './eighth.ts'
import { FIFTH } from './fifth.ts'
import { FIRST } from './first.ts'
import { FOURTH } from './fourth.ts'
import { NINTH } from './ninth.ts'
import { SECOND } from './second.ts'
import { SEVENTH } from './seventh.ts'
import { SIXTH } from './sixth.ts'
import { THIRD } from './third.ts'

const ROUNDS = [FIRST, SECOND, THIRD, FOURTH, FIFTH, SIXTH, SEVENTH, EIGHTH, NINTH]

/** One boat's rows from every round. */
export const roundsOn = (name) => ROUNDS.flatMap((round) => round[name] ?? [])
