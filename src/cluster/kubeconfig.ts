// Finds and merges kubeconfigs as kubectl does. client-node lets the last file win, refuses duplicate names and
// missing files, drops fields such as tokenFile, and falls back to localhost:8080.
// See https://github.com/kubernetes/client-go/blob/v0.36.3/tools/clientcmd/loader.go#L160-L282
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { isJsonObject, listAt, objectAt, stringAt, type JsonObject } from '../kube/json.js'
import { decodeText } from '../text/encoding.js'
import { UserError } from '../text/errors.js'
import { readFile } from '../text/file.js'
import { listUpTo } from '../text/words.js'
import { parseYaml } from '../text/yaml.js'

/** A `cluster`, `user` or `context` entry, with the folder that its relative paths start from. */
export interface KubeconfigEntry {
  fields: JsonObject
  directory: string
}

/** The kubeconfig as given: files to merge, or its text. */
export interface KubeconfigSource {
  paths: string[]
  text?: string
}

/** What a kubeconfig says of one context. */
export interface KubeContext {
  name: string
  namespace: string | undefined
  cluster: KubeconfigEntry
  user: KubeconfigEntry
}

interface Config {
  document: JsonObject
  directory: string
}

export const NO_ENTRY: KubeconfigEntry = { fields: {}, directory: '.' }

export const findKubeconfig = (input: string | undefined, env: NodeJS.ProcessEnv): KubeconfigSource =>
  input ? givenSource(input, env) : defaultSource(env)

export const loadKubeconfig = ({ paths, text }: KubeconfigSource): Config[] =>
  text === undefined ? paths.flatMap(readConfig) : parseConfig(text, 'The kubeconfig input', '.')

export const currentContextOf = (configs: Config[]): string | undefined =>
  configs.map(({ document }) => stringAt(document, 'current-context')).find(Boolean)

const home = (env: NodeJS.ProcessEnv): string => env.HOME ?? homedir()

function defaultSource(env: NodeJS.ProcessEnv): KubeconfigSource {
  const paths = env.KUBECONFIG ? env.KUBECONFIG.split(delimiter) : [join(home(env), '.kube', 'config')]
  return { paths: paths.filter((path) => existsSync(path)) }
}

function givenSource(input: string, env: NodeJS.ProcessEnv): KubeconfigSource {
  const isConfig = (text: string) => /\b(clusters|contexts)["']?\s*:/.test(text)
  if (isConfig(input)) return { paths: [], text: input }
  const decoded = decodeText(Buffer.from(input, 'base64'))
  if (isConfig(decoded)) return { paths: [], text: decoded }
  const listed = input.split(delimiter).map((path) => path.replace(/^~(?=\/)/, home(env)))
  const paths = listed.filter((path) => existsSync(path))
  if (paths.length) return { paths }
  // The input is quoted only if it is plainly a path. Anything else may be a mangled credential.
  const shown = /^(?=.*[/.\\])[\w./\\:~ -]{1,120}$/.test(input) && !/\w{32}/.test(input) ? ` ${input}` : ''
  throw new UserError(
    `The kubeconfig input${shown} is neither a file that exists nor a kubeconfig's text, plain or base64`,
  )
}

function readConfig(path: string): Config[] {
  return parseConfig(decodeText(readFile(path, `The kubeconfig ${path}`)), `The kubeconfig ${path}`, dirname(path))
}

function parseConfig(text: string, name: string, directory: string): Config[] {
  const document = parseYaml(text, name)[0]?.value
  if (document === undefined) return []
  if (!isJsonObject(document)) {
    throw new UserError(`${name} is not a kubeconfig: it has no clusters, users and contexts`)
  }
  return [{ document, directory: resolve(directory) }]
}

/** Looks up a context with its cluster and user. The first entry of a name wins, and a missing one is a `UserError`. */
export function selectContext(configs: Config[], context: string): KubeContext {
  const entries = (type: string) =>
    configs.flatMap(({ document, directory }) =>
      listAt(document, `${type}s`).map((item) => ({
        name: String(objectAt(item).name),
        fields: objectAt(item, type),
        directory,
      })),
    )
  const find = (type: string, name: string): KubeconfigEntry => {
    const found = entries(type).find((entry) => entry.name === name)
    if (found) return found
    const names = entries(type).map((entry) => entry.name)
    throw new UserError(`The kubeconfig has no ${type} "${name}"; it has ${listUpTo(names, 10) || 'none'}`)
  }
  const { fields } = find('context', context)
  const userName = stringAt(fields, 'user')
  return {
    name: context,
    namespace: stringAt(fields, 'namespace'),
    cluster: find('cluster', stringAt(fields, 'cluster') ?? ''),
    user: userName ? find('user', userName) : NO_ENTRY,
  }
}

/** A value that an entry holds inline (`KEY-data`) or in a file (`KEY`). */
export function readInlineOrFile({ fields, directory }: KubeconfigEntry, key: string): Buffer | undefined {
  const inline = stringAt(fields, `${key}-data`)
  if (inline) return Buffer.from(inline, 'base64')
  const path = stringAt(fields, key)
  return path ? readFile(resolve(directory, path), `The kubeconfig's ${key} ${path}`) : undefined
}

/** A credential plugin's program. A name alone is looked for on the PATH. */
export function pluginCommand({ fields, directory }: KubeconfigEntry): string {
  const command = stringAt(fields, 'exec', 'command') ?? ''
  return /[/\\]/.test(command) ? resolve(directory, command) : command
}
