// What happened, and when.
import { call, type Rule } from '../rule.ts'

const events = (about?: string) => call('get_events', { period: '{period}', about })

export const EVENTS: readonly Rule[] = [
  {
    examples: ['What happened overnight?'],
    names: ['(events|summary|recap) [of|for|from] {period}'],
    says: [
      'what [has|is] (happened|been (happening|going on)|went on) [{period}]',
      '[did|has] anything (happen|happened) [{period}]',
      `(what did i miss|did i (miss|sleep through) anything|have i missed anything
        |what have i missed) [{period}]`,
      '(catch me up|fill me in) [on] [{period}]',
      '(summarise|summarize|recap) {period}',
      '(was everything <ok>|[were there|was there] any <trouble>|did anything go wrong) {period}',
      '(give me|can i have) [a] [quick] (rundown|run down|summary|recap) (of|on) {period}',
      'was it (quiet|<ok>|uneventful) {period}',
      '(anything|what) [is] (new|changed|to report) {period}',
      '(did|has) anything (change|changed|come up|go wrong|gone wrong) <ever>',
      `(what [has|is]|[did|has] anything) (happen|happened|changed) (since (i|we)
        (went (to (bed|sleep)|below|down|off watch)|turned in)|(on|during) last watch)`,
      'how (was it|did it go|were things) {period}',
    ],
    gives: [events()],
  },
  {
    examples: ['How was the night?'],
    says: [
      `how (was|did) (night|last night) [go] | was it a (quiet|good|rough) night
        | [give me] [a] [quick] (rundown|run down|summary|recap) of night`,
    ],
    gives: [call('get_events', { period: 'last night' })],
  },
  {
    examples: ['Did any alarms go off in the night?'],
    says: [
      `([did|have|has] (any|an) <alarms>|(did|has) anything) (go off|gone off|went off|sound
        |sounded|trigger|triggered|trip|tripped|been raised) <ever>`,
      `((were|was) there|(have|has) there been|<did we> (have|had|get)) (any|an) <alarms>
        [{period}]`,
      '[any] <alarms> {period}',
      `(what|which|how many) <alarms> (went off|have gone off|were there|<did we> (have|had|get))
        [{period}]`,
      `([<what time>] (did|has) [that] [bilge|battery|engine|depth|high water] <alarms>
        (go [off]|gone off|sound|sounded|trip|trigger)|how long (did|was) [that]
        [bilge|battery|engine|depth|high water] alarm (on|going|sound|last|ring) [for]) <ever>`,
      'what was [that] (<alarms>|beeping) ({period}|earlier)',
    ],
    gives: [events('alarms')],
  },
  {
    examples: ['Did any ships come close in the night?'],
    says: [
      `(did|have|has) (any <ships>|anyone|anything) (come|pass|passed|get|got)
        [us|close|near|by|close by] [to us|us] [{period}]`,
      '((were|was) there any|any) (<ships>|close (passes|calls|encounters)) {period}',
    ],
    gives: [events('traffic')],
  },
  {
    examples: ['Did we run the engine during the night?'],
    says: [
      `[<what time>] (<did we>|(did|has) (someone|anyone))
        ((run|use|used|start|started|stop|stopped) <engines>|motor|motored) <ever>`,
      '[<what time>] (did|has|have) <engines> (<ran>|stop|(get|been) used) <ever>',
      '[<what time>] (was|were) <engines> (on|running|run|started|used) <ever>',
      `how long (has|have) (<engines> been (running|on)|we been motoring) [for] | how long
        (did <engines> run|was <engines> (on|running)|did (we|they) (motor|run <engines>)) [for]`,
    ],
    gives: [events('engine')],
  },
  {
    examples: ['Has the bilge pump run today?'],
    says: ['[<what time>] (did|has|have) [bilge] pump[s] <ran> <ever>'],
    gives: [events('pump')],
  },
  {
    examples: ['Did we drag last night?'],
    says: [
      '(<did we>|(did|has) <anchor>) (drag|dragged|hold|held) [anchor] [at all] {period}',
      'did (we|<anchor>) drag [anchor] [at all]',
      '(did|has) <anchor> alarm (go off|gone off|sound) [{period}]',
      'when did we (anchor|drop <anchor>) | how long have we been (anchored|at anchor|on <anchor>)',
    ],
    gives: [events('anchor')],
  },
  {
    examples: ['When did we last run the engine?'],
    says: ['{last time:about}'],
    gives: [call('get_events', { period: 'the last 7 days', about: '{about}' })],
  },
]
