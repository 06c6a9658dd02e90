import { concern, fine, notFitted, notSeen, type Check } from '../check.ts'

export const anchor: Check = {
  topic: 'anchor',
  label: 'the anchor',
  alarms: /\.anchor\b/,
  whenFine: 'The anchor is holding.',
  look({ boat, judgement }) {
    const { verdict, display } = judgement.anchor
    // A boat that is outside her circle is among the dangers.
    if (verdict === 'outside') return []
    if (verdict === 'inside') return [fine('anchor', display)]
    if (verdict === 'unknown')
      return [
        concern('anchor watch', display, { headline: 'Whether the anchor holds is unknown.' }),
      ]
    return boat.read('navigation.state').value === 'anchored'
      ? [notSeen('anchor', 'We are anchored with no anchor watch set, so dragging can’t be seen.')]
      : [notFitted('', display)]
  },
}
