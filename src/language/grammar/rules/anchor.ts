// Lying at anchor.
import { call, read, type Rule } from '../rule.ts'

export const ANCHOR: readonly Rule[] = [
  {
    examples: ['Are we dragging?'],
    names: [
      '<anchor> [watch|alarm] [radius]',
      '(swing|swinging) (circle|radius|room)',
      'distance (to|from) <anchor>',
    ],
    says: [
      `(<are we>|is <anchor>) (dragging|holding|staying put|slipping
        |holding (firm|fast|position)) [anchor|<ok>|at all] [or (not|what|holding|dragging)]`,
      '(i think|[it] feels like) (we are|were) dragging [are we]',
      `[any] dragging | still holding [<ok>] | holding <ok>
        | <anchor> (holding|dragging|<ok>) [<ok>]`,
      `is <anchor> [doing] (<ok>|(set|dug in) [<ok>|properly]|down|secure|doing its job)
        | <are we> where we (anchored|dropped <anchor>)`,
      '<are we> (anchored|at anchor|(inside|within|in|outside|out of) <anchor circle>)',
      `(have we|has (boat|she|<anchor>)) (moved|dragged|drifted|budged|shifted|slipped|let go
        |broken (out|free)) [at all|much] [since we (anchored|dropped <anchor>)]`,
      'is <anchor> (watch|alarm) [switched|turned] (on|set|armed|active|running|working)',
      '<did we> set <anchor> (watch|alarm)',
      'what is <anchor> (watch|alarm) [radius] set (to|at)',
      `how far [away] (<are we> [lying] (from|off) <anchor spot>|is [it to] <anchor>
        |(from|off) <anchor spot> <are we> [lying|sitting])`,
      `how (far|much) <did we> ((drag|move|drift|moved|swung|drifted|dragged)
        [from <anchor spot>]|(gone|got|come) from <anchor spot>)`,
      'how (big|wide) is <anchor circle>',
      `how (far|close) ((outside|inside|to edge of|out of|past) <anchor circle> <are we>
        |<are we> (outside|inside|to edge of) <anchor circle>)`,
      '<are we> in same (spot|place)',
    ],
    gives: [call('anchor_state')],
  },
  {
    examples: ['Are we drifting?'],
    says: ['<are we> drifting [at all]'],
    gives: [read('speed over ground'), call('anchor_state')],
  },
  {
    examples: ['How much chain is out?'],
    says: [
      '(what|how much) scope <have we> [out]',
      'how much <chain> (is|<is there>|<did we> (let|put)) (out|down|deployed)',
    ],
    gives: [read('rode')],
  },
  {
    examples: ['How much chain for 5:1?'],
    says: [
      `how much <chain> [(<do we> need|should (i|we) (let|put|pay|have) out
        |<do we> need [to (let|put) out|out]|to (let|put) out)]
        [(for|at|with) [a] [scope of] {ratio:scope} [scope]]
        [(in|for) {length:depth} [of water|depth]] [(for|at|with) [a] {ratio:scope} [scope]]
        [(at|for) [tonight] {tide}] [tonight] [(if|as) we draw {figure:draft}|with a {length:draft} draft]`,
      `(i want|for|at|with) [a] {ratio:scope} [scope] how much <chain>
        [<do we> need|should (i|we) (let|put) out]`,
      '<chain> for [a] {ratio:scope} [scope] [in {length:depth} [of water]] [at {tide}]',
      'how much <chain> (should|do) (i|we) (use|need|want) [to (use|drop|lay)] [for {ratio:scope}]',
    ],
    gives: [
      call('work_out', {
        sum: 'chain',
        scope: '{scope}',
        depth: '{depth}',
        draft: '{draft}',
        tide: '{tide}',
      }),
    ],
  },
  {
    examples: ['Have we got enough chain out?'],
    says: [
      '<is there> enough <chain> (out|down)',
      '(<do we> need to|should (i|we)) (let|put|pay) (out more <chain>|more <chain> out)',
    ],
    gives: [read('rode'), call('work_out', { sum: 'chain' })],
  },
  {
    examples: ['Will we still be afloat at low water?'],
    names: ['(depth|clearance|water) [(under|below) (keel|us)] at {tide} [{night:by}]'],
    says: [
      `(what depth|how much (water|depth|clearance|room)) [<will we> have|will there be
        |<is there>|will be] [left] [(under|below) (keel|us)] at {tide} [{night:by}]`,
      `(how deep will it be|what will depth be|what is depth going to be|how deep is it) at
        {tide} [{night:by}]`,
      `(<will we>|might we)
        (be afloat|stay afloat|float|dry out|touch [bottom]|ground|(go|run|be) aground|be ok
        |have enough (water|depth) [under (keel|us)]|(hit|sit on|be on) (bottom|mud)|be floating)
        (at|come) {tide} [{night:by}] [and (with|by) how much [to spare]]`,
      `(<is there>|will there be) enough (water|depth) [under (keel|us)] (at|for) {tide}
        [{night:by}]`,
      `(what|how much) (<will we> have|will there be|will be) [left] (under|below) (keel|us) at
        {tide} [{night:by}]`,
      'how shallow (will|does) it (get|be) at {tide} [{night:by}]',
      `<will we> have (at least|more than|over) {length} [of water] (under|below) (keel|us) at
        {tide} [{night:by}]`,
    ],
    gives: [call('work_out', { sum: 'depth_at_tide', tide: '{tide}', by: '{by}' })],
  },
  {
    examples: ['Is it deep enough to stay overnight?'],
    says: [
      `(<will we>|might we) (stay afloat|dry out|touch [bottom]|ground|(go|run|be) aground
        |(sit|be sitting|end up) on (bottom|mud))
        ({night:by}|later|when tide (goes out|drops|falls|is (out|low)))`,
      '(<is there>|will there be|<will we> have) enough (water|depth) to (stay|anchor) {night:by}',
      'is it deep enough to (stay|anchor) {night:by}',
      `(<is there>|will there be|<will we> have) enough (water|depth) [under (keel|us)] when tide
        (goes out|drops|falls|is (out|low))`,
      `(how deep will it be|how much water (<will we> have|will there be) [under (keel|us)])
        when tide (goes out|is (out|low))`,
      'what is (least|lowest|minimum|shallowest) (depth|water) we will (see|have|get) [{night:by}]',
      'how shallow (will it|is it going to) get [{night:by}]',
    ],
    gives: [call('work_out', { sum: 'depth_at_tide', tide: 'low', by: '{by}' })],
  },
]
