// Finds and merges kubeconfigs as kubectl does. client-node lets the last file win, refuses duplicate names and
// missing files, drops fields such as tokenFile, and falls back to localhost:8080.
import { existsSync, readFileSync } from 'node:fs'
import { isIPv6 } from 'node:net'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { fieldsAt, isFields, listAt, textAt, type Fields } from '../model/data.js'
import { decodeText } from '../text/encoding.js'
import { UserError } from '../text/errors.js'
import { readFile } from '../text/file.js'
import { some } from '../text/words.js'
import { parseYaml } from '../text/yaml.js'

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount'

/** A `cluster`, `user` or `context` entry, with the folder that its relative paths start from. */
export interface Entry {
  fields: Fields
  directory: string
}

/** The kubeconfig as given: files to merge, or its text. Neither means the pod's own service account. */
export interface Source {
  paths: string[]
  text?: string
}

export interface Target {
  context: string
  namespace: string
  server: URL
  cluster: Entry
  user: Entry
  source: Source
}

interface Config {
  document: Fields
  directory: string
}

export function resolveTarget(input: string | undefined, context: string | undefined, env: NodeJS.ProcessEnv): Target {
  const source = input ? givenSource(input, env) : defaultSource(env)
  const configs =
    source.text === undefined ? source.paths.flatMap(readConfig) : parseConfig(source.text, 'The kubeconfig input', '.')
  if (configs.length) return select(configs, context, source)
  const pod = input || context ? undefined : inCluster(env, SERVICE_ACCOUNT)
  if (pod) return pod
  const searched = env.KUBECONFIG ? `KUBECONFIG (${env.KUBECONFIG})` : '~/.kube/config'
  throw new UserError(
    input
      ? 'The kubeconfig is empty'
      : `There is no kubeconfig in ${searched}: set the kubeconfig input, or log in to the cluster in an earlier step`,
  )
}

const home = (env: NodeJS.ProcessEnv): string => env.HOME ?? homedir()

function defaultSource(env: NodeJS.ProcessEnv): Source {
  const paths = env.KUBECONFIG ? env.KUBECONFIG.split(delimiter) : [join(home(env), '.kube', 'config')]
  return { paths: paths.filter((path) => existsSync(path)) }
}

function givenSource(input: string, env: NodeJS.ProcessEnv): Source {
  const isConfig = (text: string) => /\b(clusters|contexts)["']?\s*:/.test(text)
  if (isConfig(input)) return { paths: [], text: input }
  const decoded = decodeText(Buffer.from(input, 'base64'))
  if (isConfig(decoded)) return { paths: [], text: decoded }
  const listed = input.split(delimiter).map((path) => path.replace(/^~(?=\/)/, home(env)))
  const paths = listed.filter((path) => existsSync(path))
  if (paths.length) return { paths }
  // What is not plainly a path may be a mangled credential.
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
  if (!isFields(document)) throw new UserError(`${name} is not a kubeconfig: it has no clusters, users and contexts`)
  return [{ document, directory: resolve(directory) }]
}

function select(configs: Config[], wanted: string | undefined, source: Source): Target {
  const entries = (type: string) =>
    configs.flatMap(({ document, directory }) =>
      listAt(document, `${type}s`).map((item) => ({
        name: String(fieldsAt(item).name),
        fields: fieldsAt(item, type),
        directory,
      })),
    )
  const find = (type: string, name: string): Entry => {
    const found = entries(type).find((entry) => entry.name === name)
    if (found) return found
    throw new UserError(
      `The kubeconfig has no ${type} "${name}"; it has ${
        some(
          entries(type).map((e) => e.name),
          10,
        ) || 'none'
      }`,
    )
  }
  const context = wanted ?? configs.map(({ document }) => textAt(document, 'current-context')).find(Boolean)
  if (!context) throw new UserError('The kubeconfig has no current-context: choose one with the context input')
  const { fields } = find('context', context)
  const cluster = find('cluster', textAt(fields, 'cluster') ?? '')
  const userName = textAt(fields, 'user')
  const user = userName ? find('user', userName) : { fields: {}, directory: '.' }
  return {
    context,
    namespace: textAt(fields, 'namespace') ?? 'default',
    server: serverOf(cluster, context),
    cluster,
    user,
    source,
  }
}

function serverOf({ fields }: Entry, context: string): URL {
  const server = textAt(fields, 'server') ?? ''
  const url = server.includes('://') ? server : `https://${server}`
  if (/^https?:/.test(url) && URL.canParse(url)) return new URL(url)
  throw new UserError(`The cluster of context "${context}" has no valid server URL`)
}

/** In a pod, its own service account, whose files are in `directory`. */
export function inCluster(env: NodeJS.ProcessEnv, directory: string): Target | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = '443' } = env
  if (!host || !existsSync(join(directory, 'token'))) return undefined
  const namespaceFile = join(directory, 'namespace')
  return {
    context: 'in-cluster',
    namespace: existsSync(namespaceFile) ? readFileSync(namespaceFile, 'utf8').trim() : 'default',
    server: new URL(`https://${isIPv6(host) ? `[${host}]` : host}:${port}`),
    cluster: { fields: { 'certificate-authority': 'ca.crt' }, directory },
    user: { fields: { tokenFile: 'token' }, directory },
    source: { paths: [] },
  }
}

/** A value that an entry holds inline (`KEY-data`) or in a file (`KEY`). */
export function materialOf({ fields, directory }: Entry, key: string): Buffer | undefined {
  const inline = textAt(fields, `${key}-data`)
  if (inline) return Buffer.from(inline, 'base64')
  const path = textAt(fields, key)
  return path ? readFile(resolve(directory, path), `The kubeconfig's ${key} ${path}`) : undefined
}
