// Fuel, water, power and the engines that use them.
import { call, read, type Rule } from '../rule.ts'

export const SUPPLIES: readonly Rule[] = [
  {
    examples: ['How much fuel is left?'],
    says: [
      `how (much|many {unit} of) <fuel> [<is there>|is|are|<are we> carrying] [<left>] [<in all>]
        [in {unit}]`,
      'how much <fuel> (is|<is there>) [left] in <fuel> (tank|tanks)',
      '<is there> (much|any|plenty of) <fuel> [<left>]',
    ],
    names: ['<fuel> <left>'],
    gives: [read('total fuel')],
  },
  {
    examples: ['How much fresh water is left?'],
    says: [
      `how (much|many {unit} of) (<fresh water> [<is there>|is|are] [<left>]
        |water [<is there>|is|are] <left>) [<in all>] [in {unit}]`,
      'how much water (is|<is there>) [left] in (<fresh water>|water) (tank|tanks)',
      'how many {unit} of water <is there>',
      '<is there> (enough|much|any|plenty of) (<fresh water> [<left>]|water <left>)',
    ],
    names: ['(<fresh water>|water) <left>'],
    gives: [read('total fresh water')],
  },
  {
    examples: ['How are we doing for water?'],
    names: ['water [level|levels]'],
    gives: [read('fresh water')],
  },
  {
    // It may be the water under her or the water in her tanks.
    examples: ['How much water have we got?'],
    says: ['how much water [<is there>]', '<is there> (enough|plenty of) water'],
    gives: [read('total fresh water'), call('depth_state')],
  },
  {
    examples: ['How much do the fuel tanks hold?'],
    says: [
      'how (much|many {unit}) [<fuel>] (does|do|can) (<fuel> (tank|tanks)) (hold|take)',
      'how much <fuel> (can|do) (we|tank|tanks) (carry|hold)',
    ],
    gives: [read('fuel capacity')],
  },
  {
    examples: ['Do we need to pump out?'],
    says: [
      `(<do we> need|[is it] time|do we have|<are we> due)
        (to (pump [out]|empty)|[for] a (pump out|pumpout)) [<holding tank>] [yet|soon|today]`,
      'does <holding tank> need (pumping [out]|emptying|a pump out) [yet|soon]',
      'is <holding tank> due [for] a (pump out|pumpout)',
    ],
    gives: [read('holding tank')],
  },
  {
    examples: ['When will we need a pump-out?'],
    says: [
      `(when (<will we>|do we)|how (long|many days) (until|before) we) (need|have)
        (to (pump out|empty)|a (pump out|pumpout)) [holding tank]`,
    ],
    gives: [call('work_out', { sum: 'time_to_level', subject: 'holding tank', level: 'full' })],
  },
  {
    examples: ['How much fuel are we burning?'],
    says: [
      `how (much|many {unit} of) <fuel> (<are we>|(is|are) <engines>) (burning|using|consuming
        |drinking|(going|getting|chewing) through) [(an|per) hour|<like this>] [<in all>]`,
      'how many (litres|gallons) (an|per) hour <are we> (burning|using|doing)',
      `what (<are we>|(is|are) <engines>) (burning|drinking) [(an|per) hour] [<in all>]
        | how (thirsty (is|are) <engines>|fast <are we> (burning|using|going through) <fuel>)`,
      'how much <fuel> (does|do) (<engines>|we) (use|burn) (an|per) hour',
    ],
    names: ['burn [rate]'],
    gives: [read('total fuel rate')],
  },
  {
    examples: ['What is our range under power?'],
    names: [
      `[<fuel>|cruising|motoring] range [left|remaining]
        [under (power|engine)|on (<fuel>|<batteries>|this tank|what is left)] [<like this>]`,
    ],
    says: [
      `how (far|many miles) (can|could) (we|i) (go|get|motor|run|travel|do) [under (power|engine)
        |<on what is left>|(on|with) [this|remaining] (<batteries>|charge) [<have we>] [left]]
        [<like this>]`,
      'how (much range|many miles of <fuel>) [<is there>|is] [left] [<like this>]',
      'how far will (<fuel>|<batteries>|{stock}) (get|take) us [<like this>]',
    ],
    gives: [read('cruising range')],
  },
  {
    examples: ['How long can we keep motoring?'],
    says: [
      `how (long|much longer|many [more] hours) (can|could) (we|i)
        ((motor|keep motoring|run <engines>) [for] [<on what is left>]
        |(go|run|keep going) [for] <on what is left>) [<like this>]`,
      'how many hours of (<fuel>|motoring) [<is there>|is|are] [left] [<like this>]',
      `how (long|much longer|many hours) (will|is|does (the|our|my)) <fuel> [going to] last [us]
        [<like this>]`,
      `(can|could) (we|i) (motor|keep motoring|run <engines>)
        (all (night|day)|through night|[for] [another] {span}) [<on what is left>]`,
    ],
    gives: [read('motoring hours')],
  },
  {
    examples: ['How are the batteries?'],
    names: ['[all] <batteries> [level|levels|state]', 'power situation'],
    says: [
      `(are|is) [all|both] <batteries> [all|both] [looking|doing] (<ok>|[getting|running|going]
        [<somewhat>] (low|flat|full)|dying|topped (up|off)|[fully] charged [up]) [yet]`,
      'how (is|are) <batteries> [doing|looking|holding up] (today|this morning)',
      '<batteries> (<ok>|charging)',
      `(<are we>|(are|is) <house bank>) (charging [up]|discharging|(being|getting) charged
        |draining|(taking|getting) [a|any] charge) [or (charging|discharging|draining|not)]`,
      `how (much (battery [power|charge]|power|juice|charge)) [<is there>|is]
        (left|remaining|[left] in <batteries>)`,
      'how much (battery|power|juice|charge) <have we>',
      `<are we> making (more [power|solar] than|enough [power|solar] to cover what) we
        (are using|use) | is <solar> keeping up`,
      `<are we> net (positive|negative) [on power]
        | <are we> using more [power] than we (make|are making)`,
      'how (full|charged|low) (are|is) <batteries> | how charged are we',
      'what (percent|percentage) (are|is) <batteries> [at|on]',
      'how are we (doing|looking|off) (for|on) power',
      `(<do we> need to|should (i|we)|is it time to) (charge [<batteries>]|(run|start)
        (<engines>|generator|genset) to charge [<batteries>]) [yet|soon|today|[before] tonight]`,
      '<is there> (enough|plenty of|much) (battery|power|juice|charge) [left]',
    ],
    gives: [call('battery_state')],
  },
  {
    examples: ['How charged is the house battery?'],
    says: [
      'how charged (is|are) {subject}',
      'what (percent|percentage) (is|are) {subject} [at|on]',
      '(is|are) {subject} [fully] charged [up|enough] [yet]',
    ],
    gives: [read('{subject} level')],
  },
  {
    examples: ['How long will the batteries last?'],
    says: [
      `[<like this>] how (long|much longer|many [more] hours)
        (will|can|are|is|(do|does) (the|our|my)) (<house bank>|power) [going to] (last|hold out)
        [us] [for] [<like this>]`,
      `how (long|much time|many hours) [<is there>|is] [left] (on|in|of) (<house bank>|power)
        [left] [<like this>]`,
      `(how long (until|before)|when (will|do|does)) (<house bank>) [are|is|be|go|goes]
        (flat|empty|dead|run out|runs out|die|dies) [<like this>]`,
      'how (long|much longer) (have|has) <house bank> got [left] [<like this>]',
    ],
    gives: [read('battery time left')],
  },
  {
    examples: ['When will the batteries be full?'],
    says: [
      `(how long (until|before)|<what time> will) (<house bank>|we) [are|is|be]
        (full|[fully] charged [up]|recharged) [<like this>]`,
      'how long [will it take] to [fully] (charge|recharge) [<house bank>] [to full]',
      `(will|are|is) <house bank> [going to] (be|get) (full|[fully] charged [up])
        (today|soon|{deadline})`,
    ],
    names: ['time to full [charge]'],
    gives: [read('battery time to full')],
  },
  {
    examples: ['How much power are we using?'],
    says: [
      `(how much (power|electricity)|how many watts|what) <are we>
        (using|drawing|consuming|pulling)`,
    ],
    names: ['power (draw|use|usage)'],
    gives: [read('power consumption')],
  },
  {
    examples: ['How many amps are we drawing?'],
    says: [
      `(what|how much) (is (going (into|in to|to|out of)|coming (out of|from))
        |<are we> ((drawing|pulling|taking) (from|out of|off)|putting (in|into))) <batteries>`,
      `(how many amps|how much current) (<are we> (using|drawing|pulling|losing|burning|charging
        at|discharging [at]|putting (in|back))|[are|is] (going|coming) (in|out|in or out))`,
      '(<are we> putting|is) (anything|much|any (charge|power)) [going] (in|into) <batteries>',
      'how (hard|fast) (are|is) <house bank> (charging|being (charged|drained))',
    ],
    names: ['(current|amp) draw | net (current|amps)'],
    gives: [read('battery current')],
  },
  {
    examples: ['How much solar are we getting?'],
    says: [
      `(how much [power]|how many watts|what) (is|are) <solar>
        (making|producing|giving [us]|generating|(putting|pumping|kicking)
        (in|out|into <batteries>)|(bringing|pulling) in|doing|delivering) [<in all>]`,
      `(how much [power]|how many watts|what) (<are we> (getting|making|pulling)|is coming [in])
        (from|off|out of) (<solar>|sun) [<in all>]`,
      `how (much|many watts of) solar [power] [<are we> (getting|making|producing|generating)
        |is coming in|<is there>] [<in all>]`,
      'how much sun <are we> getting',
      '<are we> (getting|making) ((anything|any (charge|power)) from <solar>|(any|much) solar)',
      `(is|are) <solar> (working|charging|producing|making|doing|putting (in|out))
        [anything|much] [today|in this (cloud|weather|light|rain)]`,
    ],
    gives: [read('total solar')],
  },
  {
    examples: ['Is the alternator charging?'],
    says: ['(is|are) [both] alternator[s] (charging|working|<ok>|putting out [anything])'],
    gives: [read('alternator voltage'), read('battery current')],
  },
  {
    examples: ['Is the wind generator charging?'],
    says: [
      `(is|are) [both] {thing:subject}
        (charging|producing|(putting out|making) [anything|water|power])`,
      `(what|how much|how much water|how many (litres|gallons) (an|per) hour) (is|are) {subject}
        (putting (out|in)|producing|making|drawing|pulling)`,
    ],
    gives: [read('{subject}')],
  },
  {
    examples: ['Are we on shore power?'],
    says: [
      `<are we> (plugged in [<ok>|properly]|hooked up [to (shore [power]|dock|mains)]
        |(on|connected to|plugged (into|in to)|getting) shore [power])`,
      `<have we> [lost] (shore|dock|mains) power
        | <are we> getting power from (shore|dock|pedestal|marina)`,
      '<are we> on shore power or (<batteries>|inverter)',
      `(how much [power]|how many watts|what) (<are we> (pulling|drawing|taking|using|getting)
        |is coming [in]) (from|off|on) (shore [power]|dock|pedestal|mains|grid|marina)`,
      `is (shore|dock) power (on|connected|<working>|plugged in|hooked up|off|<ok>)
        | has (shore [power]|dock power) (tripped|gone [off|out]|<failed>)`,
    ],
    gives: [read('shore power')],
  },
  {
    examples: ['How many amps are we pulling off the dock?'],
    says: [
      `how (many amps|much current) <are we> (pulling|drawing|taking|using) (from|off|on)
        (shore [power]|dock|pedestal|mains)`,
    ],
    gives: [read('shore current')],
  },
  {
    examples: ['How many hours are on the engine?'],
    says: [
      'how many hours [are|<is there>] on {subject}',
      `how many hours (has|does|have|do) [each|both] {subject} (got|have|done|run|clocked [up])
        [on it|on them|<in all>]`,
      'how many {subject} hours [<is there>|<are we> at]',
    ],
    gives: [read('{subject} hours')],
  },
  {
    examples: ['Is the engine overheating?'],
    says: ['(is|are) {subject} overheating'],
    gives: [read('{subject} temperature'), call('get_active_alarms', { topic: 'engines' })],
  },
  {
    examples: ['What is the state of charge?'],
    names: ['state of charge'],
    gives: [read('state of charge')],
  },
  {
    examples: ['Have we got enough fuel?'],
    says: ['<is there> enough <fuel> [<left>]'],
    gives: [read('total fuel'), read('cruising range')],
  },
  {
    examples: ['How much fuel and water have we got?'],
    says: ['how much {stores} and {stores:stores2} [<is there>|is|are] [<left>]'],
    gives: [read('{stores}')],
  },
  {
    // An American means petrol by it, and a Briton what she cooks with.
    examples: ['How much gas have we got?'],
    says: ['how (much|many {unit} of) gas [<is there>|is] [<left>] | <is there> enough gas [left]'],
    gives: [read('total fuel'), read('gas')],
  },
  {
    examples: ['What are we revving at?'],
    says: [
      'what (<are we>|(is|are) <engines>) (revving|turning [over]) [at]',
      'are [both] <engines> (in sync|synced|(doing|at|running at|turning) same (revs|rpm))',
    ],
    gives: [read('revolutions')],
  },
  {
    examples: ['How hard is the engine working?'],
    says: [
      `which <engines> is working (harder|hardest)
        | how hard ((is|are) <engines> (working|running)|<are we> (pushing|running) <engines>)`,
    ],
    gives: [read('engine load'), read('revolutions')],
  },
  {
    examples: ['Is there any hot water?'],
    says: [
      '(<any>|<is there> [enough]) hot water [left|<purpose>] | <any> chance of a hot shower',
      'is water (hot|warm) [enough] for a shower [yet] | is water hot [yet]',
    ],
    gives: [read('hot water')],
  },
  {
    examples: ['Is there enough charge to start the engine?'],
    says: [
      '(will|can) (start|starter|engine|cranking) battery (crank|start|turn over) <engines>',
      '<is there> enough [juice|charge|power|battery] to (start|crank) <engines>',
    ],
    gives: [read('starter battery')],
  },
  {
    examples: ['How salty is the water we are making?'],
    says: [
      'how (salty|good|pure) is ([product] water we are making|watermaker water|product water)',
    ],
    gives: [read('watermaker salinity')],
  },
  {
    examples: ['How much fuel is in the port tank?'],
    says: ['how (much|many {unit} of) {content} [is|are|<is there>] [left] in {side} (tank|one)'],
    gives: [read('{side} {content} tank')],
  },
  {
    examples: ['How much gas is left in the bottle?'],
    says: [
      `how much (gas|propane) [is|<is there>] [left] in [gas|propane] (bottle|cylinder)
        | <is there> (enough|plenty of) (cooking gas|propane|lpg) [left]`,
    ],
    gives: [read('gas')],
  },
]
