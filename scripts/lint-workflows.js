// Runs actionlint on the project's workflows and on the recipes.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { provideActionlint } from '../test/cluster/tools.js'

const workflows = ['.github/workflows', 'examples'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.yml'))
    .map((name) => `${folder}/${name}`),
)

process.exitCode = spawnSync(await provideActionlint(), workflows, { stdio: 'inherit' }).status ?? 1
