// An ESLint rule. A sentence is for people, so code decides by a fact's fields and never by its words.
// Rewording a sentence must not be able to break a safety rule.

const FIELDS = new Set(['display', 'sentence'])
const SEARCHES = new Set(
  `match matchAll search split includes indexOf lastIndexOf startsWith endsWith replace replaceAll
  localeCompare`.split(/\s+/),
)
/** These take the text as their argument: `pattern.test(display)`. */
const SEARCHES_IN_ARGUMENT = new Set(['test', 'exec', 'includes', 'startsWith', 'endsWith'])
/** What comes out of these is still the sentence. */
const KEEPS = new Set(
  'toLowerCase toUpperCase trim trimStart trimEnd normalize slice at'.split(' '),
)
const MAX_STEPS = 10

const nameOf = (key) => key.name ?? key.value

/** Whether an expression holds a sentence, following variables back to where they were declared. */
function isSentence(node, scope, steps = 0) {
  const follow = (inner) =>
    Boolean(inner) && steps < MAX_STEPS && isSentence(inner, scope, steps + 1)
  switch (node.type) {
    case 'MemberExpression':
      return FIELDS.has(node.computed ? node.property.value : node.property.name)
    case 'ChainExpression':
    case 'TSNonNullExpression':
    case 'TSAsExpression':
      return follow(node.expression)
    case 'LogicalExpression':
      return follow(node.left) || follow(node.right)
    case 'CallExpression':
      if (node.callee.name === 'displayOf') return true
      if (node.callee.name === 'String') return follow(node.arguments[0])
      return KEEPS.has(node.callee.property?.name) && follow(node.callee.object)
    case 'Identifier': {
      const declared = declarationOf(node.name, scope)
      const holder = declared?.parent.type === 'AssignmentPattern' ? declared.parent : declared
      if (holder?.parent.type === 'Property') return FIELDS.has(nameOf(holder.parent.key))
      // A bare `sentence` may be NMEA's, but a bare `display` is always Purser's.
      return (
        node.name === 'display' ||
        (declared?.parent.id === declared && follow(declared?.parent.init))
      )
    }
    default:
      return false
  }
}

function declarationOf(name, scope) {
  return scope && (scope.set.get(name)?.identifiers[0] ?? declarationOf(name, scope.upper))
}

/** Asking whether there is a sentence at all reads none of it. */
const isNothing = (node) => node.name === 'undefined' || node.value === '' || node.raw === 'null'

export default {
  meta: {
    type: 'problem',
    messages: { read: 'Do not match, split, search or compare a sentence. Give its fact a field.' },
  },
  create(context) {
    function check(node, suspects) {
      const scope = context.sourceCode.getScope(node)
      if (suspects.some((suspect) => suspect && isSentence(suspect, scope))) {
        context.report({ node, messageId: 'read' })
      }
    }
    return {
      'CallExpression[callee.type="MemberExpression"]'(node) {
        const { object, property } = node.callee
        check(node, [
          SEARCHES.has(property.name) && object,
          SEARCHES_IN_ARGUMENT.has(property.name) && node.arguments[0],
        ])
      },
      'BinaryExpression[operator=/^[!=]==$/]'(node) {
        const sides = [node.left, node.right]
        if (!sides.some(isNothing)) check(node, sides)
      },
    }
  },
}
