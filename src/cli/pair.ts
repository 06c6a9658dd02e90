import type { Command } from 'commander'

export function addPairCommand(program: Command): Command {
  return program
}
