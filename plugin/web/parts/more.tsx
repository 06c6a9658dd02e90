import type { VNode } from 'preact'
import type { Task } from '../lib/use-request.ts'
import { Problem } from './states.tsx'

export function More({
  task,
  label,
}: {
  task: Task<[], void> | undefined
  label: string
}): VNode | null {
  if (!task) return null
  return (
    <>
      <Problem error={task.error} />
      <button onClick={() => task.run()} aria-disabled={task.isBusy}>
        {task.isBusy ? 'Looking…' : label}
      </button>
    </>
  )
}
