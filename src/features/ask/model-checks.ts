import { failed, ok, runSteps, warning, type Check, type Finding } from '../../base/check.ts'
import { counted, quoted } from '../../base/text.ts'
import { AskError } from './ask-error.ts'
import { contextOf } from './context-length.ts'
import { CONTEXT_FIX } from './model-failure.ts'
import { ModelSession } from './model-session.ts'
import type { Model } from './model.ts'
import { KNOWN_GEAR, KNOWN_QUESTIONS } from './plan/known-questions.ts'
import { menuOf } from './plan/menu.ts'
import { askForPlan, NoPlan } from './plan/planner.ts'

export interface ModelTest {
  model: Model
  /** The real tools, since it is their schemas that a server may choke on. None is run. */
  listings: readonly object[]
  /** For each check. */
  deadlineS: number
  signal?: AbortSignal | undefined
}

const LISTING_S = 10
/** Ask keeps within the first. A client that is sent all the tools and whole results needs the second. */
const CONTEXT = { least: 4096, enough: 8192 }
/** The shares of right plans below which a model gets a warning, and fails. */
const RIGHT = { enough: 0.8, least: 0.5 }

async function presence(model: Model, names: string[], signal: AbortSignal): Promise<Finding> {
  const name = await model.name(signal)
  if (names.includes(name) || names.includes(`${name}:latest`))
    return ok(`${quoted(name)} is there.`)
  const { message, fix } = model.missingFrom(names)
  // llama-server names its one model after the file, and answers to any name.
  return names.length === 1 && names[0]?.endsWith('.gguf')
    ? warning(message, fix)
    : failed(message, fix)
}

interface Trial {
  question: string
  isRight: boolean
  seconds: number
}

/** Stops early if the time runs out after at least one plan. */
async function trials(test: ModelTest): Promise<Trial[]> {
  const session = new ModelSession(test.model, { ...test, maxSteps: Infinity })
  const menu = menuOf(test.listings)
  const setting = { menu, settable: [], gear: KNOWN_GEAR, earlier: [], now: new Date() }
  const done: Trial[] = []
  for (const { question, isRight } of KNOWN_QUESTIONS) {
    const started = performance.now()
    const plan = await askForPlan(session, { ...setting, question }).catch((error: unknown) => {
      const isLate = error instanceof AskError && error.code === 'model_slow' && done.length > 0
      if (error instanceof NoPlan || isLate) return isLate ? 'late' : 'none'
      throw error
    })
    if (plan === 'late') break
    const isUnasked = ({ tool }: { tool: string }): boolean =>
      menu.some(({ name, isEffect }) => name === tool && isEffect)
    const seconds = (performance.now() - started) / 1000
    done.push({
      question,
      seconds,
      isRight: plan !== 'none' && isRight(plan) && !plan.calls.some(isUnasked),
    })
  }
  return done
}

async function planning(test: ModelTest): Promise<Finding> {
  const done = await trials(test)
  const right = done.filter(({ isRight }) => isRight).length
  const times = done.map(({ seconds }) => seconds).sort((a, b) => a - b)
  const median = (times[Math.floor(times.length / 2)] ?? 0).toFixed(1)
  const missed = done.find(({ isRight }) => !isRight)
  const score = `It planned ${right} of ${counted(done.length, 'known question')} rightly, in a median of ${median} s each.`
  const finding = missed ? `${score} It missed ${quoted(missed.question)}.` : score
  const fix = 'Use a larger model, of about 30B. Ask still answers everyday questions without one.'
  if (right < done.length * RIGHT.least) return failed(finding, fix)
  if (done.length < KNOWN_QUESTIONS.length) {
    const late = `${test.deadlineS} s were too few for all ${KNOWN_QUESTIONS.length}.`
    return warning(`${finding} ${late}`, 'If the model was loading, test it again.')
  }
  return right < done.length * RIGHT.enough ? warning(finding, fix) : ok(finding)
}

async function context({ model }: ModelTest, signal: AbortSignal): Promise<Finding> {
  const { tokens, isExact } = await contextOf(model, signal)
  if (tokens === undefined)
    return ok('It took a long prompt without complaint, but does not say how much of it was read.')
  const size = `${isExact ? '' : 'roughly '}${tokens.toLocaleString('en')} tokens`
  if (tokens >= CONTEXT.enough)
    return ok(`Its context holds ${isExact ? size : 'a long prompt whole'}.`)
  const finding = `Its context is too short, at ${size}: a server may drop the question from a longer prompt.`
  return isExact && tokens < CONTEXT.least
    ? failed(finding, CONTEXT_FIX)
    : warning(
        `${finding} Ask keeps within ${CONTEXT.least.toLocaleString('en')}, but other clients do not.`,
        CONTEXT_FIX,
      )
}

/** Server, model, planning and context, in that order. */
export function checkModel(test: ModelTest): AsyncGenerator<Check> {
  const { model, deadlineS } = test
  const listingS = Math.min(LISTING_S, deadlineS)
  const within = <Result>(
    seconds: number,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> => new ModelSession(model, { ...test, deadlineS: seconds }).within(work)
  let names: string[] = []
  async function server(): Promise<Finding> {
    names = await within(listingS, (stop) => model.available(stop))
    return ok(`${model.url} answers, and has ${counted(names.length, 'model')}.`)
  }
  return runSteps(
    [
      { name: 'Model server', run: server },
      {
        name: 'Model',
        needs: 'Model server',
        run: () => within(listingS, (stop) => presence(model, names, stop)),
      },
      {
        name: 'Planning',
        needs: 'Model',
        run: () => planning(test),
      },
      {
        name: 'Context',
        needs: 'Model',
        run: () => within(deadlineS, (stop) => context(test, stop)),
      },
    ],
    (error) => {
      if (error instanceof AskError) return failed(error.message, error.fix)
      throw error
    },
  )
}
