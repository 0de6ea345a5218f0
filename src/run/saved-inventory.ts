// Helm purges the only list of a release's objects when it uninstalls. Each step therefore leaves a copy in the
// runner's temporary folder, for a later step of the same job.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { mergeInventories, type Inventory } from '../helm/inventory.js'
import type { ReleaseId } from '../helm/release.js'
import { parseJson, stringAt, valueAt } from '../kube/json.js'
import { makeFolder } from '../text/file.js'

const VERSION = 1

/**
 * The saved inventories of one cluster. File errors are ignored: without an inventory, a teardown searches by labels
 * and says so.
 */
export class SavedInventories {
  readonly #folder: string | undefined

  constructor(temporaryFolder: string | undefined, server: URL) {
    const cluster = createHash('sha256').update(server.href).digest('hex').slice(0, 16)
    this.#folder = temporaryFolder && join(temporaryFolder, 'helm-gate-inventories', cluster)
  }

  load(): Inventory[] {
    const names = this.#inFolder((folder) => readdirSync(folder)) ?? []
    return names.filter((name) => name.endsWith('.json')).flatMap((name) => this.#read(name) ?? [])
  }

  save(inventory: Inventory): void {
    if (!inventory.entries.length) return
    const name = fileName(inventory)
    const earlier = this.#read(name)
    const text = JSON.stringify({
      version: VERSION,
      inventory: earlier ? mergeInventories(inventory, earlier) : inventory,
    })
    this.#inFolder((folder) => {
      makeFolder(folder)
      // The file is renamed into place, so that a step that is killed never leaves half of one.
      const draft = join(folder, `${name}.${process.pid}`)
      writeFileSync(draft, text)
      renameSync(draft, join(folder, name))
    })
  }

  #read(name: string): Inventory | undefined {
    const file = parseJson(this.#inFolder((folder) => readFileSync(join(folder, name), 'utf8')) ?? '')
    const inventory = valueAt(file, 'inventory')
    const whole =
      stringAt(inventory, 'name') &&
      ['entries', 'claims', 'uids'].every((list) => Array.isArray(valueAt(inventory, list)))
    return valueAt(file, 'version') === VERSION && whole ? (inventory as Inventory) : undefined
  }

  #inFolder<T>(use: (folder: string) => T): T | undefined {
    try {
      return this.#folder ? use(this.#folder) : undefined
    } catch {
      return undefined
    }
  }
}

const fileName = ({ namespace, name }: ReleaseId): string => `${namespace}.${encodeURIComponent(name)}.json`
