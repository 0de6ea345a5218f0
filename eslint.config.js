import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import { readFileSync } from 'node:fs'
import typescript from 'typescript-eslint'
import failedReads from './scripts/failed-reads-rule.js'

/** From the ground up. A folder imports only from lower floors, and from the neighbours that `NEIGHBOURS` gives it. */
const FLOORS = [
  ['text', 'kube', 'helm', 'secrets', 'findings', 'decision', 'diff'],
  ['health', 'diagnosis', 'gitops', 'ownership', 'readiness'],
  ['release', 'checks', 'inspect', 'plan', 'teardown', 'evidence'],
  ['cluster', 'process', 'options', 'report', 'run'],
  ['github', 'terminal'],
]

/** docs/architecture.md gives the reason for each. */
const NEIGHBOURS = {
  kube: ['text'],
  helm: ['text', 'kube'],
  secrets: ['text', 'kube'],
  findings: ['text', 'kube'],
  decision: ['text', 'kube', 'helm', 'findings'],
  diff: ['text', 'kube', 'helm', 'secrets'],
  readiness: ['health', 'diagnosis', 'gitops'],
  process: ['cluster'],
  run: ['cluster', 'process', 'options', 'report'],
}

/** All else in src/ is pure. */
const EDGE = [
  'src/*.ts',
  'src/{cluster,github,terminal}/**',
  'src/run/**/!(decisions|downtimes|next-stage|settings|state|time-limits).ts',
  'src/process/!(signals).ts',
  'src/text/file.ts',
  'src/options/files.ts',
]

function notBelow(folder) {
  const floor = FLOORS.findIndex((folders) => folders.includes(folder))
  const allowed = [folder, ...(NEIGHBOURS[folder] ?? [])]
  const others = FLOORS.slice(floor)
    .flat()
    .filter((other) => !allowed.includes(other))
  return { regex: `^(\\.\\./)+(${others.join('|')})/`, message: 'A folder imports only from lower floors: see FLOORS.' }
}
const ACTIONS = { regex: '^@actions/', message: 'Only github/ speaks to the runner.' }
const HTTP = { regex: '^node:(https?|http2|net|tls)$', message: 'Only cluster/ speaks HTTP.' }
const IO = { regex: '^node:(?!zlib$|util$)|/cluster/|/files?\\.js$', message: 'Pure code does no I/O.' }

/** Code that explains, warns or advises, and code that holds back a write when in doubt. It can neither fail a step nor pass one. */
const UNDECIDING = [
  'src/{diagnosis,evidence}/**',
  'src/diff/holdings.ts',
  'src/gitops/{argo-resources,suggestions}.ts',
  'src/helm/suggestions.ts',
  'src/inspect/verify/left-over.ts',
  'src/inspect/wiring/{cron-runs,ingress,next-pod,residue,services,stale-configuration,url,warnings}.ts',
  'src/kube/{pattern,snapshot}.ts',
  'src/plan/{references,revision-changes,stranded-claims,warnings}.ts',
  'src/readiness/{excuse,follow,hook-order,operator-causes,recent-crashes,removed-api}.ts',
  'src/release/deploy/atomic.ts',
  'src/release/recovery/{advice,baseline,not-undone,record-failure,stuck-pods}.ts',
  'src/run/stages/stop.ts',
  'src/teardown/{dangling,hooks,issued-secrets,older-revisions,terminating}.ts',
]

const ERROR_CODES = [
  ...readFileSync(new URL('src/findings/table.ts', import.meta.url), 'utf8').matchAll(/'([a-z-]+)': error\(/g),
].map(([, code]) => code)

const BEST_EFFORT = {
  selector: 'ImportSpecifier[imported.name="bestEffort"]',
  message: 'This code can change a verdict, so it must handle what it could not read.',
}
const FAILURE = {
  selector: [
    'Property[key.name="level"] Literal[value="error"]',
    'Property[key.name="outcome"] Literal[value="fail"]',
    `CallExpression[callee.name="finding"][arguments.0.value=/^(${ERROR_CODES.join('|')})$/]:not(:has(Property[key.name="level"]))`,
  ].join(),
  message: 'This code may drop a read that has failed, so no failure of the step may depend on it.',
}
const DELETE = {
  selector: 'Property[key.name="type"][value.value="delete"]',
  message: 'Only mayDelete makes a delete action.',
}
const WRITE = {
  selector:
    'ImportSpecifier[imported.name=/^(applyObject|deleteObject|updateObject|helmUninstall|helmRollback|helmTest)$/]',
  message: 'Only the executor writes. Return an Action.',
}
const forbid = (...patterns) => ({ 'no-restricted-syntax': ['error', ...patterns] })

const imports = (folder, ...more) => ({
  'no-restricted-imports': [
    'error',
    {
      patterns: [
        notBelow(folder),
        ...(folder === 'github' ? [] : [ACTIONS]),
        ...(folder === 'cluster' ? [] : [HTTP]),
        ...more,
      ],
    },
  ],
})

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { curly: ['error', 'multi-line'] } },
  { files: ['test/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowNullish: true, allowBoolean: true },
      ],
      '@typescript-eslint/no-confusing-void-expression': 'off',
    },
  },
  FLOORS.flat().flatMap((folder) => [
    { files: [`src/${folder}/**`], rules: imports(folder) },
    {
      files: [`src/${folder}/**`],
      ignores: folder === 'options' ? ['src/options/**'] : EDGE,
      rules: imports(folder, IO),
    },
  ]),
  { files: ['src/**'], rules: forbid(BEST_EFFORT, DELETE, WRITE) },
  { files: UNDECIDING, rules: forbid(FAILURE, DELETE, WRITE) },
  {
    files: ['src/**'],
    ignores: ['src/{cluster,diagnosis,evidence}/**', 'src/kube/result.ts', 'src/run/turns.ts'],
    plugins: { local: { rules: { 'failed-reads': failedReads } } },
    linterOptions: { noInlineConfig: true },
    rules: { 'local/failed-reads': 'error' },
  },
  { files: ['src/text/printable.ts'], rules: { 'no-control-regex': 'off' } },
  { files: ['src/ownership/may-delete.ts'], rules: forbid(BEST_EFFORT, WRITE) },
  { files: ['src/run/writer.ts'], rules: forbid(BEST_EFFORT, DELETE) },
  {
    files: ['src/**'],
    ignores: EDGE,
    rules: {
      'no-restricted-globals': ['error', 'process', 'fetch', 'setTimeout', 'console', 'performance'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Pure code gets the time as an argument.' },
      ],
    },
  },
)
