// What the record adds up to: miles, energy, fuel, water, hours and starts.
import { call, type Rule } from '../rule.ts'

const history = (path: string, want: string) =>
  call('get_history', { path, want, period: '{period}', unit: '{unit}' })

export const TOTALS: readonly Rule[] = [
  {
    examples: ['How far have we sailed today?'],
    names: [
      '(distance|miles|mileage) [run|sailed|covered|travelled|logged|made] {period}',
      '{period} (run|distance|mileage)',
    ],
    says: [
      `(how (far|many [nautical] miles)|what distance) <did we> (sail|sailed|come|get|got|go|gone
        |run|do|done|cover|covered|travel|travelled|make|made|log|logged|motor|motored
        |(knock|knocked|tick|ticked) off|(clock|clocked) [up]) [so far] {period}`,
      'how (far|many miles) was {period} (hop|run|sail|trip|passage|leg)',
      'how (far|many miles) {period}',
      'what was ({period} (run|distance|mileage)|(run|distance|mileage) {period})',
    ],
    gives: [history('distance run', 'total')],
  },
  {
    examples: ['How far have we come?'],
    says: [
      'how (far|many miles) have we (sailed|come|gone|run|done|covered|travelled) [so far]',
      '<what time> did we (leave|set (off|out|sail)|depart)',
    ],
    gives: [call('get_history', { path: 'distance run', want: 'total', period: 'since we left' })],
  },
  {
    examples: ['How much solar did we make yesterday?'],
    names: [
      '<solar> [yield|production|harvest|output|total|energy] {period}',
      '{period} <solar> [yield|production|harvest|output|total] [so far]',
    ],
    says: [
      'how (much|many {unit} of) solar [power|energy] <did we> <made> [in] [so far] {period}',
      `(how much [power|energy]|how many {unit}|what) ((did|has|have) <solar> <made> [us|in|out]
        |<did we> <made> from <solar>) [so far] {period}`,
      '(how (much|was|did)|what did) <solar> [do] {period}',
      'how (much|many {energy unit:unit}) <did we> (harvest|harvested|generate|generated) {period}',
      'what was <solar> [yield|production|harvest|output|total] {period}',
      'what was {period} <solar> [yield|production|harvest|output|total]',
    ],
    gives: [history('solar', 'total')],
  },
  {
    examples: ['How much fuel have we used today?', 'How much power did we use overnight?'],
    names: ['{consumed} (used|burned|burnt|consumed|use|usage|consumption) {period}'],
    says: [
      `how (much|many {unit} of) {consumed} [and {consumed:consumed2}]
        (<did we>|(did|has|have) <engines>|was|has been) <used> [so far] [{period}]`,
      'what was {consumed} (use|usage|consumption|burn) {period}',
      'how much {consumed} did {period} (motoring|run|trip|passage|hop) (use|burn|take)',
    ],
    gives: [history('{consumed}', 'total')],
  },
  {
    examples: ['How many amp hours did we use overnight?'],
    says: ['how many {energy unit:unit} <did we> <used> [so far] {period}'],
    gives: [history('energy used', 'total')],
  },
  {
    examples: ['How long did the engine run today?'],
    names: ['{thing} (hours|run time|runtime) {period}'],
    says: [
      `how (long|many hours|much) (did|has|have|was|were) {thing}
        (run|ran|do|done|been running|running|[been] on) [for] {period}`,
      'how (long|many hours|much) <did we> (run|use|used) {thing} [for] {period}',
      `how many ({thing} hours <did we> (do|done|put on|run|log|logged)
        |hours <did we> put on {thing}) {period}`,
    ],
    gives: [history('{thing} hours', 'total')],
  },
  {
    examples: ['How long did we motor yesterday?'],
    says: ['how (long|many hours|much) <did we> (motor|motored|been motoring) [for] {period}'],
    gives: [history('engine hours', 'total')],
  },
  {
    examples: ['How often did the bilge pump run today?'],
    names: ['{thing} (starts|cycles|runs|count) {period}'],
    says: [
      'how (many times|often) (did|has|have|is|does) {thing} <ran> <ever>',
      'how many times <did we> (start|started|run) {thing} [{period}]',
      '(is|has) {thing} <ran> (a lot|much|often) [{period}]',
    ],
    gives: [history('{thing}', 'count')],
  },
  {
    examples: ['How much water do we use a day?'],
    says: [
      `how much {consumed} (do we (use|burn|(go|get) through)
        |<are we> (using|burning|(going|getting) through)) ((a|per|each|in a|every) day|daily)`,
      '[what is] (daily {consumed}|{consumed} daily) (use|usage|consumption)',
    ],
    gives: [
      call('get_history', { path: '{consumed}', want: 'total', period: 'the last 24 hours' }),
    ],
  },
]
