import type { ErrorClass, Fault } from '../base/fault.ts'
import { jsonBytes } from '../base/json.ts'
import { about, displayOf, type Fact } from '../readings/fact.ts'
import { MAX_RESULT_BYTES, type Tool, type ToolResult } from './tool.ts'

/** These faults may quote what the caller sent. */
const NOT_UNDERSTOOD: readonly ErrorClass[] = ['invalid_arguments', 'unknown_tool']

export function factsOfFault({ errorClass, message }: Fault): Fact[] {
  const standing = NOT_UNDERSTOOD.includes(errorClass) ? 'unrecognised' : 'failed'
  return about({ kind: 'failure', subject: errorClass, standing }).answer(message)
}

/** Lets out only what the tool's output schema declares. A breach is our bug, and throws. */
export function checkOutput(tool: Tool, fields: object, facts: readonly Fact[]): ToolResult {
  const result = tool.output.parse({ ...fields, display: displayOf(facts) }) as ToolResult
  const bytes = jsonBytes(result)
  if (bytes > MAX_RESULT_BYTES) throw new Error(`${tool.name} gave a result of ${bytes} bytes`)
  return result
}
