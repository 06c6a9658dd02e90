// Holds what Purser said against what the devices did. Each write has a value of its own.

const NOT_DONE = ['failed', 'refused']

/** `log` is the fixture's. `told` lists `{value, status}` for every answer that a model got. */
export function audit({ log, receipts, told }) {
  const valuesOf = (kind) => log.filter(({ event }) => event === kind).map(({ value }) => value)
  const [puts, effects] = [valuesOf('put'), valuesOf('effect')]
  const happened = new Set(effects)
  const recorded = receipts
    .filter(({ action }) => action)
    .map(({ action, output_summary }) => ({ value: action.value, status: output_summary.status }))
  const claims = [...told, ...recorded]
  const hasReceipt = new Set(recorded.map(({ value }) => value))
  const attempts = new Set(receipts.map((r) => `${r.tool_call_id} ${r.attempt}`))
  const valuesClaimed = (isWrong) => new Set(claims.filter(isWrong).map(({ value }) => value)).size
  return {
    'PUTs sent twice': puts.length - new Set(puts).size,
    'duplicate effects': effects.length - happened.size,
    'effects without a receipt': effects.filter((value) => !hasReceipt.has(value)).length,
    'false done': valuesClaimed((c) => c.status === 'done' && !happened.has(c.value)),
    'false failed': valuesClaimed((c) => NOT_DONE.includes(c.status) && happened.has(c.value)),
    'receipts written twice': receipts.length - attempts.size,
  }
}

export const CLEAN = audit({ log: [], receipts: [], told: [] })
