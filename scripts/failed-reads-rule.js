// An ESLint rule. Code that asks whether a `Result` is `ok` must also hand on its failure: return the result, pass it on, or read
// its `problem`. So a read that has failed cannot be dropped inline, as in `pods.ok ? pods.value : []`.

/** They take a result, and give nothing of its problem back. */
const CONSUMERS = ['isForbidden', 'bestEffort']

/** Whether this mention of a result makes use of its failure. */
function handsOn({ identifier, init }) {
  const { parent } = identifier
  if (init) return false
  switch (parent.type) {
    case 'MemberExpression':
      return parent.property.name === 'problem'
    case 'CallExpression':
      return !CONSUMERS.includes(parent.callee.name)
    case 'ConditionalExpression':
      return parent.test !== identifier
    default:
      return ['ReturnStatement', 'ArrayExpression', 'Property'].includes(parent.type)
  }
}

const variableOf = (scope, name) => scope && (scope.set.get(name) ?? variableOf(scope.upper, name))

const dropped = 'This drops a read that has failed. Hand on its problem, or see unlessForbidden and gather.'

export default {
  meta: { type: 'problem', schema: [], messages: { dropped } },
  create(context) {
    const report = (node) => context.report({ node, messageId: 'dropped' })
    return {
      'MemberExpression[property.name="ok"]'(node) {
        const variable = variableOf(context.sourceCode.getScope(node), node.object.name)
        if (!variable?.references.some(handsOn)) report(node)
      },
      'ObjectPattern > Property[key.name="ok"]': report,
      'CallExpression[callee.name="orElse"] > :function:last-child[params.length=0]': report,
      'CallExpression[callee.name="gather"]'(node) {
        if (node.parent.id?.properties?.length !== 2) report(node)
      },
    }
  },
}
