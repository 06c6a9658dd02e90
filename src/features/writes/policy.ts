import type { Caller } from '../../base/caller.ts'
import { clip, quoted } from '../../base/text.ts'
import type { Actuator } from './actuator.ts'
import type { Scalar } from '../../receipts/actions/record.ts'
import { Refusal } from './refusal.ts'
import { needsApproval } from './rules.ts'
import type { WritablePath } from './writable-path.ts'
import { allowedValue } from './value.ts'

const MAX_HINT = 600

/** The refusal of a path that is not, letter for letter, on the owner's list. */
export function notListed(path: string, open: readonly WritablePath[]): Refusal {
  const paths = clip(open.map((target) => target.path).join(', '), MAX_HINT)
  return new Refusal(
    'not_listed',
    `the owner has not listed ${quoted(path, 80)} for writing.`,
    paths === '' ? 'Tell the skipper.' : `The path must be exactly one of: ${paths}.`,
  )
}

/** The value to send, if this caller may ask for it. Otherwise throws a `Refusal`. */
export function vet(
  request: { target: WritablePath; text: string; caller: Caller },
  { isSecured }: Actuator,
): Scalar {
  const { target, text, caller } = request
  if (!caller.mayWrite) {
    const advice = 'The owner would have to give it read/write access in Signal K.'
    throw new Refusal('not_permitted', `this login is read-only. ${advice}`)
  }
  if (!target.allows('put', caller)) {
    const why = 'Signal K’s access rules do not let this login write that path.'
    throw new Refusal('not_permitted', why, 'Tell the skipper.')
  }
  if (needsApproval(target.rule) && !isSecured) {
    throw new Refusal(
      'security_off',
      `${target.label} needs an admin’s approval, but Signal K’s security is off, so nobody can ` +
        'be told from the owner. The owner must turn security on.',
    )
  }
  const value = allowedValue(target.rule, text)
  if (value !== undefined) return value
  throw new Refusal(
    'value_not_allowed',
    `${quoted(text, 40)} is not allowed for ${target.label}. ` +
      `The value must be ${clip(target.choices(caller), MAX_HINT)}.`,
  )
}
