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
    // What people say of themselves beside a question. None of it could change an answer.
    examples: ['Going to get my head down'],
    says: [
      `[i am|we are] [going to|about to|off to] (get head down|get some (sleep|kip|rest|shut eye)
        |(have|take|grab) a (nap|kip|lie down|shower|swim)|turn in|hit (sack|hay)
        |put kettle on|(make|cook|start) [a|some] (tea|coffee|breakfast|lunch|dinner|supper))`,
      `[i am|we are|were] (off to bed|going (to bed|below|ashore)|thinking of going ashore)
        [for (a bit|a while|a nap|lunch|dinner|a walk)]`,
      `(i|we|kids) (fancy|want|wants|feel like|could do with|would love)
        (a (shower|swim|dip|cuppa|coffee|beer|nap)|to (swim|go swimming|have a shower))`,
      `[i am|we are] [a bit|half|so] (asleep|tired|knackered|shattered|exhausted|hungry|bored|nervous
        |worried|curious|new to this|in galley|in cockpit|cooking|making (tea|coffee|lunch|dinner))`,
      `[i] (can not sleep|woke up|am filling in (log|logbook)|need to (fill in|write up|do) (log|logbook))
        | [i] heard (a|an) (gurgle|noise|bang|beep|bump|clunk|funny noise)`,
      `(it is|[it] (feels|sounds|looks|seems)|[it is] getting) [a bit|pretty|very|quite]
        (howling|bumpy|lumpy|rolly|lively|gusty|breezy|chilly|nippy|stuffy|boiling|baking|freezing)
        [out there|out|in|tonight|today]`,
    ],
    needsCompany: true,
    gives: 'courtesy',
  },
  {
    // Ask answers a cry from `isCryForHelp`. This only accounts for its words.
    examples: ['Mayday'],
    says: ['<cry>'],
    gives: [],
  },
]
