/** Words that say nothing and do not break up a phrase: "water [do we have] under". */
export const SKIPPED: ReadonlySet<string> = new Set(
  'the a an our my its her your this that i we she it is are am do does have has been'.split(' '),
)

/**
 * These name no reading, so the search passes them over. But each makes a question into one that no
 * reading answers, as in "what should the freezer be".
 */
export const QUALIFIERS: ReadonlySet<string> = new Set(
  `should, would, must, shall, may, might, if, whether, why, who, not, no, but, than, more, most,
  less, enough, too, best, optimum, optimal, ideal, normal, other, opposite, until, till, since,
  during, before, after, within, between, did, had, need, ok, okay, good, fine, mayday`.split(
    /,\s+/,
  ),
)

/** Namespaces and vague nouns, units, and the small words of a question. These say nothing either. */
export const FILLER = `
  navigation, nav, environment, env, environmental, sensor, instrument, instrumentation, design,
  performance, communication, weather, meteo, marine, telemetry, motion, movement, machinery,
  equipment, appliance, electronics, general, misc, spec, dynamics, self, own, vessel, boat, ship,
  yacht, hull, signalk, signal k, sk, nmea, n2k, api, path, victron, venus, cerbo, garmin,
  raymarine, simrad, furuno, airmar, maretron, mastervolt, data, value, reading, readout,
  measurement, measured, info, information, detail, summary, overview, report, figure, stat,
  metric, parameter, raw, calculated, computed, derived, estimated, instant, instantaneous,
  system, device, monitor, gauge, meter, metre, indicator, display, sender, probe, feedback,
  deflection, imu, bank, pack, bus, net, total, overall, actual, known, live, latest, recent, now,
  right now, currently, present, tonight, moment, here, there, aboard, along, around, onboard,
  board, remaining, remain, available, left, exact, precise, approximate, approx, magnitude,
  intensity, strength, dimension, tracked, selector, lever, counter, station, store, wgs 84,
  detector, pgn, chartplotter, plotter, mfd, ahrs, astronomy, sunlight time, consumable, plumbing, drivetrain,
  renewable, resource, fluid, utility, attribute, property, source, installed, terminal, box, away, lifetime, cumulative, safety,

  degree, deg, rad, radian, kelvin, feet, ft, fathom, km, nm, nmi, nautical, mph, mps, ms, unit,
  number, num, count, great circle, course great circle, course rhumbline, rhumb line, ppm,

  of, in, on, off, at, to, for, from, by, with, and, or, over, ovr, under, below, beneath,
  underneath, above, through, thru, into, out, up, down, about, per, as, so, us, me, you, they, s,
  re, ve, m, was, be, got, get, can, could, will, what, whats, how, which, much, many, any, some,
  all, very, still, yet, just, like, please, tell, show, give, read, fetch, check, know, want,
  see, say, look, going, doing, making, coming, getting, using, sailing, travelling, traveling,
  hard, strong, high, low, next, last, roughly, these, those, them, their, each, every, either,
  then, also, again, already, only, even, really, quite, were, being, while, across, against,
  toward, towards, thanks, let, find, query, return, provide, go, come, take, make, nearly,
  almost, bit, little, slightly, rather, running out, side, on earth,

  ${[...QUALIFIERS].join(', ')}`
