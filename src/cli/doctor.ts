import type { Command } from 'commander'

export function addDoctorCommand(program: Command): Command {
  return program
}
