// What may lead up to a clause or trail after it, and asks nothing itself.
import { parseTemplate } from './template.ts'

const TAKES_BACK = `(no|oh no|oops) (sorry|wait|actually|hang on) | sorry no | (wait|actually) no
  | (scratch|no make) that | or rather | [no|sorry] i (mean|meant)`

const EXCLAIMS = `[oh] (god|gosh|dear|christ|crikey|blimey|jeez|wow|whoa|ugh|brr|brrr|argh|shit|oops
  |ah) | hang on | wait | (right|ok|all right) then | oi | quick | cool | morning (all|everyone)`

const EXCUSES = `[a] (silly|stupid|daft|dumb|random) question | [a] [quick] sanity check
  | sorry to (bother|disturb|pester) you | (double checking|to be (sure|safe)|to confirm)
  | (i|i have) (forget|forgot|forgotten) | (i|we) (should|ought to) know this`

const PASSES_ON = `(wife|husband|partner|kids|crew|captain|guests|everyone|mum|dad|harbour master
  |marina|coastguard) ((want|wants|need|needs) to know|[is|are] asking)`

const ONE = `[<opening>|${TAKES_BACK}|${EXCLAIMS}|${EXCUSES}|${PASSES_ON}]`

export const LEAD_IN = parseTemplate(ONE)
export const CORRECTION = parseTemplate(TAKES_BACK)
export const TAG =
  parseTemplate(`[or (what|not|something|anything|is it me|am i imagining (it|things))
  |(would|will|could|can) you|[do] you (think|reckon|know)|if you (can|would|do not mind)|any idea
  |as well|anyway|quick|thanks|out of (interest|curiosity)]`)
