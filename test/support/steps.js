// Counts the steps of every regular expression that some code runs. V8 does not tell, so each search is repeated here
// by a backtracking matcher of the same kind.
import { parseRegExpLiteral } from '@eslint-community/regexpp'

const { exec } = RegExp.prototype
const compiled = new Map()
let [text, steps, limit, captures] = ['', 0, 0, new Map()]

function step(count = 1) {
  if ((steps += count) > limit) throw new RangeError('too many steps')
  return true
}

const isCharacter = ({ type }) => type.startsWith('Character')

/** Tells whether a node that needs no backtracking matches at a position. */
function nativeTest({ raw }, flags) {
  const pattern = new RegExp(raw, `${[...flags].filter((flag) => 'imsu'.includes(flag)).join('')}y`)
  return (at) => {
    pattern.lastIndex = at
    return step() && at >= 0 && exec.call(pattern, text) !== null
  }
}

/** Gives `(at, next) => boolean`. In a lookbehind, `way` is -1. */
function compile(node, flags, way) {
  if (isCharacter(node)) {
    const test = nativeTest(node, flags)
    return (at, next) => test(way > 0 ? at : at - 1) && next(at + way)
  }
  if (node.type === 'Quantifier') return compileQuantifier(node, flags, way)
  if (node.type === 'Backreference') {
    return (at, next) => {
      const captured = captures.get(node.resolved) ?? ''
      return step() && text.startsWith(captured, at) && next(at + captured.length)
    }
  }
  if (!node.alternatives) {
    const test = nativeTest(node, flags)
    return (at, next) => test(at) && next(at)
  }
  const inner = { lookahead: 1, lookbehind: -1 }[node.kind] ?? way
  const options = node.alternatives.map(({ elements }) =>
    (inner > 0 ? elements : elements.toReversed())
      .map((element) => compile(element, flags, inner))
      .reduceRight(
        (rest, first) => (at, next) => first(at, (end) => rest(end, next)),
        (at, next) => next(at),
      ),
  )
  const any = (at, next) => options.some((option) => option(at, next))
  if (node.type === 'Assertion') return (at, next) => any(at, () => true) !== node.negate && next(at)
  return (at, next) => any(at, (end) => captures.set(node, text.slice(at, end)) && next(end))
}

function compileQuantifier({ element, min, max, greedy }, flags, way) {
  const once = compile(element, flags, way)
  if (!isCharacter(element)) {
    const repeat = (at, next, count) => {
      const more = () => count < max && once(at, (end) => (end !== at || count < min) && repeat(end, next, count + 1))
      return count < min ? more() : greedy ? more() || next(at) : next(at) || more()
    }
    return (at, next) => repeat(at, next, 0)
  }
  return (at, next) => {
    let count = 0
    for (; ; count++) {
      if (!greedy && count >= min && next(at + way * count)) return true
      if (count === max || !once(at + way * count, () => true)) break
    }
    for (; greedy && count >= min; count--) if (step() && next(at + way * count)) return true
    return false
  }
}

function search(pattern, subject) {
  const literal = String(pattern)
  if (!compiled.has(literal)) {
    RegExp.prototype.exec = exec
    compiled.set(literal, compile(parseRegExpLiteral(literal).pattern, pattern.flags, 1))
    RegExp.prototype.exec = countingExec
  }
  text = subject
  captures = new Map()
  const matches = compiled.get(literal)
  let at = pattern.global || pattern.sticky ? pattern.lastIndex : 0
  while (at <= text.length && !matches(at, () => true) && !pattern.sticky) at++
}

function countingExec(subject) {
  search(this, String(subject))
  return exec.call(this, subject)
}

/** The steps that `run` takes, or Infinity once they are more than `most`. */
export function stepsOf(run, most) {
  ;[steps, limit] = [0, most]
  RegExp.prototype.exec = countingExec
  try {
    run()
    return steps
  } catch (error) {
    if (steps > limit) return Infinity
    throw error
  } finally {
    RegExp.prototype.exec = exec
  }
}
