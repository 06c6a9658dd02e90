// The prose of docs/tools.md. The rest of that page comes from the tools' declarations.

export const INTRODUCTION = `
Every result is one JSON object of at most 4,000 bytes, with null for what it lacks. \`status\` says
what kind of answer it is. \`display\` says the same in plain sentences, in the caller's Signal K
units, for a model to repeat. A field whose name ends in a unit is in that unit; other figures are SI.

A missing, null or stale reading is an answer. Only a real fault gives \`status: "error"\`, with an
\`error_class\` and a \`display\` that says what to do next. A stale or implausible reading never
enters a derived figure, and Signal K's access-control lists apply to every tool.

A long list ends with a \`search_id\` and a \`cursor\`, which \`get_next_page\` continues.
`

/** For each tool, the call that makes its example, and what its declaration does not say. */
export const NOTES = {
  read_sensor: {
    example: { path: 'navigation.speedOverGround' },
    text: `
| \`status\` | Meaning |
| --- | --- |
| \`ok\` | \`value\` is current, in the SI unit that \`unit\` names. |
| \`stale\` | The path has gone quiet. \`last_value\` and \`age_s\` say what it read and when, if known. |
| \`no_value\` | The sensor reports null, or something unusable. |
| \`absent\` | The boat does not publish the path. \`suggestions\` holds the nearest that it does. |
| \`group\` | The path is a branch, or the words fit several readings. \`suggestions\` lists them. |

\`unit\`, such as "feet" or "litres", changes \`display\`. A tank's level in litres is its contents.`,
  },
  vessel_status: {
    text: `
Each figure is current or null. \`cog_deg\` and \`twd_deg\` are true, and \`awa_deg\` is negative to
port. \`depth\` is from the keel if that is known, else the surface, else the transducer. \`quiet\`
names paths that have gone stale.

To stay within 1,500 bytes the sentence is shortened, then names and lists, and \`omitted\` counts what
the lists lost. The worst [danger](dangers.md) of each kind and the worst alarm are always kept, even
if their text alone passes that size.`,
  },
  depth_state: {
    text: `
A depth with no current reading of its own is worked out where possible, and named in \`derived\`:

| Depth | From |
| --- | --- |
| Below keel | Depth below transducer, less \`transducerToKeel\` |
| Below keel | Depth below surface, less the maximum \`design.draft\` |
| Below surface | Depth below transducer, plus \`surfaceToTransducer\` |

The sign of an offset is ignored, because instruments disagree about it. An offset under 1 cm
counts as unset: nothing is derived from it, and a keel depth that rests on it carries a warning.`,
  },
  battery_state: {
    example: { bank: 'house' },
    text: `
\`bank\` is a bank's id or the owner's name for it, in any spelling. An unknown bank gives
\`absent\`, no figures, and the ids in \`choices\`. Each field has its own freshness. \`current\` is
positive while charging. Hours and energy are the [derived readings](derived.md) of the bank.`,
  },
  get_active_alarms: {
    text: `
[Dangers](dangers.md) come first. The order of alarms is \`emergency\`, \`alarm\`, any state that Signal K
does not define, \`warn\`, \`alert\`. \`count\` is of alarms only. \`checks\` has the outcome of
each check of [the round](dangers.md#the-round): \`fine\`, \`concern\`, \`not_seen\` or \`not_fitted\`.
With \`topic\`, \`display\` holds the dangers and that one check, with its figures.`,
  },
  get_route: {
    text: `
The route comes from Signal K's Course API. Range, true bearing and cross-track error are worked
out from the current position along the great circle, on WGS 84. \`cross_track_m\` is positive to
starboard of the track. \`eta\` is for the next point, at the speed now made good towards it, and is
null while the boat is not closing. \`destination\` is the end of the route, with the later legs at
the speed over ground. It is null where that end is unknown, as when a plotter sends only its next
waypoint. Such a waypoint is given even if the Course API knows nothing of it. With \`want: next\`,
\`display\` also has the course and length of the leg after that point.

\`absent\` means that nothing is set, \`no_position\` that the boat's own position is not current, and
\`no_value\` that the next point has no usable position.`,
  },
  anchor_state: {
    text: `
\`verdict\` is \`not_set\`, \`inside\`, \`outside\` or \`unknown\`. It is never \`inside\` without a current
position. Both depths are from the reference in \`depth_below\`. \`absent\` means that the boat
publishes nothing about an anchor.`,
  },
  get_outlook: {
    text: `
Times are the next of each kind, in UTC; \`display\` has them in local time. \`forecast\` holds the
first step of the next two days and the worst ones, and \`warnings\` the worst three. Each has its own
status: \`no_provider\`, \`no_position\`, \`hidden\`, \`no_value\` (it has run out), or \`unavailable\`
when the provider fails, which is no error.`,
  },
  get_nearby_vessels: {
    text: `
| Field | Meaning |
| --- | --- |
| \`range_nm\`, \`bearing_deg\` | To her last reported position; the bearing is true. |
| \`cpa_nm\`, \`tcpa_min\` | The closest approach from now on, if both hold course and speed. A vessel that is not closing has a \`tcpa_min\` of 0. Both are null if either vessel's motion is not current. |
| \`age_s\` | Since her position arrived. Null if it was already old when Purser started. |
| \`lost\` | No position for 3 minutes, or 5 if she was making under 3 knots. She stays listed until Signal K drops her. |
| \`unlocated\` | How many vessels have given no position. \`start_search\` finds them. |

\`display\` opens with the [dangers](dangers.md), at any range, and names the closest pass of the next hour
and the nearest vessel. Marks, shore stations and aircraft are spoken of, but not listed.

\`vessel\` picks [one vessel](dangers.md#one-vessel), or lists those that fit, and their items also have
\`callsign\`, \`type\`, \`length_m\`, \`destination\` and \`passing\`. \`want\` chooses what is said first.

\`absent\` means that no vessel fits, or that Signal K holds no AIS reports, so traffic is unknown. With \`no_position\`, every
located vessel is listed without a range.`,
  },
  get_local_time: {
    text: `
The zone is looked up offline from the current position; on the open sea it is the nautical zone.
Near a border it may be the neighbour's.

\`clock_in_doubt\` is true if the computer's clock and \`navigation.datetime\` differ by over a minute,
or the date is before 2025. Where they differ, satellite time is used, unless it is the one that is
before 2025, as after a GPS week rollover.`,
  },
  get_events: {
    text: `
\`display\` is a watch handover, the worst first, and names any time that Purser did not see. \`events\`
are newest first, and [history.md](history.md#events) explains them. \`status\` is \`off\` when the
history is turned off.`,
  },
  get_history: {
    example: { path: 'environment.outside.pressure', minutes: 180 },
    text: `
The figures come from [Purser's own record](history.md), and where that is short, from Signal K's
history providers, for up to 366 days. They are in the SI unit that \`unit\` names. \`trend\` is the
latest one, from \`trend_since\`, and may run against \`change\`, which is from first to last.
\`coverage\` is the share of the time that was seen. \`amount\` is a counter's rise, the seconds that a
switch was on in its \`runs\`, or the metres along a \`track\`. With a time in \`at\`, \`value\` is that
minute's; a date gives that whole day.

\`period\` is a [period in words](history.md#periods), and wins over \`minutes\` and \`hours\`. \`want\` picks the
figure that is said first. With no period, a \`total\` or \`count\` is of today, and the \`highest\`,
\`lowest\` or \`average\` of the last 24 hours. A [total](history.md#totals) is in \`amount\`. \`unit\`, such
as "feet", changes the words alone.

Angles are averaged as angles. \`min\` to \`max\` is then a clockwise arc, so \`min\` is the larger
number across north, and \`rising\` means clockwise. Angles that point every way have no mean.

| \`status\` | Meaning |
| --- | --- |
| \`no_value\` | Nothing was recorded in that time, or the reading has no figures. |
| \`absent\`, \`group\` | The path is not one reading. \`display\` names paths to try. |
| \`no_provider\` | Purser does not record it, and Signal K has no history provider. |
| \`unavailable\` | The provider failed, hung or answered nonsense. It has its own breaker, and this is not an error, so other tools carry on. |`,
  },
  get_subtree: { example: { path: 'environment.wind' } },
  list_paths: {
    example: { prefix: 'tanks.fuel.0' },
    text: `
The prefix \`gear\` gives no paths. Its \`display\` names the boat's instruments and devices.`,
  },
  start_search: {
    example: { keyword: 'battery voltage', page_size: 2 },
    text: `
An item matches if it has every word of \`keyword\`; \`*\` matches all.

| \`scope\` | Searches |
| --- | --- |
| \`paths\` (default) | The boat's paths and their names. |
| \`vessels\` | Names, MMSIs, call signs and ship types, at any range, nearest first. Items have the fields of \`get_nearby_vessels\`, with \`callsign\`, \`type\`, \`length_m\`, \`destination\` and \`passing\`. |
| \`receipts\` | The caller's own past calls. |
| \`places\` | Saved waypoints, routes and notes, nearest first. A route's range is to its start. |`,
  },
  get_next_page: {
    text: `
A \`search_id\` is a snapshot that belongs to its caller and lasts an hour. One that is unknown,
expired or someone else's gives \`expired\`.`,
  },
  set_watch: {
    example: { when: 'above', subject: 'wind', level: '25 knots' },
    text: `
Only the plugin has the tools for [watches and notes](watches.md), and a relay passes them on. This
one, \`cancel_watch\` and \`add_note\` need Signal K's read/write level, are listed only to a caller
who has it, and are never retried.

| \`status\` | Meaning |
| --- | --- |
| \`set\` | It is on the disk and is being kept. \`ids\` has its number. |
| \`proposed\` | A \`dry_run\`. \`confirm\` holds the arguments that do it, and \`order\` the words for Ask. |
| \`refused\` | Nothing was done. \`reason\` and \`display\` say why. |`,
  },
  compare: {
    example: { subject: 'speed over ground', test: 'above', to: '5 knots' },
    text: `
See [decisions](decisions.md). \`verdict\` is null where a yes or a no could mislead. \`value\` is the
subject's figure, or for \`difference\` between two readings the gap, in the SI unit that \`unit\` names.
\`unrecognised\` means that an argument was not wholly understood, and \`ambiguous\` that it fits
several things.`,
  },
  work_out: {
    example: { sum: 'passage_time', distance: '30 miles', speed: '5 knots' },
    text: `
[Decisions](decisions.md) says what each sum takes and assumes. An input that the sum has no use for
is refused. \`value\` is the amount needed, the time, the length or the depth that it finds, in the
SI unit that \`unit\` names.`,
  },
  get_briefing: {
    example: { kind: 'now' },
    text: `
Each [briefing](decisions.md#briefings) is also an MCP prompt. Only \`handover\` and \`review\` take a
\`period\`; one that cannot be placed gives \`no_period\`.`,
  },
  list_watches: {
    text: `
Those that are sounding come first. \`count\` includes any that found no room in \`watches\`, and
\`display\` gives their numbers.`,
  },
  cancel_watch: {
    example: { watch: 'wind' },
    text: `
Words that fit several watches cancel none, unless they include "all". Without \`watch\`, it takes the
one that is sounding, or else the only one. The results are as for \`set_watch\`.`,
  },
  add_note: {
    example: { text: 'Changed the oil and the filter' },
    text: `
A note holds at most 800 bytes. The results are as for \`set_watch\`.`,
  },
  find_notes: {
    example: { words: 'change the oil' },
    text: `
A note is found if it has every one of \`words\` in some form, small words aside. \`notes\` holds the
latest ten at most, each with its latest \`correction\`, and \`count\` counts them all.`,
  },
  set_value: {
    example: { path: 'electrical.switches.anchorLight.state', value: 'on' },
    text: `
It and \`check_action\` are listed only by the plugin, once the owner has [allowed a write](writes.md).
The description then ends with the paths and values that this caller may set.`,
  },
  check_action: {},
}
