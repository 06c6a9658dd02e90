import { call, read, type Rule } from '../rule.ts'

export const RULES: readonly Rule[] = [
  {
    examples: ['How deep is it?'],
    says: ['how deep is it'],
    names: ['depth'],
    gives: [call('depth_state')],
  },
  {
    examples: ['Any alarms?'],
    says: ['[are there] any alarms', 'is (anything wrong|all well|everything ok)'],
    gives: [call('get_active_alarms')],
  },
  { examples: ['What is our position?'], names: ['{subject}'], gives: [read('{subject}')] },
  { examples: [], says: ['in {unit}'], gives: { amends: { unit: '{unit}' } } },
  { examples: [], says: ['help|what can you do'], gives: 'help' },
  { examples: [], says: ['thanks|thank you|hello'], gives: 'courtesy' },
  { examples: [], says: ['yes|ja|oui'], gives: 'yes' },
  { examples: [], says: ['no|nein|non'], gives: 'no' },
]
