// What asks nothing of the boat.
import type { Rule } from '../rule.ts'

export const TALK: readonly Rule[] = [
  {
    examples: ['What can you do?'],
    says: [
      'help [me]',
      'what [else] (can|do) you (do|tell me|help [me] with|know|answer)',
      'what [(sort|kind|sorts|kinds) of] [things|questions|else] can i (ask|say) [you] [about]',
      `(who|what) are you | how do (you work|i use (you|this)) | how does this work
        | how can you help [me]`,
    ],
    gives: 'help',
  },
  {
    examples: ['Yes please'],
    says: [
      `yes | yes yes | yeah | yep | yup | y | aye [aye] | ok | sure | affirmative | confirm
        | confirmed | [yes|ok] (do it|go ahead)`,
      '(ja|oui|sí|si|sì|sim|kyllä|joo|да|ναι|evet|はい|是) [bitte|graag|por favor|per favore]',
    ],
    gives: 'yes',
  },
  {
    examples: ['No thanks'],
    says: [
      `(no|nope|n|negative) [thanks|thank you] | [no]
        (cancel [that|it]|do not [do it]|never mind|nevermind|forget it)`,
      '(nein|non|nee|não|nao|nej|nei|ei|nie|нет|όχι|hayır|いいえ|不) [danke|merci|gracias|grazie]',
    ],
    gives: 'no',
  },
  {
    examples: ['Thank you'],
    says: [
      `<greeting> [there] | good night | goodnight | night night | bye | goodbye
        | how are you [doing] [today]`,
      '(thanks|thank you|cheers|ta|many thanks) [a lot|very much|so much|for that]',
      `[that is] (great|perfect|lovely|brilliant|nice|cool|good|fine) | got it | understood
        | roger [that] | copy that | good to know | that is all`,
    ],
    gives: 'courtesy',
  },
  {
    // Ask answers a cry from `isCryForHelp`. This only accounts for its words.
    examples: ['Mayday'],
    says: ['<cry>'],
    gives: [],
  },
]
