/**
 * Slots whose values are listed: each value, with a template for the ways to say it. A value may
 * hold the slots of its template, and `{said}` for the words that matched.
 */
export const LISTS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  // Things aboard, and their readings.

  /** A thing aboard, or the one that was last spoken of. */
  thing: { '{subject}': '{subject}', '{it}': '{it}' },
  /** One measurement, as the past, a comparison or a watch needs it. */
  reading: {
    'wind speed': `wind | winds | breeze | gust[s] | wind gust[s] | wind strength | puff[s]
      | squall`,
    'true wind speed': 'true wind',
    'apparent wind speed': 'apparent wind',
    barometer: '[air|barometric|atmospheric] pressure | glass',
    battery: '<batteries> | bank',
    'battery charge': '<batteries> (level|levels) | charge',
    'house battery': '(house|domestic|service) (<batteries>|bank)',
    'fresh water': 'water [tank|tanks]',
    'distance to next point': 'distance to <waypoint>',
    '{thing}': '{thing}',
  },
  /** The quantity that "how hot" or "too low" speaks of. */
  quality: {
    temperature: 'hot | warm | cold | cool | chilly | frozen | freezing',
    humidity: 'humid | damp | muggy',
    salinity: 'salty',
    level: 'full | empty',
    speed: 'fast | strong | hard',
  },
  /** The quantity that "how many volts" speaks of. */
  counted: {
    voltage: 'volts | voltage',
    current: 'amps | amperes | current',
    power: 'watts | kilowatts | power',
    revolutions: 'revs | rpm | rpms | revolutions',
    temperature: 'temperature | temp',
    pressure: 'pressure',
    level: 'level',
    load: 'load | tension | strain',
    charge: 'charge',
  },
  /** What is kept cold stands for where it is kept. */
  chilled: {
    fridge: 'beer[s] | milk | drinks | (food|everything|stuff|things|meat) in fridge',
    freezer: 'ice [cream] | (food|everything|stuff|things|meat) in freezer',
  },
  light: {
    '{said}': '(anchor|riding|nav|navigation|steaming|deck) light[s]',
  },
  side: {
    port: 'port',
    starboard: 'starboard',
    house: 'house | domestic | service',
    starter: 'start | starter | starting | cranking',
    forward: 'forward | fwd | bow | front',
    aft: 'aft | stern | rear',
    main: 'main',
    inside: 'inside',
    outside: 'outside',
    fridge: 'fridge',
    freezer: 'freezer',
  },
  /** Which of several like things, or which way of measuring one. */
  which: {
    '{side}': '{side}',
    '{said}': 'true | apparent | magnetic | over ground | through water',
  },
  /** What is asked of a device that was just named. */
  part: {
    '{said}': `[oil|coolant|exhaust] (temp[s]|temperature[s]|pressure[s]) | rpm | revs | hours
      | voltage | volts | current | amps | state of charge | direction | angle`,
  },
  'warm thing': {
    outside: 'air | outside | out',
    sea: 'sea | water',
    '{said}': 'cabin | inside | fridge | freezer | oil | coolant',
  },
  content: { fuel: '<fuel>', 'fresh water': '<fresh water> | water' },
  stores: {
    'total fuel': '<fuel>',
    'total fresh water': '<fresh water> | water',
    'battery charge': 'battery | power | charge',
  },
  tank: {
    fuel: '<fuel> [tank|tanks]',
    'fresh water': 'water [tank|tanks]',
    '{subject}': '{subject}',
  },
  /** What runs down, and can be asked to last or to reach. */
  supply: {
    '{stock}': '{stock}',
    fuel: '<fuel> [tank|tanks]',
    'fresh water': '(<fresh water>|water) [tank|tanks]',
    battery: '<house bank> | [battery] (charge|power) | juice',
    gas: '[cooking] gas | propane | lpg',
  },
  /** What fills up. */
  filling: {
    'holding tank': '<holding tank>',
    'grey water': '(grey|gray) [water] tank',
    'fresh water': '[fresh] water tank[s]',
  },
  drive: { fuel: '<fuel>', battery: '<house bank> | [battery] (charge|power) | juice' },
  consumed: {
    fuel: '<fuel>',
    'fresh water': '<fresh water> | water',
    'energy used': 'power | energy | electricity | battery | juice',
    gas: '[cooking] gas | propane | lpg',
  },
  tallied: {
    solar: '<solar> [yield|production|harvest|output|power|energy]',
    '{consumed}': '{consumed} [use|usage|consumption|used|burn]',
    'distance run': 'distance [run|sailed] | miles | run | mileage',
    '{reading}': '{reading}',
  },

  // The checks of the round, and the readings that they judge.

  check: {
    position: 'gps | position',
    depth: 'depth',
    traffic: 'ais | traffic | collision | cpa',
    anchor: '<anchor>',
    bilge: 'bilge[s] | fire | smoke',
    engines: '<engines>',
    power: '<batteries> | power | electrics | electrical',
    tanks: 'tank[s] | <fuel>',
  },
  'engine reading': {
    '{said}': `[port|starboard] (<engines> (temperature|temp|temps|temperatures)
        |[engine] (oil|coolant|exhaust) (pressure|temperature|temp))`,
  },
  'battery reading': {
    '{said}': '[{side}] (<batteries> (voltage|volts|charge|level)|voltage)',
  },

  // The past: which figure of a period is wanted, and of what.

  /** A period, in words that the reader of times knows. */
  period: {
    '{over}': '[at (any|some) (point|time)] {over}',
    'while I was asleep': `(while|when) (i was|we were)
      (down [below]|below|off [watch]|in (bed|bunk)|out|kipping|napping|resting|snoozing)`,
    'last night': 'all night [long] | through night',
    'the last {span}': '(in|over) {span}',
    today: 'so far today | today so far | all day',
  },
  extreme: {
    highest: `max | maximum | highest | peak | top | biggest | strongest | most | greatest
      | hardest`,
    lowest: 'min | minimum | lowest | least | lightest',
    average: 'average | mean | avg',
  },
  'how far': { highest: 'high | strong', lowest: 'low' },
  'how warm': { highest: 'hot | warm', lowest: 'cold | cool' },
  'how deep': { highest: 'deep', lowest: 'shallow' },
  warmest: {
    highest: 'hottest | hotter | warmest | warmer',
    lowest: 'coldest | colder | coolest | cooler',
  },
  deepest: { highest: 'deepest', lowest: 'shallowest' },
  peaked: {
    highest: '(peak|peaked|top out|max out) at | (get|got|go) up to',
    lowest: '(drop|dropped|fall|fallen|get down|go down) to',
  },
  peak: { highest: 'peak', lowest: 'bottom out' },
  gust: { 'wind speed': 'gust | wind [speed]' },
  blow: {
    'wind speed': 'it (blow|gust)',
  },
  'warm place': { outside: 'it [outside|out]', '{subject}': '{subject}' },
  measured: {
    'wind speed': 'windy',
    depth: 'deep',
    speed: 'fast',
    'outside temperature': 'cold | warm | hot',
  },
  trending: {
    depth: 'getting (shallow|shallower|deeper) | shoaling | shelving',
    speed: 'slowing [down] | speeding up',
    'wind speed': `getting (windier|calmer|breezier) | blowing (harder|up) | calming down
      | easing [off]`,
    'outside temperature': 'getting (colder|warmer) (outside|out)',
  },
  'last time': {
    engine: `when (<did we> last ((run|use|start) <engines>|motor)|(did|was|were) <engines> last
      (run|start|started|on|running)) | (when was last time|how long [is it|has it been] since)
      (we [last] (ran|used|started) <engines>|<engines> [last] (ran|was (on|run|running)))`,
    pump: `<what time> did [bilge] pump[s] (last (<ran>|go [off])|<ran> last)
      | when was last time [bilge] pump (ran|came on)`,
    alarms: '(when|what) was last <alarms>',
  },

  // Comparisons.

  test: {
    above: `above | over | more than | greater than | higher than | stronger than | faster than
      | deeper than | fuller than | past | beyond | in excess of | at least | >`,
    below: 'below | under | less than | lower than | slower than | shallower than | beneath | <',
  },
  crossed: {
    '{test}': '[go|gone|get|got|been|run|stay|stayed|keep|kept|remained] [up|down] {test}',
    above: `(rise|risen|climb|climbed|gust|gusted) (above|over|past) | exceed | exceeded | top
      | topped`,
    below: '(drop|dropped|fall|fallen|dip|dipped) (below|under)',
  },
  most: {
    highest: 'most | more | highest | higher | fullest | fuller | (most|more) charged',
    lowest: 'least | less | lowest | lower | emptiest | emptier | flattest | weakest',
  },
  warmer: { above: 'hotter | warmer', below: 'colder | cooler' },
  'more of': { 'wind speed': 'windier | blowing (harder|more|less)', depth: 'deeper | shallower' },

  // Tides, the sun and times to come.

  tide: {
    low: '[next] low [water|tide] | lw | bottom of tide | dead low',
    high: '[next] high [water|tide] | hw | top of tide',
  },
  'bare tide': {
    low_water: '[at] [next] low [water|tide]',
    high_water: '[at] [next] high [water|tide]',
  },
  event: {
    high_water: 'high (water|tide) | hw | top of tide',
    low_water: 'low (water|tide) | lw | bottom of tide',
    sunrise: 'sunrise | sun rise | sunup',
    sunset: 'sunset | sun set | sundown',
    dawn: 'dawn | daybreak | first light',
    dusk: 'dusk | nightfall | dark | last light',
  },
  happening: {
    low_water: 'tide ([at its] lowest|[right|fully] out)',
    high_water: 'tide ([at its] highest|[right|fully] in)',
    sunrise: 'sun [going to] (rise|rises|rising|(come|comes|coming|be) up|up)',
    sunset: `sun [going to] (set|sets|go down|goes down|going down|setting|down)
      | we lose (daylight|light|sun) | (daylight|light) (go|run out|fade)`,
    dawn: `it [get|gets|getting|be|is|start (getting|to get)|going to (get|be)] light
      [enough to see]`,
    dusk: 'it [get|gets|getting|go|be|is|start (getting|to get)|going to (get|be)] dark',
  },
  deadline: {
    '{clock}': '{clock}',
    dark: `(before|by) (dark|nightfall|it (gets|is) dark) | in [day] light | in daylight
      | while it is light | before we lose (light|daylight)`,
    daylight: '(before|by) (daylight|first light|it gets light)',
    sunset: '(before|by|for) (sunset|sundown) | before sun (sets|goes down)',
    'high water': '(before|by|for) high (water|tide)',
    'low water': '(before|by|for) low (water|tide)',
  },
  lasting: {
    morning: `[through|for|all] night | overnight | tonight
      | (until|to|through to) [tomorrow] morning`,
    '{span}': '[for] [another|next] {span} [more]',
    '7 days': '[for] [another] week',
    '1 day': '[for] another day',
    '1 hour': '[for] another hour',
    '{clock}': '{until:clock}',
  },
  'come morning': {
    morning: '(in|by|come|tomorrow) morning | when (i|we) (wake|get) up',
    '{clock}': '{clock}',
  },
  night: { morning: 'tonight | overnight | [for] night' },

  // Other vessels.

  vessel: { '{her}': '{her}', '{described}': '{described}', '{name}': '[mmsi|that] {name}' },
  /** Another vessel, by what can be seen of her. */
  described: {
    nearest: '(nearest|closest) (<ships>|one)',
    '{said}': `[that|this|nearest|closest] [big] <vessel type> [<direction>] | (that|other) [big]
      (ship|boat|vessel|target) | [that|those] [big] (ship|boat|vessel|target|one) <direction>`,
    '{bearing}': '[that|those] (light[s]|[big|little|small] (ship|boat|thing)) {bearing}',
  },
  bearing: {
    '{said}': '<direction>',
    'to starboard': '[off|over|out] (on|to) right [hand side|side]',
    'to port': '[off|over|out] (on|to) left [hand side|side]',
  },

  // Watches and notes.

  crosses: {
    '{test}': '(goes|go|get[s]|run[s]|read[s]|show[s]) [any] {test}',
    above: `(rise[s]|climb[s]|build[s]|(pick[s]|goes|go|get[s]|comes|creeps|pipes) up|gust[s]
      |increases|creeps) (above|over|past|beyond|to [over|more than]) | exceeds | exceed | tops`,
    below: `(drop[s]|fall[s]|dip[s]|sinks|(get[s]|goes|go|runs|comes|is) down|shoals|eases|dies)
      (below|under|beneath|to [below|under|less than])`,
  },
  switches: {
    on: `(comes|come|turns|switches|goes|kicks|is switched|is turned) (on|in) | runs
      | starts [running|up] | cycles | (cuts|fires) (in|up)`,
    off: `(goes|turns|switches|cuts|drops|shuts) (off|out|down) | stops [running] | trips
      | disconnects | disengages | is (lost|cut)`,
  },
  emergency: { distress: 'distress call | mayday', 'man overboard': 'man overboard | mob' },
  via: {
    text: '(text|sms|message) (me|us) | send me a (text|message)',
    email: 'email (me|us) | send me an email',
    phone: '(phone|ring) (me|us)',
  },
  watch: {
    all: 'all [of] (watches|reminders and watches|watches and reminders) | watches',
    reminder: '[that] (reminder|timer)',
    '': '[that|this] (watch|alert)',
    test: 'watch test | test [watch|alarm]',
    '{said}': 'all [of] (reminders|timers) | {alarm time} (reminder|alarm)',
    '{numbers}': '(watch|watches|reminder) [number] {numbers}',
    '{subject}': '{subject} (watch|alert|alarm) | (watch|alert) (on|for) {subject}',
  },
  numbers: { '{number}': '{number}', '{number}, {rest}': '{number} [and] {numbers:rest}' },
  chore: {
    '{said}': `(change|changed|service|serviced|replace|replaced|clean|cleaned|fill|filled|check
      |checked|top|topped|grease|greased|inspect|inspected) {keywords} | refuel | refuelled
      | fill up | filled up | haul out | pump out`,
  },
}
