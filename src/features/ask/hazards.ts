// The dangers and alarms among the facts, and whether a question bears on each.
import { words } from '../../readings/labels.ts'
import { topicsIn } from './check/topics.ts'
import { listAt, type Fact } from './facts.ts'

export interface Hazard {
  /** What to call it in a complaint. */
  name: string
  /** An answer that speaks of it has these words. */
  mention: RegExp
  /** The vessel or beacon that it is, where it is one. */
  vessel?: string | undefined
  /** Too serious to keep quiet about, whatever was asked. */
  isGrave: boolean
  bearsOnQuestion: boolean
}

const ANY_HAZARD = new Set(['get_active_alarms', 'vessel_status'])
const UNDER_WAY = /\b(course|heading|steer\w*|turn|tack|gybe|speed up|slow down)\b/i

const DANGERS: Record<string, { mention: RegExp; tools?: string[]; asked?: RegExp }> = {
  man_overboard: { mention: /overboard|\bMOB\b/i, asked: /./ },
  distress: { mention: /distress|mayday|\bSART\b|EPIRB/i, tools: ['get_nearby_vessels'] },
  collision: {
    mention: /colli[sd]|will pass|closest approach|\bCPA\b|bearing down/i,
    tools: ['get_nearby_vessels', 'get_route'],
    asked: UNDER_WAY,
  },
  anchor: { mention: /\bdrag|outside/i, tools: ['anchor_state'], asked: /anchor(?! light)/i },
}

/** Too common in alarm messages to show that this one was mentioned. */
const VAGUE =
  /^(notifications?|navigation|electrical|environment|alarm|warning|state|water|with|than|that|this|from)$/

function mentionOf(text: string): RegExp {
  const telling = (text.toLowerCase().match(/\p{L}{4,}/gu) ?? []).filter(
    (word) => !VAGUE.test(word),
  )
  return new RegExp(telling.map((word) => word.slice(0, 6)).join('|') || 'alarm', 'i')
}

/** Worst first. */
export function hazardsIn(facts: readonly Fact[], question: string): Hazard[] {
  const latest = facts.findLast(
    ({ tool, standing }) => tool === 'get_active_alarms' && standing === 'current',
  )
  if (!latest) return []
  const tools = facts.filter(({ role }) => role !== 'background').map(({ tool }) => tool)
  const isGeneral = tools.some((tool) => ANY_HAZARD.has(tool))
  const asked = topicsIn(question)

  const dangers = listAt(latest.result, 'dangers').map(({ kind, display }) => {
    const danger = DANGERS[String(kind)] ?? { mention: /danger/i }
    const bears =
      danger.asked?.test(question) === true || tools.some((tool) => danger.tools?.includes(tool))
    const name = words(String(kind))
    const vessel = /“([^”]+)”/.exec(String(display))?.[1]
    return {
      name,
      vessel,
      mention: danger.mention,
      isGrave: true,
      bearsOnQuestion: isGeneral || bears,
    }
  })
  const alarms = listAt(latest.result, 'alarms').map(({ path, state, message }, rank) => {
    const name = words(String(path).replace(/^notifications\./, ''))
    const about = `${name} ${typeof message === 'string' ? message : ''}`
    const isGrave = state !== 'warn' && state !== 'alert'
    const isSameTopic = [...topicsIn(about)].some((topic) => asked.has(topic))
    const bearsOnQuestion = isSameTopic || (isGeneral && (isGrave || rank === 0))
    return { name, mention: mentionOf(about), isGrave, bearsOnQuestion }
  })
  return [...dangers, ...alarms]
}

/** The look for dangers is spoken if it found one that matters, or if it was the question. */
export function spokenFacts(facts: readonly Fact[], question: string): Fact[] {
  const matters = hazardsIn(facts, question).some((one) => one.isGrave || one.bearsOnQuestion)
  return facts.filter(({ role }) => role !== 'background' || matters)
}
