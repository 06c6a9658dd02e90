import type { Command } from 'commander'

export function addAskCommand(program: Command): Command {
  return program
}
