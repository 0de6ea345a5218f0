const common = {
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        tsconfig: { module: 'ESNext', target: 'ES2023', isolatedModules: true, esModuleInterop: true },
        diagnostics: false,
      },
    ],
  },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
}

const withCluster = {
  globalSetup: './test/support/global-setup.js',
  globalTeardown: './test/support/global-teardown.js',
}
const BOUNDARIES = '**/test/boundaries.test.ts'

/** The folders that decide. The unit tests can reach all of them. */
const DECIDING =
  'checks decision diagnosis diff evidence findings gitops health helm inspect ownership plan readiness release report run secrets teardown'.split(
    ' ',
  )

export default {
  collectCoverageFrom: DECIDING.map((folder) => `src/${folder}/**/*.ts`),
  coverageReporters: ['text'],
  coverageThreshold: Object.fromEntries(DECIDING.map((folder) => [`src/${folder}/`, { lines: 85 }])),
  testTimeout: 480_000,
  maxWorkers: 2,
  maxConcurrency: 5,
  projects: [
    { ...common, displayName: 'unit', testMatch: ['<rootDir>/test/**/*.test.ts', '!**/e2e/**', `!${BOUNDARIES}`] },
    { ...common, ...withCluster, displayName: 'boundaries', testMatch: [BOUNDARIES] },
    { ...common, ...withCluster, displayName: 'e2e', testMatch: ['<rootDir>/test/e2e/**/*.test.ts'] },
  ],
}
