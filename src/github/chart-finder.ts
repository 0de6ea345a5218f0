import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { listAt, stringAt } from '../kube/json.js'
import { dependencyLine } from '../report/subchart.js'
import { decodeText } from '../text/encoding.js'
import { parseYaml } from '../text/yaml.js'

const MAX_FOLDERS = 20_000
const SKIPPED = /^(\.git|node_modules|vendor|templates)$/

interface Chart {
  folder: string
  metadata: unknown
}

export interface Location {
  path: string
  /** The line that lists the subchart. It is set if the file is not the template itself, but names the dependency. */
  dependencyLine?: number
}

/** Finds the file in the workspace behind a name such as `shop/charts/db/templates/service.yaml`. */
export class ChartFinder {
  #all: Chart[] | undefined

  constructor(
    private readonly workspace: string,
    private readonly chartPath: string | undefined,
  ) {}

  /**
   * Returns the places to annotate, best first: the template, then the entries of its subcharts, from the innermost.
   */
  locationsOf(template: string, version: string | undefined): Location[] {
    const [name = '', ...rest] = template.split('/')
    if (rest.includes('..')) return []
    const given = this.chartPath === undefined ? [] : chartAt(resolve(this.workspace, this.chartPath))
    const hasVersion = (chart: Chart) => Number(stringAt(chart.metadata, 'version') === version)
    const candidates = given.some(isNamed(name))
      ? given
      : this.#named(name).sort((a, b) => hasVersion(b) - hasVersion(a))
    return candidates.flatMap((chart) => this.#within(chart, rest))
  }

  #within(chart: Chart, path: string[]): Location[] {
    const [first, alias = '', ...rest] = path
    if (first !== 'charts') return [{ path: join(chart.folder, ...path) }].filter((file) => existsSync(file.path))
    // A subchart goes by its alias, and may be vendored in a folder of any name or live elsewhere in the repository.
    const dependency = dependencyOf(chart, alias)
    const local = /^file:\/\/(.+)/.exec(dependency?.repository ?? '')?.[1]
    const folders = [...(local ? [resolve(chart.folder, local)] : []), ...subfolders(join(chart.folder, 'charts'))]
    const subchart = folders.flatMap(chartAt).find(isNamed(dependency?.name ?? alias))
    // Helm also installs an archive in charts/ that no entry lists.
    const unlisted = { path: join(chart.folder, 'Chart.yaml'), dependencyLine: 1 }
    const entry = dependency?.location ?? (hasArchive(chart, alias) ? unlisted : [])
    return (subchart ? this.#within(subchart, rest) : []).concat(entry)
  }

  /** Returns the charts of that name in the workspace, the shallowest first. */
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

interface Dependency {
  name: string
  repository: string | undefined
  location: Location
}

/** A chart with `apiVersion: v1` lists its dependencies in requirements.yaml. */
function dependencyOf({ folder }: Chart, alias: string): Dependency | undefined {
  for (const path of [join(folder, 'Chart.yaml'), join(folder, 'requirements.yaml')]) {
    const file = readYaml(path)
    const entries = listAt(file?.value, 'dependencies')
    const names = entries.map((entry) => stringAt(entry, 'name'))
    const aliases = entries.map((entry) => stringAt(entry, 'alias') ?? stringAt(entry, 'name'))
    // Helm 3.9 ignores a subchart's alias in the paths of that subchart's own subcharts.
    const index = (aliases.includes(alias) ? aliases : names).indexOf(alias)
    if (!file || index < 0) continue
    const name = names[index] ?? alias
    const occurrence = names.slice(0, index).filter((earlier) => earlier === name).length
    const location = { path, dependencyLine: dependencyLine(file.text, name, occurrence) }
    return { name, repository: stringAt(entries[index], 'repository'), location }
  }
  return undefined
}

// The helpers below ignore read errors: a file that cannot be read just gets no annotation.
function hasArchive({ folder }: Chart, name: string): boolean {
  try {
    return readdirSync(join(folder, 'charts')).some((file) => file.startsWith(name) && file.endsWith('.tgz'))
  } catch {
    return false
  }
}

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
  const file = readYaml(join(folder, 'Chart.yaml'))
  return file ? [{ folder, metadata: file.value }] : []
}

function readYaml(path: string): { text: string; value: unknown } | undefined {
  try {
    const text = decodeText(readFileSync(path))
    return { text, value: parseYaml(text, path)[0]?.value }
  } catch {
    return undefined
  }
}
