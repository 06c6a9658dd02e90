/** How an attempt ended, as its receipt says it. */
export type ReceiptStatus = 'ok' | 'timeout' | 'retryable_error' | 'terminal_error' | 'unknown'

interface Treatment {
  /** What the receipt says. */
  status: ReceiptStatus
  /** A real fault upstream: reads are retried, and the call counts toward the breaker. */
  upstream: boolean
}

const retryable: Treatment = { status: 'retryable_error', upstream: true }
const terminal: Treatment = { status: 'terminal_error', upstream: false }

/** Every `error_class` that the gate can give. These are public and stable. */
export const ERROR_CLASSES = {
  timeout: { status: 'timeout', upstream: true },
  /** Refused, reset, or the name did not resolve. */
  unreachable: retryable,
  /** Signal K answered 5xx. */
  server_error: retryable,
  /** Signal K answered nonsense. */
  bad_response: retryable,
  /** An optional provider, such as history, failed while Signal K itself is well. */
  provider_failed: retryable,
  unauthorized: terminal,
  forbidden: terminal,
  not_signalk: terminal,
  plugin_missing: terminal,
  breaker_open: terminal,
  invalid_arguments: terminal,
  arguments_too_large: terminal,
  unknown_tool: terminal,
  /** The request was turned away before it reached a tool: wrong host, origin, headers or version. */
  request_rejected: terminal,
  rate_limited: terminal,
  /** The queue of waiting calls is full. */
  overloaded: terminal,
  cancelled: terminal,
  storage_unavailable: terminal,
  internal_error: terminal,
} satisfies Record<string, Treatment>

export type ErrorClass = keyof typeof ERROR_CLASSES

/** Something that a healthy system, correctly used, would never do. Absence is not a fault. */
export class Fault extends Error {
  readonly errorClass: ErrorClass
  readonly retryAfterS: number | undefined
  /** What went wrong, in words for a skipper and a model alike. */
  readonly finding: string
  /** What a model should do next. A skipper is not shown it. */
  readonly hint: string | undefined

  /** The `message` is both the finding and the hint. */
  constructor(
    errorClass: ErrorClass,
    finding: string,
    options: ErrorOptions & { retryAfterS?: number; hint?: string } = {},
  ) {
    super(options.hint ? `${finding} ${options.hint}` : finding, options)
    this.finding = finding
    this.hint = options.hint
    this.errorClass = errorClass
    this.retryAfterS = options.retryAfterS
  }

  get isUpstream(): boolean {
    return ERROR_CLASSES[this.errorClass].upstream
  }

  toResult(): ErrorResult {
    const { errorClass: error_class, message: display, retryAfterS: retry_after_s } = this
    return { status: 'error', error_class, display, ...(retry_after_s && { retry_after_s }) }
  }
}

export interface ErrorResult extends Record<string, unknown> {
  status: 'error'
  error_class: ErrorClass
  display: string
  retry_after_s?: number
}

/** Anything else that is thrown is our own bug. Its details go to the log, not to the model. */
export function toFault(error: unknown): Fault {
  if (error instanceof Fault) return error
  const display = 'Purser failed on this call, so the answer is unknown.'
  return new Fault('internal_error', display, { cause: error, hint: 'Tell the skipper.' })
}
