import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Check } from '../../../../src/base/check.ts'
import { post } from '../../lib/api.ts'
import { useTask } from '../../lib/use-request.ts'
import { Badge } from '../../parts/badge.tsx'
import { Problem } from '../../parts/states.tsx'
import type { TypedModel } from './save-model.ts'

/** Longer than the boat waits for a model, so that it is the boat that names the cause. */
const TEST_DEADLINE_MS = 600_000

/** Give it a `key` that changes with the model, so that no result outlasts what it was for. */
export function ModelTest({ model }: { model: TypedModel }): VNode {
  const [left] = useState(() => new AbortController())
  useEffect(() => () => left.abort(), [left])
  const options = { signal: left.signal, deadlineMs: TEST_DEADLINE_MS }
  const test = useTask(() => post<{ checks: Check[] }>('/model-test', model, options))
  return (
    <>
      <div class="row">
        <button onClick={() => test.run()} aria-disabled={test.isBusy}>
          Test the model
        </button>
        <small role="status">
          {test.isBusy && 'Testing. A model that has to load can take a few minutes.'}
        </small>
      </div>
      <Problem error={test.error} />
      {test.result && (
        <ul class="list" aria-label="Checks">
          {test.result.checks.map(({ name, status, detail, fix }) => (
            <li key={name} class="entry">
              <span class="spread">
                <b>{name}</b> <Badge status={status} />
              </span>
              <small>{detail}</small>
              {fix}
            </li>
          ))}
        </ul>
      )}
    </>
  )
}
