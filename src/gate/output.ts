import type { ErrorClass, Fault } from '../base/fault.ts'
import { jsonBytes } from '../base/json.ts'
import { about, displayOf, type Fact } from '../readings/fact.ts'
import { withoutSecretText } from '../signalk/secrets.ts'
import { MAX_TOOL_BYTES } from './result.ts'
import { MAX_RESULT_BYTES, type Tool, type ToolResult } from './tool.ts'

/** These faults may quote what the caller sent. */
const NOT_UNDERSTOOD: readonly ErrorClass[] = ['invalid_arguments', 'unknown_tool']

export function factsOfFault({ errorClass, finding, hint }: Fault): Fact[] {
  const standing = NOT_UNDERSTOOD.includes(errorClass) ? 'unrecognised' : 'failed'
  const say = about({ kind: 'failure', subject: errorClass, standing })
  return [...say.answer(finding), ...say.hint(hint)]
}

/** Lets out only what the tool's output schema declares, and no secret. A breach is our bug, and throws. */
export function checkOutput(tool: Tool, fields: object, facts: readonly Fact[]): ToolResult {
  const declared = tool.output.parse({ ...fields, display: displayOf(facts) }) as ToolResult
  const masked = withoutSecretText(declared)
  // The usual stand-in can be longer than the secret, and a full result has no room to grow.
  const result = jsonBytes(masked) > MAX_TOOL_BYTES ? withoutSecretText(declared, '*') : masked
  const bytes = jsonBytes(result)
  if (bytes > MAX_RESULT_BYTES) throw new Error(`${tool.name} gave a result of ${bytes} bytes`)
  return result
}
