export { amountOf, unitFor, type Amount, type Use } from './amount.ts'
export { figuresIn, isAmong, readFigure, type SaidFigure } from './read.ts'
export { unitsNamed } from './unit-names.ts'
