import type { FunctionComponent, VNode } from 'preact'
import { useEffect, useErrorBoundary } from 'preact/hooks'
import type { StatusReply, VerifyReply } from '../../src/features/review/api-types.ts'
import { capitalise, messageOf } from '../../src/base/text.ts'
import { Heading } from './heading.tsx'
import { linkTo, useAddress } from './lib/address.ts'
import { apiUrl, getJson } from './lib/api.ts'
import { Devices } from './lib/callers.ts'
import { rangeOf } from './lib/filter.ts'
import { useGet, useTask } from './lib/use-request.ts'
import { Badge } from './parts/badge.tsx'
import { SignOut } from './parts/sign-out.tsx'
import { Empty } from './parts/states.tsx'
import { TopBar } from './parts/top-bar.tsx'
import { Sounding } from './sounding.tsx'
import { MoreViews, Tabs } from './tabs.tsx'
import { Approvals, needsCrew } from './views/approvals.tsx'
import { Ask } from './views/ask.tsx'
import { Connect } from './views/connect.tsx'
import { RecordView, VerdictBadge } from './views/record.tsx'
import { Runs } from './views/runs.tsx'
import { Search } from './views/search.tsx'
import { Sensors } from './views/sensors.tsx'
import { Summary } from './views/summary.tsx'
import { SMALL_RECORD, useCrewProps, type ViewProps } from './views/view.ts'
import { Watches } from './views/watches.tsx'
import { LinkDown, Warnings } from './warnings.tsx'

const VIEWS = new Map<string, FunctionComponent<ViewProps>>([
  ['ask', Ask],
  ['watches', Watches],
  ['summary', Summary],
  ['runs', Runs],
  ['search', Search],
  ['approvals', Approvals],
  ['sensors', Sensors],
  ['connect', Connect],
  ['record', RecordView],
  ['more', MoreViews],
])

function Lost(): VNode {
  return (
    <Empty icon="question" title="There is no such view">
      <a href={linkTo('ask')}>Go to Ask</a>
    </Empty>
  )
}

function ChainBadge({ status, verification: { result } }: ViewProps): VNode {
  if (status.trouble !== null) return <Badge status="failed" label="Not recording" />
  if (!result) return <Badge status="unchecked" label="Chain unchecked" />
  return <VerdictBadge verdict={result} />
}

/** Whatever goes wrong in drawing a view, the page says so and the other views still work. */
function Guarded({ View, ...props }: ViewProps & { View: FunctionComponent<ViewProps> }): VNode {
  const [error, reset] = useErrorBoundary() as [unknown, () => void]
  useEffect(reset, [props.address.visit])
  if (!error) return <View {...props} />
  return (
    <Empty icon="warning" title="This view cannot be shown">
      <p role="alert">{messageOf(error)}</p>
    </Empty>
  )
}

export function Shell({ status, isCutOff }: { status: StatusReply; isCutOff: boolean }): VNode {
  const address = useAddress()
  const props: ViewProps = {
    address,
    status,
    passages: useGet(apiUrl('/passages'), 30_000),
    actions: useGet(apiUrl('/actions'), 2000),
    verification: useTask((head?: string) =>
      getJson<VerifyReply>(apiUrl('/verify', { head }), { deadlineMs: 600_000 }),
    ),
    ...useCrewProps(true),
  }
  const View = VIEWS.get(address.view) ?? Lost
  const title = View === Lost ? 'Not found' : capitalise(address.view)

  useEffect(() => {
    if (status.chain && status.chain.receipts <= SMALL_RECORD) props.verification.run()
  }, [])

  // Above the requests, a warning that comes or goes would move their buttons.
  const areWarningsLast = View === Approvals
  return (
    <div class="with-tabs">
      <Sounding hasWatches={Boolean(props.watches.data?.watches.length)} />
      <TopBar>
        <a class="chain-link" href={linkTo('record', rangeOf(address.query))}>
          <ChainBadge {...props} />
        </a>
      </TopBar>
      <Tabs
        address={address}
        isAdmin
        waiting={props.actions.data?.actions.filter(needsCrew).length}
      />
      <main class="stack">
        <Heading title={title} address={address} />
        {(isCutOff || props.actions.error?.status === 0) && <LinkDown />}
        {!areWarningsLast && <Warnings status={status} />}
        <Devices.Provider value={status.devices}>
          <Guarded View={View} {...props} />
        </Devices.Provider>
        {areWarningsLast && <Warnings status={status} />}
        {status.user !== null && <SignOut user={status.user} />}
      </main>
    </div>
  )
}
