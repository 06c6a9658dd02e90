import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Sensor, SensorsReply } from '../../../src/features/review/api-types.ts'
import { capitalise } from '../../../src/base/text.ts'
import { duration } from '../../../src/readings/notation.ts'
import { apiUrl, post } from '../lib/api.ts'
import { figure } from '../lib/format.ts'
import { useAge } from '../lib/use-age.ts'
import { useGet, useTask } from '../lib/use-request.ts'
import { patternsOf } from '../lib/words.ts'
import { Badge } from '../parts/badge.tsx'
import { Card } from '../parts/card.tsx'
import { Field } from '../parts/form.tsx'
import { Path } from '../parts/path.tsx'
import { Empty, Loaded, Notice, Problem } from '../parts/states.tsx'
import { Particulars } from './particulars.tsx'

const QUIET = 'Not current'
const FIRST = [QUIET, 'Navigation', 'Environment', 'Electrical', 'Tanks', 'Propulsion']

function freshness({ status, ages, age_s }: Sensor): string | undefined {
  if (status !== 'ok') return undefined
  if (!ages) return 'Set'
  return age_s === null || age_s < 3 ? 'Live' : `${duration(Math.round(age_s))} ago`
}

function SensorEntry({ sensor, isCutOff }: { sensor: Sensor; isCutOff: boolean }): VNode {
  const { path, source, status } = sensor
  const [promise, setPromise] = useState<string>()
  const forget = useTask(async () => {
    setPromise((await post<{ display: string }>('/sensors/forget', { path })).display)
  })
  // A sensor that reports again is remembered again.
  useEffect(() => setPromise(undefined), [status])
  return (
    <li class="entry">
      <span class="spread">
        <span class={isCutOff ? 'quiet' : undefined}>
          {isCutOff && 'Last heard: '}
          {sensor.display}
        </span>
        {isCutOff ? (
          <Badge status="not_known" />
        ) : (
          <Badge status={status} label={freshness(sensor)} />
        )}
      </span>
      <small>
        <Path path={path} />
        {source && ` · ${source}`}
      </small>
      {promise && <small role="status">{promise}</small>}
      {sensor.forgettable && !promise && (
        <span class="row">
          <button
            onClick={() => forget.run()}
            aria-disabled={forget.isBusy}
            aria-label={`Forget ${path}`}
          >
            Forget
          </button>
          <small>if it has been taken off the boat</small>
        </span>
      )}
      <Problem error={forget.error} />
    </li>
  )
}

/** Those that are not current come first, and the rest go by their branch. */
function groupsOf(sensors: Sensor[]): [string, Sensor[]][] {
  const groups = new Map<string, Sensor[]>(FIRST.map((title) => [title, []]))
  for (const sensor of sensors) {
    const branch = /^([^.]+)\./.exec(sensor.path)?.[1] ?? 'vessel'
    const title = sensor.status === 'ok' ? capitalise(branch) : QUIET
    if (!groups.has(title)) groups.set(title, [])
    groups.get(title)?.push(sensor)
  }
  return [...groups].filter(([, members]) => members.length > 0)
}

export function Sensors(): VNode {
  const reply = useGet<SensorsReply>(apiUrl('/sensors'), 3000)
  const age = useAge(reply)
  const [typed, setTyped] = useState('')
  const words = patternsOf(typed)

  function list({ sensors, silence }: SensorsReply): VNode {
    const found = sensors.filter(({ path, display }) =>
      words.every((word) => word.test(`${path} ${display}`)),
    )
    return (
      <>
        {age.silence && <Notice>What the sensors read now is not known: {age.silence}.</Notice>}
        {silence && <Notice>{silence}</Notice>}
        {found.length === 0 && (
          <Empty icon="sensors" title={typed ? 'No sensor matches' : 'The boat publishes nothing'}>
            {!typed && <p>Switch the instruments on, and check Signal K’s data connections.</p>}
          </Empty>
        )}
        {groupsOf(found).map(([title, members]) => (
          <Card key={title} title={title} aside={<small>{figure(members.length)}</small>}>
            <ul class="list">
              {members.map((sensor) => (
                <SensorEntry key={sensor.path} sensor={sensor} isCutOff={Boolean(age.silence)} />
              ))}
            </ul>
          </Card>
        ))}
      </>
    )
  }

  return (
    <>
      <Particulars />
      <Field label="Find a sensor" name="sensor" placeholder="depth" onType={setTyped} />
      {reply.data ? list(reply.data) : <Loaded from={reply}>{list}</Loaded>}
    </>
  )
}
