import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'
import failedReads from './scripts/failed-reads-rule.js'

/** Data flows one way: a folder may import only from those before it. */
const LAYERS = [
  'text',
  'kube',
  'secrets',
  'cluster',
  'subprocess',
  'helm',
  'health',
  'gitops',
  'diagnosis',
  'report',
  'engine',
  'readiness',
  'wiring',
  'checks',
  'verify',
  'plan',
  'recovery',
  'deploy',
  'teardown',
  'evidence',
  'options',
  'run',
  'github',
  'terminal',
]

/** All else in src/ is pure. */
const EDGE = [
  'src/*.ts',
  'src/{cluster,github,terminal}/**',
  'src/run/**/!(decisions|downtimes|next-stage|policy|state|time-limits).ts',
  'src/engine/{executor,loop,writer}.ts',
  'src/text/file.ts',
  'src/options/files.ts',
  'src/helm/{binary,commands,saved-inventory}.ts',
  'src/subprocess/!(helm-flags|helm-invocation|helm-runs|script|signals).ts',
]

const later = (layer) => ({
  regex: `^(\\.\\./)+(${[...LAYERS.slice(LAYERS.indexOf(layer) + 1), '-'].join('|')})/`,
  message: 'Data flows one way: see LAYERS.',
})
const ACTIONS = { regex: '^@actions/', message: 'Only github/ speaks to the runner.' }
const HTTP = { regex: '^node:(https?|http2|net|tls)$', message: 'Only cluster/ speaks HTTP.' }
const IO = {
  regex:
    '^node:(?!zlib$|util$)|/cluster/|/(files?|binary|subprocess|process-table|executor|writer|git|saved-inventory)\\.js$',
  message: 'Pure code does no I/O.',
}

/** Code that explains, warns or advises, and code that holds back a write when in doubt. It can neither fail a step nor pass one. */
const UNDECIDING = [
  'src/{diagnosis,evidence}/**',
  'src/deploy/atomic.ts',
  'src/gitops/{argo-resources,suggestions}.ts',
  'src/helm/suggestions.ts',
  'src/kube/{pattern,snapshot}.ts',
  'src/plan/{holdings,references,revision-changes,warnings}.ts',
  'src/readiness/{excuse,follow,hook-order,recent-crashes,removed-api}.ts',
  'src/recovery/{advice,baseline,not-undone,verdict}.ts',
  'src/run/stages/stop.ts',
  'src/teardown/{dangling,hooks,older-revisions,stuck-pods,terminating}.ts',
  'src/verify/left-over.ts',
  'src/wiring/{ingress,residue,services,stale-configuration,url,warnings}.ts',
]

const BEST_EFFORT = {
  selector: 'ImportSpecifier[imported.name="bestEffort"]',
  message: 'This code can change a verdict, so it must handle what it could not read.',
}
const FAILURE = {
  selector: 'Property[key.name="level"] Literal[value="error"], Property[key.name="outcome"] Literal[value="fail"]',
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

const imports = (layer, ...more) => ({
  'no-restricted-imports': [
    'error',
    {
      patterns: [
        later(layer),
        ...(layer === 'github' ? [] : [ACTIONS]),
        ...(layer === 'cluster' ? [] : [HTTP]),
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
  LAYERS.flatMap((layer) => [
    { files: [`src/${layer}/**`], rules: imports(layer) },
    { files: [`src/${layer}/**`], ignores: layer === 'options' ? ['src/options/**'] : EDGE, rules: imports(layer, IO) },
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
  { files: ['src/teardown/may-delete.ts'], rules: forbid(BEST_EFFORT, WRITE) },
  { files: ['src/engine/writer.ts'], rules: forbid(BEST_EFFORT, DELETE) },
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
