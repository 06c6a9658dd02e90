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
      '(<are we>|is <anchor>) (dragging|holding|drifting) [anchor|<ok>|at all]',
      '(i think|[it] feels like) (we are|were) dragging [are we]',
      '[any] dragging | <anchor> (holding|dragging|<ok>) [<ok>]',
      'is <anchor> (<ok>|set|down|dug in)',
      `<are we> (anchored|at anchor|(inside|within|in) (anchor|swing|swinging)
        (circle|radius|zone))`,
      `(have we|has (boat|<anchor>)) (moved|dragged|drifted) [at all]
        [since we (anchored|dropped <anchor>)]`,
      'is <anchor> (watch|alarm) (on|set|armed|active|running)',
      '<did we> set <anchor> (watch|alarm)',
      'what is <anchor> (watch|alarm) [radius] set (to|at)',
      `how far [away] (<are we> from (<anchor>|where we (anchored|dropped <anchor>))|is <anchor>
        |from <anchor> <are we>)`,
      `how far have we (moved|swung|drifted|dragged)
        [from (<anchor>|where we (anchored|dropped [<anchor>]))]`,
    ],
    gives: [call('anchor_state')],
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
        [(at|for) {tide}] [tonight]`,
      `(i want|for|at|with) [a] {ratio:scope} [scope] how much <chain>
        [<do we> need|should (i|we) (let|put) out]`,
      '<chain> for [a] {ratio:scope} [scope] [in {length:depth} [of water]] [at {tide}]',
    ],
    gives: [call('work_out', { sum: 'chain', scope: '{scope}', depth: '{depth}', tide: '{tide}' })],
  },
  {
    examples: ['Will we still be afloat at low water?'],
    names: ['(depth|clearance|water) [(under|below) (keel|us)] at {tide} [{night:by}]'],
    says: [
      `(what depth|how much (water|depth|clearance))
        [<will we> have|will there be|<is there>|will be] [left] [(under|below) (keel|us)] at
        {tide} [{night:by}]`,
      `(how deep will it be|what will depth be|what is depth going to be|how deep is it) at
        {tide} [{night:by}]`,
      `(<will we>|might we) (be afloat|stay afloat|float|dry out|touch [bottom]|ground
        |(go|run|be) aground|be ok|have enough (water|depth) [under keel]) at {tide} [{night:by}]`,
      `(<is there>|will there be) enough (water|depth) [under (keel|us)] (at|for) {tide}
        [{night:by}]`,
    ],
    gives: [call('work_out', { sum: 'depth_at_tide', tide: '{tide}', by: '{by}' })],
  },
  {
    examples: ['Is it deep enough to stay overnight?'],
    says: [
      `(<will we>|might we) (stay afloat|dry out|touch [bottom]|ground|(go|run) aground)
        ({night:by}|when tide (goes out|drops|falls))`,
      '(<is there>|will there be|<will we> have) enough (water|depth) to (stay|anchor) {night:by}',
      'is it deep enough to (stay|anchor) {night:by}',
    ],
    gives: [call('work_out', { sum: 'depth_at_tide', tide: 'low', by: '{by}' })],
  },
]
