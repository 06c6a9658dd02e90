// Orders that no tool carries out. They are told apart so that the answer is a plain no.
import type { Rule } from '../rule.ts'

export const REFUSALS: readonly Rule[] = [
  {
    examples: ['Come ten degrees to starboard'],
    says: [
      `(come|turn|steer|go|alter [course]|change (course|heading)|bear away|head up|come up) [by]
        ({figure} [to] (port|starboard|left|right)
        |[hard] [to] (port|starboard|left|right) [[by] {figure}]) [on <autopilot>]`,
      `(steer|come (to|onto|round to)|(alter|change|set) [<autopilot>] (course|heading) to
        |set <autopilot> to|(bear away|head up|come up) [by]) {figure} [on <autopilot>]`,
      `(tack|gybe|jibe|turn|stop) boat | turn [us|boat] (around|round) | (tack|gybe|jibe) now
        | head (for|back) (home|<destination>) | heave to | bear away
        | (take|steer) us (home|to <destination>)`,
      'put <autopilot> (on|in|into|to) (standby|auto|wind mode)',
    ],
    gives: 'cannot',
  },
  {
    examples: ['Start the engine'],
    says: [
      `(start [up]|stop|restart|kill|cut|fire up|crank [up]|shut (down|off)|engage|disengage
        |(turn|switch|put) (on|off)) [both|all] {subject}`,
      '(turn|switch|put|shut) [both|all] {subject} [back] (on|off)',
      '(run|open|close|shut|fill|empty|charge|pump out|flush) the {subject}',
      `(turn|crank|bump) ({subject} (up|down)|(up|down) {subject})
        [a (bit|little|notch)|a couple [of] degrees|[by|to] {figure}]`,
      'set the {subject} to {figure}',
      `(throttle (back|down|up)|(slow down|speed up) [a (bit|little)]|(slow|speed) (us|her) (down
        |up)|(increase|reduce) (speed|revs)|(bring|take|put) revs (up|down|back)) [to {figure}]`,
    ],
    gives: 'cannot',
  },
  {
    examples: ['Drop the anchor'],
    says: [
      `(drop|raise|weigh|lower|(pull|haul|bring) up|let go) <anchor>
        | (get|pull|haul|bring|put) <anchor> (up|down)`,
      '(let|pay) out [some] [more|{length} [more] [of]] <chain>',
      '(reef|furl|hoist|drop|trim|ease) the (main|mainsail|jib|genoa|sail[s]|kite)',
      'sound horn',
    ],
    gives: 'cannot',
  },
  {
    examples: ['Silence that alarm'],
    says: [
      '(silence|mute|acknowledge|shut (off|up)) [that|this|all] (<alarms>|buzzer|beeping)',
      `(shut|turn|switch) (that|this) (alarm|buzzer|beeping|noise) (off|up)
        | (turn off|switch off|kill) (that|this) (alarm|buzzer|beeping|noise)`,
      'make (it|beeping|noise) stop',
    ],
    gives: 'cannot',
  },
  {
    examples: ['Call the ferry on the radio'],
    says: [
      '(call|hail|raise) ({vessel}|marina|harbour [master]) on (radio|vhf|[channel] {number})',
      '(hail|radio) ({described:vessel}|marina|harbour [master])',
    ],
    gives: 'cannot',
  },
]
