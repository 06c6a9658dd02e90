// Is all well, and the briefings.
import { call, read, type Rule } from '../rule.ts'

const briefing = (kind: string) => call('get_briefing', { kind, period: '{period}' })
const check = (topic: string) => call('get_active_alarms', { topic })

export const CHECKS: readonly Rule[] = [
  {
    examples: ['Is everything OK?', 'Any alarms?'],
    names: ['[active] <alarms>'],
    says: [
      `(<any>|anything) [active|current] (<alarms>|<trouble>) [or (<alarms>|<trouble>)]
        [going off|active|on|sounding|showing|ringing|up|at all|(with|on) boat|<to worry about>]`,
      `is there an <alarms> [going off]
        | what are [all] (these|those) (<alarms>|beeps|noises) [for|about] | what is going off`,
      '(is|are) (any|an) <alarms> (going off|active|on|sounding)',
      '(what|which) <alarms> (is|are) (going off|active|on|sounding|that|there)',
      `[is|are] (everything|all|things|all systems) [is] [looking]
        (<ok>|normal|clear|quiet|working) [with boat|out there]`,
      '<are we> [all] (<ok>|safe|in [any] (danger|trouble))',
      'does everything look (<ok>|normal) | all good',
      `[is|is there] (anything|something) (wrong|amiss|matter|up|urgent|broken|<to worry about>)
        [with boat]`,
      '(does anything need|anything [that] (needs|need|needing)|what needs) attention',
      'what is (wrong|matter|problem) [with boat]',
      '(should|do) (i|we) [need to] (be worried|worry) [about anything]',
      `(what is [making|causing]|why is there|what is with) [all] [that|this|a] [awful|horrible]
        (alarm|beeping|bleeping|buzzer|buzzing|beep|siren|racket|din
        |(alarm|beeping) (noise|sound)) [for|about|going off|mean]`,
      'something is beeping [what is it]',
      '<any> <alarms> or anything',
      `(why (is|are) [that] (<alarms>|buzzer|siren|it|something|boat|everything)|what is
        |what keeps) (going off|beeping|bleeping|buzzing|sounding|screaming|ringing|alarming)
        [at (me|us)]`,
      `(can i|is it (safe|ok) to) ((go|nip|pop) (below|down below)
        [and (make|have) [a] (tea|coffee)]|relax|go back to (sleep|bed)|[take a|have a] nap)`,
      'why is alarm going | what (set off|triggered) alarm | which alarm is (it|this)',
      `(what|which) [one|alarm] is (most (urgent|serious|important)|worst)
        [thing|one|alarm|problem]`,
      '(what|which) [one|alarm] (do|should) (i|we) (deal with|look at|fix|sort [out]|tackle) first',
      '[is] anything (beeping|alarming|flashing|going off|in red|out of (range|limits))',
      '(nothing|no <alarms>) (wrong|to report|going off)',
      'what is [making] all (that|this) noise',
      'is (that|it|this) [an|a] [anchor|bilge|battery|engine|depth|ais] alarm',
      '(<any>|is there a) (distress|mayday) (beacon[s]|signal[s]|call[s]) [showing|<nearby>]',
    ],
    gives: [call('get_active_alarms')],
  },
  {
    examples: ['Any problems with the engines?'],
    says: [
      '<any> (<alarms>|<trouble>) (on|with|from|for|in) {check}',
      '<any> {check} (<alarms>|<trouble>)',
      '[is|is there] (anything|something) wrong with {check}',
    ],
    gives: [check('{check}')],
  },
  {
    examples: ['Is there water in the bilge?'],
    names: ['bilge[s]'],
    says: [
      `[<any>|how much|is] (water|anything) [is|<is there>] ([sloshing [around]|down] in bilge[s]
        |(coming|getting|leaking) (in|into (boat|bilge[s])|on board)) [anywhere]`,
      `(is|are) [aft|forward|main|both|port|starboard] bilge[s] [all|nice and|staying]
        (dry|<ok>|wet|empty|clear|full|flooding|flooded|filling [up])`,
      'bilge[s] (dry|ok)',
      `(<are we>|is she) ((taking [on|in]|shipping|letting in) [any] water|sinking|leaking
        |flooding|dry (inside|below)) [anywhere]`,
      '<any> [a] leak[s]',
      `where is (water coming (in|from)|leak)
        | which bilge [is it|is (wet|flooding)|has water [in it]]`,
      'how (is|are) bilge[s] [<reads>]',
    ],
    gives: [check('bilge')],
  },
  {
    examples: ['Are the instruments working?'],
    says: [
      `(are|is|have) [all] [of] <instruments> [all]
        (<working>|<ok>|<broken>|<failed>|gone down|down)`,
      `([have|has|are|is] any [of]|which [of]|what) [other] <instruments>
        [are|is|have|has|have we] (<failed>|<broken>|down|out|lost|missing|<working>)`,
      '(what [else]|[has|is] anything [else]) [is|has] (<failed>|<broken>) | what is down',
      'have we lost any <instruments> | what have we lost | what is [not] working',
      '[is|is there] (anything|something|what) [is] wrong with <instruments>',
    ],
    gives: [call('get_active_alarms')],
  },
  {
    examples: ['How is the boat doing?'],
    names: [
      `[quick] [boat|full|general|overall|vessel|ship|system|systems]
        (status|sitrep|overview|summary|rundown|run down|update|situation|report|briefing)
        [report|update|check] [(of|on) (boat|everything|things|how (boat is|we are) doing)]`,
    ],
    says: [
      `how (is (boat|she|everything|it)|are (we|things)) (doing|going|looking)
        [today|tonight|overall|this (morning|afternoon|evening)]`,
      `how (is (boat|everything|old girl)|are things|are we)
        [today|tonight|this (morning|afternoon|evening)]`,
      '(give me|what are) (everything|numbers|basics|vitals|big picture)',
      'what is (going on|happening|up) [with boat]',
      'what is (status|state) of boat',
      'brief me | [do|run] [a] [quick] (system|systems|boat|status) check',
      `(where do we|how do things) stand | what is (story|score|picture)
        | how is she (going|travelling)`,
    ],
    gives: [briefing('now')],
  },
  {
    examples: ['Is the engine OK?'],
    names: [
      '<engines> [check|status|report|health [check]|briefing|vitals|readings|numbers|gauges]',
    ],
    says: [
      `[is|are] [both] <engines> [both] [running|looking|doing|behaving|going]
        (<ok>|normal|normally|properly|smoothly|sweetly|right)`,
      '(does|do) <engines> (look|seem) (<ok>|normal)',
      'how (is|are) [both] <engines> running',
      'is everything (<ok>|normal) with <engines>',
      '[is] (port|starboard) <engines> [running|looking|doing] (<ok>|normal|normally|properly)',
    ],
    gives: [briefing('engine')],
  },
  {
    examples: ['Is the oil pressure OK?'],
    says: [
      `[is|are] {engine reading:reading} [looking|running] (<ok>|normal|too (high|low))
        [on both [engines]]`,
      '(should i|do i need to) (worry|be (worried|concerned)) about {engine reading:reading}',
    ],
    gives: [read('{reading}'), check('engines')],
  },
  {
    examples: ['Give me a power report'],
    names: [
      `(power|energy|electrical|electrics) [system]
        [report|check|summary|briefing|status|overview|budget|balance|rundown]`,
    ],
    gives: [briefing('power')],
  },
  {
    examples: ['Give me a watch handover'],
    names: [
      `[watch] (handover|hand over|handoff|change) [briefing|brief|report|summary|notes]
        [for next watch]`,
    ],
    says: [
      '[i am] (taking over|coming on|going on|starting) [watch] [<what to know>]',
      'brief (me for watch|next watch|oncoming watch)',
      'what (do i need to|should i) know (for|before) [taking over] watch',
      'hand over [watch] [to me]',
      '<what to know> before i (take (helm|over|watch|wheel)|go on [watch])',
    ],
    gives: [briefing('handover')],
  },
  {
    examples: ['Are we ready to leave?'],
    names: [
      '[pre] (departure|sail) (check[s]|checklist|briefing|brief|report)',
      'predeparture (check[s]|checklist)',
    ],
    says: [
      '(<are we>|is everything) (ready|good|ok|all set|set) (to <leave>|for (sea|departure))',
      '(do|run) [a] [pre] departure check[s]',
      `[<what to know>|[a] check[s]|check everything|is everything <ok>] before we <leave>
        [<what to know>]`,
      '(we are|were) (about to <leave>|leaving|heading out|casting off) <what to know>',
    ],
    gives: [briefing('departure')],
  },
  {
    examples: ['Check everything before bed'],
    names: ['(night|nightly|bedtime|overnight|evening|night time) (check[s]|briefing|round[s])'],
    says: [
      `(<what to know>|[do|give me] [a] [quick|last|final] check[s]|check (everything|boat)
        |[is] (everything|all) <ok>|<are we> <ok>)
        (before (bed|i <turn in>|we <turn in>)|for (night|tonight))`,
      `(before (i|we) <turn in>|(i am|we are) (going|off|heading) to (bed|sleep)
        |(i am|we are) turning in|going to bed|turning in)
        (<what to know>|[is] (everything|all) <ok>)`,
      '(can (i|we)|[is it|am i] (safe|ok) to) (<turn in>|sleep [easy|soundly]) [tonight]',
      `(can we|is it (safe|ok) to|<are we> (ok|safe|good) to) (stay|anchor|stay anchored)
        (overnight|tonight|[for] night)`,
      '(do|run) [a] (night|bedtime) check[s]',
    ],
    gives: [briefing('night')],
  },
  {
    examples: ['What do I need for a radio call?'],
    names: [
      '(radio|vhf) (details|briefing|script|information|info)',
      `(details|position|information) for (a (radio|vhf|mayday) call|radio|vhf|coastguard
        |coast guard)`,
    ],
    says: [
      `(what do i|give me what i) (need|say|read out) (for|on|in) [a] (radio|vhf|mayday|pan pan)
        [call]`,
      'what do i tell (coastguard|coast guard)',
    ],
    gives: [briefing('radio')],
  },
  {
    examples: ['Anything unusual this week?'],
    names: ['review [of|for] {period}'],
    says: [
      `[is there|was there|has there been|have you (seen|noticed)|did you (see|notice)|has|did
        |is] anything (odd|unusual|strange|weird|abnormal|out of ordinary)
        [happen|happened|going on] [with boat] <ever>`,
      'what (was|is|has been|looks) (odd|unusual|strange|different) <ever>',
      '<any> (anomalies|(odd|unusual|worrying) (trends|readings)) <ever>',
    ],
    gives: [briefing('review')],
  },
  {
    examples: ['Is the battery voltage OK?'],
    says: ['[is|are] {battery reading:reading} [looking] (<ok>|normal|[too] (high|low))'],
    gives: [read('{reading}'), check('power')],
  },
  {
    after: 'How hot is the engine?',
    examples: ['Is that normal?'],
    says: ['is {judged:check} (<ok>|normal|too (hot|high|low))'],
    gives: [check('{check}')],
  },
  {
    examples: ['Any danger of running aground?'],
    says: [
      `<are we> (aground|(about|going) to (run aground|go aground|ground|touch [bottom]
        |hit bottom)|in danger of (running aground|grounding))`,
      '[<is there>] [any|a] (danger|risk|chance) of (running aground|going aground|grounding)',
      '(is depth|is it) (<ok>|safe) depth wise | is depth (<ok>|safe|a (worry|problem))',
      'how (close|near) <are we> to (going aground|running aground|grounding|touching [bottom])',
    ],
    gives: [check('depth')],
  },
]
