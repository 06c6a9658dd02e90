// What-ifs and other sums, with the asker's figures as inputs.
import { call, type Rule } from '../rule.ts'

const sum = (name: string, inputs: Record<string, string>) =>
  call('work_out', { sum: name, ...inputs, to: '{place}', unit: '{unit}' })

const REACH = { distance: '{distance}', speed: '{speed}', reserve: '{reserve}', rate: '{rate}' }

export const SUMS: readonly Rule[] = [
  {
    examples: ['Have we enough fuel to get there?', 'Can we motor 150 miles with a 20% reserve?'],
    says: [
      `[<given>] [<given>] ([<is there>|<will we> have|is that] enough|<have we>) {drive:subject}
        [left] (to <cover>|for [another|last|next] {length:distance} [more]|for (trip|passage
        |crossing|{passage}|rest of (trip|way|passage))) [<given>] [<given>] [<given>]`,
      `[<given>] (will|does|can) {drive:subject}
        (get us (there|home|to <destination>|{length:distance})
        |last (to <destination>|{length:distance})|reach [<destination>]|make it) [<given>]
        [<given>]`,
      `[<given>] <will we> <cover> (on|with) ([this|remaining] {drive:subject} [<have we>]
        |what (<have we>|is) [in (tank|tanks)]) [left] [<given>] [<given>]`,
      `[<given>] (can|could) (we|i) (motor (there|[another] {length:distance}
        |[all way] to <destination>|rest of way|all way)
        |(do|make|go|cover) [another] {length:distance})
        [under (power|engine)|without (refuelling|refueling)] [<given>] [<given>] [<given>]`,
      `[<given>] how (much|many {unit} of) {drive:subject} (<will we> (need|use|burn)|will it take)
        (to <cover>|for {length:distance}) [<given>] [<given>]`,
      `how much {drive:subject} (<will we> have|will be) [left]
        (when we <arrive>|on arrival|at <destination>) [<given>]`,
      `(<is there> enough|<have we>) <fuel> [left] to <cover> if wind (dies|drops|goes light) [away|off] <at speed>`,
      '<have we> range (for {length:distance}|to <cover>) [<given>] [<given>]',
      '<will we> <cover> [and] (with|keeping|keep|have|leaving) [a] <reserve>',
    ],
    gives: [sum('reach', { subject: '{subject}', ...REACH })],
  },
  {
    examples: ['If we slow down to 5 knots, when do we arrive?', 'How long will 30 miles take?'],
    says: [
      `<at speed> (<what time> <will we> <arrive>|what (is|would be|will be) [new] eta
        |what (would|will) eta be|how long (until we <arrive>|to <destination>
        |[will|would] it take [to <arrive>]))`,
      `(<what time> <will we> <arrive>|[what (is|would be)] eta [(at|to) <destination>]
        |what (would|will) eta be|how long (until we <arrive>|to <destination>
        |(will|would) it take [us] to <arrive>|to <arrive>)) <at speed>`,
      `[<at speed>] how long (((will|would|does) it take [us] to|to)
        (do|go|cover|sail|motor|run|travel)|for|is) {length:distance} [<at speed>|<like this>]`,
      `[<at speed>] how long (will|would|does) {length:distance} take [us]
        [<at speed>|<like this>]`,
      `<at speed> how much (later|sooner|earlier|longer|quicker) (<will we> <arrive>|(will|would) it take)
        | how much (later|sooner|earlier|longer|quicker) (<will we> <arrive>|(will|would) it take) <at speed>`,
      'what if (we|i) (slow|speed) [down|up] to {speed}',
      '{length:distance} <at speed> [is] how long',
    ],
    gives: [sum('passage_time', { distance: '{distance}', speed: '{speed}' })],
  },
  {
    examples: ['Will we get there before dark?'],
    says: [
      '[<at speed>|<like this>] <will we> <arrive> {deadline:by} [<at speed>|<like this>]',
      '(is|will) {passage} [be] {deadline:by}',
      `[<at speed>|<like this>] <will we> (do|cover|make|manage|sail|motor) [another]
        {length:distance} {deadline:by} [<at speed>|<like this>]`,
    ],
    gives: [sum('arrive_by', { by: '{by}', speed: '{speed}', distance: '{distance}' })],
  },
  {
    examples: ['How fast must we go to get there by 18:00?'],
    says: [
      `(how fast|what [average] speed|what)
        ((<do we>|would we|will we) (need|have) to|must we|should we)
        (go|do|make|average|sail|motor|hold|keep up|be (going|doing)) to <cover> {deadline:by}`,
      'what speed (<do we>|would we|will we) need to <cover> {deadline:by}',
    ],
    gives: [sum('speed_needed', { by: '{by}', distance: '{distance}' })],
  },
  {
    examples: ['What is our range at 5 knots?'],
    says: [
      `(what (is|would be) [<fuel>|cruising|motoring] range|what would range be|how
        (far|many miles) (can|could) (we|i) (go|get|motor)) <assuming> [<assuming>] [<assuming>]`,
    ],
    gives: [
      call('work_out', { sum: 'range', speed: '{speed}', reserve: '{reserve}', rate: '{rate}' }),
    ],
  },
  {
    examples: ['Have we enough fuel to motor for 24 hours?'],
    says: ['<is there> enough <fuel> [left] to (motor|run <engines>) [for] [another] {span}'],
    gives: [call('read_sensor', { path: 'motoring hours' })],
  },
  {
    examples: ['When will the battery be at 50%?'],
    says: [
      `[<given>] (<what time> (will|do|does|would)|how long (until|before)) {reading}
        [be|is|are|get|gets|drop|drops|fall|falls|go|goes]
        (at|to|down to|up to|reach|reaches|hit|hits|below) {figure:level} [<given>]`,
      `[<given>] (<what time> will|how long (until|before)) {reading} (be|is|are) {figure:level}
        [<given>]`,
      `at rate {reading} (is|are) (going down|dropping|falling|draining) <what time>
        (do|will|does) (we|it|they) (hit|reach|get [down] to) {figure:level}`,
    ],
    gives: [sum('time_to_level', { subject: '{reading}', level: '{level}', rate: '{rate}' })],
  },
  {
    examples: ['How long until the holding tank is full?'],
    says: [
      `[<given>] (when will|how (long|many days) (until|before)) {filling:subject}
        (is|be|fills|fill) [full|up] [<given>]`,
    ],
    gives: [sum('time_to_level', { subject: '{subject}', level: 'full', rate: '{rate}' })],
  },
  {
    examples: ['How long will the water last?'],
    says: [
      `[<given>] how (long|much longer|many [more] (days|hours)) (will|would|is|are
        |(do|does) (the|our|my)) {supply} [going to] (last|hold out) [us] [for] [<given>]`,
      'how many days [worth] of {supply} [<is there>|is|are] [left] [<given>]',
      `[<given>] (when (will|do|does)|how (long|many days) (until|before))
        (we (run out of|are out of) {supply}|{supply} (run|runs) (out|dry)) [<given>]`,
    ],
    gives: [sum('time_to_level', { subject: '{supply}', rate: '{rate}' })],
  },
  {
    examples: ['Will the batteries last until morning?'],
    says: [
      `[<given>] (will|can|should|is|are) {supply} [going to] (last|hold [out|up]|make it|see us
        |get us|keep (this up|going)|be <ok>|survive|cope|do) [us] {lasting:by} [<given>]`,
      `[<given>] (<is there>|<will we> have) enough {supply} [left]
        [to last [us]|to (get|see) [us]|to make it] {lasting:by} [<given>]`,
      `(can|could) (we|i) (go|last|manage) {lasting:by} without (filling|refilling|topping up) [up] {supply}`,
      `(how much {supply} (<will we> have|will be|will there be) [left]
        |(what|where) will {supply} be [at|down to]) {come morning:by} [<given>]`,
    ],
    gives: [sum('time_to_level', { subject: '{supply}', by: '{by}', rate: '{rate}' })],
  },
  {
    // A yes or a no would be the wrong way round, so this asks only when.
    examples: ['Will we run out of water before Friday?'],
    says: [
      `(<will we> run out of {supply}|(will|is) {supply} [going to] run out)
        [{deadline}|soon|{day}]`,
    ],
    gives: [sum('time_to_level', { subject: '{supply}' })],
  },
  {
    examples: ['How long will the batteries last if shore power trips?'],
    says: [
      'how long (will|would|do|does|can|could) (<house bank>|we) last <unplugged>',
      '<unplugged> how long (will|would|do|does|can|could) (<house bank>|we) last',
      '(<will we>|(will|can) <house bank>) (last|make it|cope|manage) {lasting:by} <unplugged>',
      '(can|could) (i|we) (unplug|go without shore power|stay unplugged) {lasting:by}',
    ],
    gives: [
      call('work_out', { sum: 'time_to_level', subject: 'battery', by: '{by}', unplugged: true }),
    ],
  },
  {
    examples: ['How many litres to fill the fuel tanks?'],
    says: [
      `how (much|many {unit}) [<do we> need|will it take|would it take|is needed|does it take] to
        <fill> [both] {tank:subject} [up]`,
      `how (much|many {unit} of) {tank:subject}
        ([<do we> need|will it take|would it take|is needed] to <fill> [tank|tanks]
        |(can|could|should) (we|i) (take [on]|fit [in]|add|put in|buy))`,
      'how much (room|space) [is|<is there>] [left] in {tank:subject}',
    ],
    gives: [sum('to_fill', { subject: '{subject}' })],
  },
  {
    examples: ['How many litres to fill up?'],
    says: [
      `how (much|many {unit}) [<do we> need|will it take] to
        (fill [her|it] up|refuel|top (up|off))`,
    ],
    gives: [sum('to_fill', { subject: 'fuel' })],
  },
]
