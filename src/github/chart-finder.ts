import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { listAt, stringAt } from '../kube/json.js'
import { decodeText } from '../text/encoding.js'
import { parseYaml } from '../text/yaml.js'

const MAX_FOLDERS = 20_000
const SKIPPED = /^(\.git|node_modules|vendor|templates)$/

interface Chart {
  folder: string
  metadata: unknown
}

/** Finds the file in the workspace behind a name such as `shop/charts/db/templates/service.yaml`. */
export class ChartFinder {
  #all: Chart[] | undefined

  constructor(
    private readonly workspace: string,
    private readonly chartPath: string | undefined,
  ) {}

  fileOf(template: string, version: string | undefined): string | undefined {
    const [name = '', ...rest] = template.split('/')
    if (rest.includes('..')) return undefined
    const given = this.chartPath === undefined ? [] : chartAt(resolve(this.workspace, this.chartPath))
    const hasVersion = (chart: Chart) => Number(stringAt(chart.metadata, 'version') === version)
    const candidates = given.some(isNamed(name))
      ? given
      : this.#named(name).sort((a, b) => hasVersion(b) - hasVersion(a))
    return candidates.map((chart) => this.#within(chart, rest)).find(Boolean)
  }

  #within(chart: Chart, path: string[]): string | undefined {
    const [first, alias = '', ...rest] = path
    if (first !== 'charts') return [join(chart.folder, ...path)].find(existsSync)
    // A subchart goes by its alias, and may be vendored in a folder of any name or live elsewhere in the repository.
    const dependency = listAt(chart.metadata, 'dependencies').find(
      (d) => (stringAt(d, 'alias') ?? stringAt(d, 'name')) === alias,
    )
    const name = stringAt(dependency, 'name') ?? alias
    const local = /^file:\/\/(.+)/.exec(stringAt(dependency, 'repository') ?? '')?.[1]
    const folders = [...(local ? [resolve(chart.folder, local)] : []), ...subfolders(join(chart.folder, 'charts'))]
    const subchart = folders.flatMap(chartAt).find(isNamed(name))
    return subchart && this.#within(subchart, rest)
  }

  /** The shallowest first. */
  #named(name: string): Chart[] {
    if (!this.#all) {
      const folders = [this.workspace]
      for (const folder of folders) if (folders.length < MAX_FOLDERS) folders.push(...subfolders(folder))
      this.#all = folders.flatMap(chartAt)
    }
    return this.#all.filter(isNamed(name))
  }
}

const isNamed = (name: string) => (chart: Chart) => stringAt(chart.metadata, 'name') === name

// What cannot be read is simply not where the annotation goes.
function subfolders(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true })
    return entries
      .filter((entry) => entry.isDirectory() && !SKIPPED.test(entry.name))
      .map(({ name }) => join(folder, name))
  } catch {
    return []
  }
}

function chartAt(folder: string): Chart[] {
  try {
    return [{ folder, metadata: parseYaml(decodeText(readFileSync(join(folder, 'Chart.yaml'))), folder)[0]?.value }]
  } catch {
    return []
  }
}
