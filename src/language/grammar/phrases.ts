/** Pieces of template that several rules share, as `<name>`. */
export const PHRASES: Readonly<Record<string, string>> = {
  // How clauses start, and where one ends and the next begins.
  opening: `<joint> | <greeting> | so | like | ok | right | all right | well | oh | sorry | yeah
    | listen | look | anyway | first | finally | lastly | thanks | thank you | great | good
    | excuse me | checking | (have|take) a look and | quick (question|one|check)
    | one more thing | out of (interest|curiosity) | <cry> | (can|could|would|will) you
    | (tell|remind|show) (me|us) | let (me|us) know | check | do (you|we) know | any idea
    | (i|we) (want|need|would like) to know | [i am|i was] wondering
    | (and|also|oh and) while you are at it | <aside>`,
  // What a skipper says of themselves before asking, and that changes no answer.
  aside: `[i|i have] (woke|woken|got) up | [i am] (awake|back on board|back)
    | (i|we) [have] got back [to boat] | (we are|were|i am)
    (leaving|heading out|off|casting off|setting off) ({departure}|soon|shortly)
    | (i am|we are|were) (going|off|heading) ((to|off to) (bed|sleep)|below|ashore)
    | (i am|we are) turning in | i am (down below|below|at helm|in bunk|in bed|curious)
    | i can not (sleep|see (display|instruments|plotter)) | i am (going|coming) off watch
    | before i forget | before we <leave> | for (log|logbook|log book) | curious
    | can not sleep | i heard (a|an) (beep|alarm|noise) | it is getting (cold|chilly|dark)
    | i am (doing|writing [up]) log | (kids|crew) are asking | i am (cold|hot|freezing)
    | (kids|i|we) (want|fancy) a swim | (we are|were|i am)
    (about to <leave>|thinking of (leaving|heading out) [soon]) | do i need a jacket`,
  greeting:
    "hi | hello | hey | hiya | yo | ahoy | [good] (morning|afternoon|evening) | g'day | howdy",
  cry: `mayday [mayday] [mayday] | pan pan [pan pan] [pan pan] | sos | mob | help help
    | man overboard [man overboard]`,
  joint: 'and | but | also | then | plus | as well as',
  'new question': `what (is|are|was) | how (much|many|far|long|deep|{quality}|is|are)
    | where (is|are) | when (is|do|does|will|did) | (give|tell) me | (can|could) you
    | (is|are) there | (are|have|do|can|will|should) we | should i`,

  // Asking for a thing by name.
  'ask for': `what (is|are) [current|latest|present] | how (is|are)
    | how are we [doing|looking|off|fixed] (for|on|with) | what are we doing for
    | (give|get|show|tell|read) [me|us] [a|an] [quick|current|latest] | read (out|off|me out)
    | remind me of | (i|we) (need|want|would like) [a|an]
    | (can|could|may) (i|we) (have|get|see) [a|an] | let me (have|see) | check [on]
    | [have a|take a] look at | what (do|does) | what | current | latest | quick
    | (what|how) about | what is (status|state|situation|story|latest|reading) (of|on|with|for)
    | (status|state) of | [give me] [an|a] (update|status|report|reading|rundown) on
    | what is (going on|happening) with | where are we (at|on|with|at with|at on)
    | (run|talk|take|walk) me through | (pull|bring) up | call out | list [all]
    | let us (have|see) | what (<have we>|<are we> (showing|reading|seeing|getting)) (for|on)
    | any (news|update|word) on | how (is it|are things) looking (for|on|with)
    | how (good|bad|healthy) (is|are) | tell me about (the|our|my)
    | what is (word|score|deal|go|verdict|damage|number|figure) (on|with|for)
    | how do we stand (for|on|with)`,
  'as it stands': '<reads> [<hereabouts>] | <hereabouts> | (doing|like|looking [like]) outside',
  reads: `doing | like | look[s] [like] | looking [like] | say[s] | saying | read[s] | reading
    | show[s] | showing | telling (us|you|me) | [sitting|running|standing|hovering] at
    | sitting on | holding [up|out] | bearing up | <have we> left | <are we> <showing>
    | on (chart|plotter|display|gauge) | coming along | getting on | going | faring | travelling
    | tracking | blowing at | wise | on both sides | both sides | up to | down to | check
    | status | situation | update | is | are`,
  hereabouts: `out there | (round|around) here | where we are
    | at this (point|moment|second|minute) | this (second|minute) | these days | for now
    | for (log|logbook|log book) | too | as well | then | quick | if you (can|would) | <purpose>`,

  // Ourselves, in either order of words, as "tell me how fast we are going" needs.
  'are we': 'are we | am i | is (she|boat) | we [are] | i am',
  'do we': '(do|does) (we|i|she|boat)',
  'have we': '(have|has) (we|i|she|boat) [got] | <do we> (have|have got) | we (have|have got|got)',
  'is there': '(is|are) there | <have we> | got',
  'did we': '(did|have|has|had) (we|i|she|boat)',
  'will we': '(will|would|do|shall|should|can|could) (we|i) | (are we|am i) going to | we will',
  left: '(left|remaining|available|to spare) [in (tank|tanks)] | in (tank|tanks) | <in all>',
  'in all': `in total | total | altogether | all together | in all | all told | combined
    | overall | [added] together | all up | between (them|two|both) [tanks]
    | [in|across|for] both [tanks|engines] [together|combined]`,

  // What is said of a reading or an instrument.
  ok: `ok | all right | fine | good | all good | ok for now | happy | healthy | well | in order
    | in good shape | sweet | as it should be | behaving [itself|themselves] | holding up`,
  showing: `on | at | doing | making | running [at] | turning | getting | seeing | showing
    | reading | carrying | pulling | holding | sitting (at|on) | looking at | up to | down to
    | registering | clocking`,
  giving: `at | on | doing | running [at] | turning [at] | showing | reading | making | producing
    | giving [us] | generating | (putting|pumping) (out|in) | bringing in | drawing | pulling
    | using | taking | sitting at | holding | have | got`,
  much: 'much | anything | a lot | plenty | lots',
  purpose: `for [a|an] (shower[s]|stove|cooker|cooking|dinner|bbq|barbecue|cuppa|washing up
    |dishes|laundry|wash) | to (shower|cook [with|dinner]|drink|wash up)`,
  working: `working [<ok>|properly] | alive | live | online | reporting | reading | updating
    | coming through | functioning | sending | reliable | giving (a reading|readings|data)
    | (doing|sending) anything | doing its (job|thing)`,
  broken: `dead | broken | offline | stale | stuck | faulty | on blink | (playing|acting) up
    | not (working|reading|updating|reporting|showing)`,
  failed: `(stopped|quit) [working|reading|updating|reporting] | failed | died | packed (up|in)
    | dropped out | conked out | given up | (gone|went) (quiet|dead|blank|silent|offline|down)`,
  somewhat: `too | very | nearly | almost | a (bit|little|touch|tad) | pretty | fairly | quite
    | at all | close to`,

  // Small pieces of a question.
  any: '[<is there>|got] any | (is|are) there | [do|can] you see any',
  'what time': 'when | [at] what time',
  'like this': `at (this|current|present)
    (rate|speed|pace|usage|draw|load|consumption|burn|rpm|revs|burn rate) | like this | as we are
    | as things stand | at rate we are (going|using (it|them))
    | if (we|i) (keep (this up|going [like this]|this (speed|pace) [up])|(hold|maintain) this
    (speed|pace)|carry on [like this]) | if (this|it) keeps up | at (these|current) revs`,

  // Things aboard, where a rule needs the thing itself and not one reading of it.
  fuel: 'fuel | diesel | petrol | gasoline',
  'fresh water': '(fresh|drinking|potable) water | freshwater',
  'on what is left': `(on|with) ([this|remaining] (<fuel>|tank) [<have we>] [left]
    |what (is|<have we>) (left|in (tank|tanks)))`,
  'holding tank': '(holding|black [water]|blackwater|loo|toilet|poo|poop|sewage|head[s]) tank[s]',
  batteries: 'batteries | battery [bank|banks]',
  'house bank': '[house|domestic|service] <batteries> | [house|domestic|service] bank',
  solar: 'solar [panel|panels|array] | panels | pv',
  engines: '[main] (engine[s]|motor[s]|donk[s]) | diesels | iron (sail|genny|topsail)',
  autopilot: 'autopilot | [auto] pilot | autohelm | otto | george',
  anchor: 'anchor | hook | pick',
  'anchor spot': '<anchor> | where we (anchored|(dropped|set|let go) [<anchor>|it])',
  'anchor circle': '[anchor|swing|swinging|alarm|watch] (circle|radius|zone) | anchor limit',
  chain: '[anchor] (chain|rode|cable|scope)',
  ships: `ship[s] | boat[s] | vessel[s] | shipping | traffic | target[s] | contact[s]
    | (ais|other|commercial|big) (ship[s]|boat[s]|vessel[s]|shipping|traffic|target[s]|contact[s])`,
  nearby: `(near|around|close to|close by) [us|me] | nearby | near by | (near|close) enough to
    help [us] | close | about | out there | in (area|range|vicinity|sight|neighbourhood)
    | [showing [up]|popping up] on (ais|plotter|screen) | showing | round [us]`,
  instruments: 'instrument[s] | sensor[s] | electronics | gauge[s] | reading[s]',
  outdoors: `out there | outside | out | up top | topside[s]
    | [out|up] (on (deck|dock)|in cockpit) | up there`,
  alarms: 'alarm[s] | alert[s] | warning[s] | notification[s]',
  trouble: `problem[s] | drama[s] | issue[s] | trouble | fault[s] | danger[s] | concern[s]
    | worries`,
  'to worry about': `to
    (worry about|be worried about|watch [out] for|look out for|keep an eye on|report|be aware of)
    | [that] (i|we) (should|need to|ought to|have to) (worry about|be (worried|concerned) about
    |know [about]|be aware of|watch [out for]|keep an eye on|look out for)`,

  // Where we are bound.
  waypoint: '[next] (waypoint|way point|wpt|mark|buoy) | next (point|turn)',
  destination:
    '[final] destination | end of (route|trip|passage) | finish | last waypoint | {place}',
  arrive: `arrive [there|(at|in) <destination>] | (get|be|make it) (there|in) | make landfall
    | (get|make it) (to|into) <destination> | (reach|be at) <destination> | make
    (port|it|{place}) | (get|be) home | (pull|tie up) in | be (in|tied up) [at] {place} | land`,
  cover: `[motor and] <arrive>
    | (do|go|cover|motor|run|make) [another|last|next|remaining] {length:distance} [more]
    | motor ([all way] (there|home|in|to <destination>)|rest of way|all way|whole way)`,
  'fit under': '(fit|get|go|pass|make it|squeeze) (under|beneath|underneath)',
  leave: 'leave | go | depart | sail | set (sail|off|out) | cast off | head out | get under way',
  'turn in': 'turn in | go to (bed|sleep) | sleep | hit (sack|hay)',
  'what to know': `(anything|what) <to worry about> | is there anything <to worry about>
    | what (do i need to|should i) (know|check) | brief me | fill me in
    | what is (situation|status)`,

  // What a sum is told to assume.
  'at speed': `(at|doing) {speed}
    | if [we|i] (can|could|only) (do|make|hold|average|manage) {speed} | ([what] if|suppose|say)
    (we|i) ((slow|slowed|drop|dropped|throttle|speed|sped) [down|back|up] to|do|did|go|went|make
    |made|average|averaged|hold|keep [up]|maintain|(motor|sail|go|run|cruise) at) {speed}`,
  given: '<assuming> | <like this>',
  assuming: `<at speed> | [and] (with|keeping|leaving|keep|have|allowing|arrive with) [a]
    <reserve> | (at|using|burning|drawing|if we (use|burn|draw)) {rate}`,
  reserve: `{share:reserve} [of <fuel>] ([in] reserve|[to] spare|margin|left)
    | reserve of {share:reserve}`,
  unplugged: `if (shore power (trips|fails|goes [off|out|down]|is (cut|lost|off)|drops [out])
    |we (unplug|unplugged|(lose|lost) (shore power|power))|[shore] power (went|goes) (out|off)
    |shore power (tripped|failed)) | (without|off|with no) shore power | unplugged`,
  fill: 'fill [up] | top (up|off) | refill',

  // Other vessels.
  'a threat': `[going to|likely to|about to] hit us | on a collision course [with us]
    | (coming|heading|headed|getting) (this way|way|at us|towards us|for us|[too] close [to us])
    | closing [in] [on us] | [going to (get|be)] in way | converging [with us] | (going|about) to
    (run us down|run into us|cause (trouble|problems)) | crossing [us|bow|path|track]
    | [going to be] a (threat|danger|risk|problem|worry|concern|hazard|collision risk)
    [to us|for us] | [going to be] an issue | dangerous | going to (come|pass|get) [too] close`,
  casualty: '(man overboard|mob) [beacon] | casualty | beacon | (person|man) in water',
  identity: 'name | call sign | callsign | mmsi [number] | type | length | size | flag',
  'vessel type': `ferry | ferries | tanker[s] | trawler[s] | freighter[s] | tug[s] | yacht[s]
    | sailboat[s] | (pilot|fishing|sailing|motor|cargo|container|cruise|passenger)
    (boat[s]|ship[s]|vessel[s]) | cargo | lifeboat`,
  direction: `[dead|straight|right] (ahead|astern) [of us] | behind [us] | in front [of us]
    | next to us | beside us
    | [off|over|out|fine] (on|off|to) (port|starboard) [bow|beam|quarter|side] | up ahead
    | (on|off) (bow|stern) | to (north|south|east|west) [of us] | (north|south|east|west) of us`,

  // How things change.
  ever: `[at all|ever|at any (point|time|stage)] [{period}|lately|recently|earlier [on]|so far]
    [at all]`,
  'for or against': `(with|against|under|behind) [us]
    | (helping|hindering|hurting|pushing|slowing) [us] [along|down] | in (favour|favor) | fair
    | foul`,
  changing: `rising | falling | dropping | building | easing [off] | dropping off | filling in
    | dying [down|off|away] | increasing | decreasing | freshening | climbing | steady
    | holding steady | stable | changing | trending [up|down] | (going|picking|getting|coming) up
    | (going|coming) down | up | down | getting (stronger|lighter|higher|lower|worse|weaker) | on
    (rise|way (up|down)) | creeping (up|down) | (calming|settling|slowing) down | backing off
    | letting up | strengthening | weakening | moderating | fading | plummeting | tumbling`,
  changed: `change | changed | rise | risen | fall | fallen | drop | dropped | increase
    | increased | decrease | decreased | ease | eased | build | built
    | (go|gone|pick|picked|come|get|got|crept) (up|down)
    | (die|died|calmed|settled) (down|off|away) | (eased|dropped|backed) off | filled in
    | freshened | climbed | moved | (been|stayed|held) steady`,
  'wind from': `on (nose|beam|quarter) | behind [us] | astern | ahead [of us] | in front [of us]
    | against us | with us | on (port|starboard) [side]`,
  shifted: `shift | shifted | shifting | back | backed | backing | veer | veered | veering
      | changed direction | (go|gone|come|swung) (round|around)`,
  'tide runs':
    'coming in | going out | rising | falling | ebbing | flooding | in | out | making | dropping',
  'it got': '<we saw> | it (got|has been) | we (went|have gone|have been)',
  readings: '{reading} [and {reading:reading2}]',
  extremes: '{extreme} [and {extreme:extreme2}]',
  'we saw': '[that] (we|i) [have] (saw|seen|had|got|did|done|hit|made|recorded) | recorded | seen',
  made: `make | made | produce | produced | generate | generated | get | got | give | given
    | put | harvest | harvested | bring | brought | yield`,
  used: `use | used [up] | burn | burned | burnt | consume | consumed
    | (go|gone|get|got|chew|chewed|burn|burned) through | draw | drawn`,
  ran: `run | been (running|on) | (come|go|gone|kick|kicked|switch|switched|turn|turned) (on|in)
    | cycle | cycled | start | started | running | cycling | (go|gone) off | [been]
    (going|cycling|(coming|kicking|going|cutting) (on|in|off)) | (cut|fire|fired) (in|up)`,
  difference: '[what is|how (big|much) is] difference between',
  against: 'with | to | against | versus | compared (to|with)',
  'more or less': '(more|less|better|worse|higher|lower) [or (more|less|worse|lower)]',

  // Orders.
  'wake me': `{via} | (wake|get) (me|us) up
    | (wake|alert|warn|tell|notify|call|ping|buzz|nudge|rouse|shake|alarm) (me|us) | let (me|us)
    know | give (me|us) a (shout|heads up|nudge|yell|buzz|call|ping|poke|holler|warning|shake)
    | (shout|yell|holler|beep) [at me|out] | sing out | (sound|raise) [an] alarm
    | make (a|some) noise | i want (to be (woken|told|warned)|(a|an) (alarm|alert|warning))`,
  if: 'if | when | whenever | as soon as | once | (moment|minute) | any time | in case',
  'set alarm': `(set|add|create|put) [up|me] (a|an) (alarm|alert|watch|warning)
    [to (go off|sound)]`,
  cancel: 'cancel | delete | remove | clear | stop | forget [about] | scrap | get rid of',

  'and for': '(what|how) about | same for | [no] i (mean|meant) | what if',
}
