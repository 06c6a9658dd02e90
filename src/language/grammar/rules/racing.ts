// What a racing crew asks of the start and of her targets.
import { call, read, type Rule } from '../rule.ts'

export const RACING: readonly Rule[] = [
  {
    examples: ['How long to the start?'],
    names: ['time [left] (to|until) (start|gun) | race (timer|countdown) | countdown'],
    says: [
      `how (long|much time|many (minutes|seconds)) [is it|<is there>] [left] (to|until|before)
        (start|gun)`,
      'when is (start|gun)',
    ],
    gives: [read('race countdown')],
  },
  {
    examples: ['How far to the start line?'],
    names: ['distance (to|from) [start|starting] line'],
    says: ['how far ([is it] to|is|<are we> (from|behind)|from) [start|starting] line [<are we>]'],
    gives: [read('distance to start line')],
  },
  {
    // It may be the start line or the rhumb line.
    examples: ['How far off the line are we?'],
    says: ['how far (off line <are we>|<are we> off line)'],
    gives: [read('distance to start line'), call('get_route', { want: 'cross_track' })],
  },
  {
    examples: ['How are we doing against the polars?'],
    names: ['(percent|percentage|%) [of] polar[s]'],
    says: [
      'how (are we doing|is (boat|speed)|do we compare) (<against>|on) (polar[s]|target[s])',
      `<are we> (on|at|hitting|making|up to|sailing to|meeting) (polar[s]|numbers)
        | [what is] [boat] speed <against> polar[s]`,
      'what (percent|percentage) of (polar[s]|target) [<are we> [at|doing|on]]',
    ],
    gives: [read('polar performance')],
  },
  {
    examples: ['Are we on target speed?'],
    names: ['[boat] speed (versus|against|compared to) target[s]'],
    says: [
      `<are we> (on|at|hitting|making|up to
        |(above|below|under|over) [or (above|below|under|over)]) target[s] [[boat] speed]`,
      `how far (off|below|under|from) target [speed] <are we>
        | <are we> (fast or slow|slow or fast|up to speed)`,
    ],
    gives: [call('compare', { subject: 'boat speed', test: 'difference', to: 'target speed' })],
  },
  {
    examples: ['What is the apparent?'],
    names: ['apparent'],
    gives: [read('apparent wind')],
  },
  {
    examples: ['Are we pinching?'],
    says: [
      `<are we> (pinching|footing|[sailing|pointing] too (high|low))
        [or (pinching|footing|[sailing] [too] (high|low))]`,
      'what [wind] angle should (we|i) (be (sailing|at)|sail)',
    ],
    gives: [read('true wind angle'), read('target angle')],
  },
  {
    examples: ['What will we be heading on the other tack?'],
    names: [
      '(heading|course) (on|for|after) (other|opposite|next) (tack|board)',
      '(other|opposite|next) tack [heading|course]',
    ],
    says: [
      `what (<will we> be (heading|steering)|(will|would) (heading|course) be)
        (on (other|opposite|next) (tack|board)|(after|if|when) we tack)`,
    ],
    gives: [read('tack heading')],
  },
  {
    examples: ['How many reefs have we got in?'],
    says: ['how many reefs (<have we>|are) [in] [main] | <are we> reefed'],
    gives: [read('reefs')],
  },
]
