// Parsers for flags that take a number. `Number` alone would take a blank for 0, and 0x10 for 16.
import { InvalidArgumentError } from 'commander'

function parserOf(form: RegExp, noun: string) {
  return (least: number, most = Number.MAX_SAFE_INTEGER) =>
    (text: string): number => {
      const number = form.test(text.trim()) ? Number(text) : NaN
      if (number >= least && number <= most) return number
      const range = most < Number.MAX_SAFE_INTEGER ? ` from ${least} to ${most}` : ''
      throw new InvalidArgumentError(`Give ${noun}${range}.`)
    }
}

const DECIMAL = /^\d*\.?\d+$/

export const anyNumber = parserOf(DECIMAL, 'a number')
export const seconds = parserOf(DECIMAL, 'a number of seconds')
export const wholeNumber = parserOf(/^\d+$/, 'a whole number')
