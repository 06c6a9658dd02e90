/** Words that say nothing and do not break up a phrase: "water [do we have] under". */
export const SKIPPED: ReadonlySet<string> = new Set(
  'the a an our my its her your this that i we she it is are am do does have has been'.split(' '),
)

/** Namespaces and vague nouns, units, and the small words of a question. These say nothing either. */
export const FILLER = `
  navigation, nav, environment, env, environmental, sensor, instrument, instrumentation, design,
  performance, communication, weather, meteo, marine, telemetry, motion, movement, machinery,
  equipment, appliance, electronics, general, misc, spec, dynamics, self, own, vessel, boat, ship,
  yacht, hull, signalk, signal k, sk, nmea, n2k, api, path, victron, venus, cerbo, garmin,
  raymarine, simrad, furuno, airmar, maretron, mastervolt, data, value, reading, readout,
  measurement, measured, info, information, detail, summary, overview, report, figure, stat,
  metric, parameter, raw, calculated, computed, derived, estimated, instant, instantaneous, system,
  device, monitor, gauge, meter, metre, indicator, display, sender, probe, feedback, deflection,
  imu, bank, pack, bus, net, total, overall, cumulative, lifetime, actual, known, live, latest,
  recent, now, right now, currently, present, tonight, moment, here, there, aboard, along, around,
  onboard, board, remaining, remain, available, left, exact, precise, approximate, approx,
  magnitude, intensity, strength, dimension, tracked, selector, lever, counter, station, store,
  wgs 84, detector, safety, pgn, chartplotter, plotter, mfd, ahrs, astronomy, consumable, plumbing,
  drivetrain, renewable, resource, fluid, utility, attribute, property, source, installed,
  terminal, box, away,

  degree, deg, rad, radian, kelvin, feet, ft, fathom, km, nm, nmi, nautical, mph, mps, ms, unit,
  number, num, count, great circle, course great circle, course rhumbline, rhumb line, ppm,

  of, in, on, off, at, to, between, until, for, from, by, with, and, or, over, ovr, under, below,
  beneath, underneath, above, through, thru, into, out, up, down, about, per, as, if, so, us, me,
  you, they, s, re, ve, m, was, be, did, had, got, get, can, could, will, would, should, what,
  whats, how, which, much, many, any, some, all, enough, too, very, still, yet, just, like, please,
  tell, show, give, read, fetch, check, know, need, want, see, say, look, going, doing, making,
  coming, getting, using, sailing, travelling, traveling, ok, okay, good, fine, hard, strong, high,
  low, next, last, roughly, these, those, them, their, each, every, either, not, no, but, than,
  then, also, again, already, only, even, really, quite, more, most, less, were, being, may, might,
  must, shall, why, who, whether, while, since, during, before, after, within, across, against,
  toward, towards, thanks, let, find, query, return, provide, go, come, take, make, nearly, almost,
  bit, little, slightly, rather, till, running out, best, optimum, optimal, ideal, other, opposite, normal, side, on earth, mayday`
