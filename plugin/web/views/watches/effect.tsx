import type { VNode } from 'preact'
import type { EffectReply } from '../../../../src/features/watches/api-types.ts'
import { post } from '../../lib/api.ts'
import { useTask, type Task } from '../../lib/use-request.ts'
import { Notice, Problem } from '../../parts/states.tsx'

type EffectCall = Task<[path: string, body?: object], EffectReply>

const isDone = ({ status }: EffectReply): boolean => status === 'set' || status === 'cancelled'

/** Sets, tests or cancels a watch. */
export function useEffectCall(onDone: () => void): EffectCall {
  return useTask(async (path: string, body?: object) => {
    const reply = await post<EffectReply>(path, body)
    if (isDone(reply)) onDone()
    return reply
  })
}

/** A refusal comes as an ordinary reply, and must not look like a promise. */
export function EffectOutcome({ of: { result, error } }: { of: EffectCall }): VNode {
  if (!result) return <Problem error={error} />
  return isDone(result) ? <p role="status">{result.text}</p> : <Notice>{result.text}</Notice>
}
