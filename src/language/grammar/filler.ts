/**
 * Words that may stand anywhere and never change what is asked. Templates leave them out.
 * "A" is not among them: "the freezer" is ours, and "a freezer" is anyone's.
 */
export const FILLER: readonly (readonly string[])[] = `
  the, our, my, 's, please, kindly, just, purser, mate, buddy, skipper, dude,
  actually, really, exactly, roughly, approximately, basically, quickly, real quick, again, still,
  now, right now, rn, atm, just now, currently, presently, at the moment, at the minute, at present,
  here, on board, for me, for us, by the way, you know, on earth, the hell, the heck, bloody, damn,
  blooming, flipping, frigging, fucking, the fuck, honestly, literally, precisely, asap,
  right this minute, right this second, as we speak, at this moment, by any chance`
  .trim()
  .split(/,\s+/)
  .map((phrase) => phrase.split(' '))
