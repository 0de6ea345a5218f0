// The library's type declarations and the report's JSON schema. Both are made from src/findings/report.ts, and the options from the inputs.
import { join } from 'node:path'
import ts from 'typescript'
import { importSource, ROOT } from './compile.js'

const { FINDINGS } = await importSource('src/findings/table.ts')

/** The library calls a `ReportedFinding` a `Finding`, since it has no other. */
const SOURCE = `${ts.sys.readFile(join(ROOT, 'src/findings/report.ts')).replaceAll('ReportedFinding', 'Finding')}
/** docs/reference/findings.md says what each means. A released code is never renamed or removed. */
export type FindingCode =${Object.keys(FINDINGS)
  .map((code) => `\n  | '${code}'`)
  .join('')}
`

/** By name. Their syntax is plain enough to need no type checker. */
const declarations = new Map(
  ts
    .createSourceFile('report.ts', SOURCE, ts.ScriptTarget.Latest, true)
    .statements.filter((node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node))
    .map((node) => [node.name.text, node]),
)

const described = (node, schema) => ({ description: node.jsDoc?.at(-1).comment?.replace(/\s+/g, ' '), ...schema })

const isUndefined = (node) => node.kind === ts.SyntaxKind.UndefinedKeyword

function membersOf({ heritageClauses: [extended] = [], members }) {
  const bases = extended?.types.map(({ expression }) => declarations.get(expression.text)) ?? []
  return [...bases.flatMap(membersOf), ...members]
}

function schemaOf(node) {
  if (ts.isTypeAliasDeclaration(node) || ts.isParenthesizedTypeNode(node)) return schemaOf(node.type)
  if (ts.isTypeReferenceNode(node)) return { $ref: `#/definitions/${node.typeName.text}` }
  if (ts.isArrayTypeNode(node)) return { type: 'array', items: schemaOf(node.elementType) }
  if (ts.isLiteralTypeNode(node)) {
    return { enum: [ts.isNumericLiteral(node.literal) ? Number(node.literal.text) : node.literal.text] }
  }
  if (ts.isUnionTypeNode(node)) {
    const choices = node.types.filter((type) => !isUndefined(type)).map(schemaOf)
    if (choices.length === 1) return choices[0]
    return choices.every((choice) => choice.enum)
      ? { enum: choices.flatMap((choice) => choice.enum) }
      : { anyOf: choices }
  }
  if (ts.isInterfaceDeclaration(node) || ts.isTypeLiteralNode(node)) {
    const members = membersOf(node)
    return {
      type: 'object',
      required: members.filter((member) => !member.questionToken).map(({ name }) => name.text),
      properties: Object.fromEntries(
        members.map((member) => [member.name.text, described(member, schemaOf(member.type))]),
      ),
    }
  }
  if (['string', 'number', 'boolean'].includes(node.getText())) return { type: node.getText() }
  throw new Error(`The report's schema cannot express ${node.getText()}`)
}

export function reportSchema() {
  const { Report, ...definitions } = Object.fromEntries(
    [...declarations].map(([name, node]) => [name, described(node, schemaOf(node))]),
  )
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'helm-gate report',
    ...Report,
    definitions,
  }
  return `${JSON.stringify(schema, null, 2)}\n`
}

export async function libraryTypes() {
  const { inputEntries } = await importSource('src/options/inputs.ts')
  const options = inputEntries()
    .filter(([key, { actionOnly }]) => !actionOnly || key === 'mode')
    .map(([key, { description, parse, default: fallback }]) => {
      const type = parse.optionType ?? (fallback === '' ? 'string | readonly string[]' : 'string')
      const comment = `${description}${fallback ? ` Default: ${fallback}.` : ''}`
      return `  /** ${comment} */\n  ${key === 'release' ? `${key}: ${type}` : `${key}?: ${type} | undefined`}`
    })
  return `export interface GateOptions {
${options.join('\n')}
  /** Cancels the run. A Helm that is at work gets to clean up, and the report's result is timeout. */
  signal?: AbortSignal | undefined
  /** Takes the progress, and the output of deploy and check. Without it, nothing is printed. */
  onOutput?: ((text: string) => void) | undefined
}

/** Resolves to the report whatever the result, also for an option that is wrong. */
export function gate(options: GateOptions): Promise<Report>

${[...declarations.values()].map((node) => [...(node.jsDoc ?? []), node].map((part) => part.getText()).join('\n')).join('\n\n')}
`
}
