import type { Command } from 'commander'

export function addBridgeCommand(program: Command): Command {
  return program
}
