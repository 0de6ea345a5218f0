import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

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

/** Code that only explains a verdict. Nothing that it fails to read can turn into a pass or a delete. */
const EXPLAINS = [
  'src/diagnosis/**',
  'src/verify/left-over.ts',
  'src/wiring/{assess,ingress,residue,services,stale-configuration,url}.ts',
  'src/evidence/**',
  'src/{gitops,helm}/suggestions.ts',
  'src/plan/revision-changes.ts',
  'src/recovery/{baseline,not-undone}.ts',
  'src/teardown/{dangling,hooks,terminating}.ts',
]

const BEST_EFFORT = {
  selector: 'ImportSpecifier[imported.name="bestEffort"]',
  message: 'This code can change a verdict, so it must handle what it could not read.',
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
  { files: EXPLAINS, rules: forbid(DELETE, WRITE) },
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
