// Finds the programs that the test cluster is made of: on PATH, else from conda-forge, else from their makers.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, delimiter, join } from 'node:path'
import { promisify } from 'node:util'

const exec = promisify(execFile)

/** By Kubernetes version. The first Helm is the default. */
const STACKS = {
  1.34: { kubernetes: '1.34.3', helms: ['4.2.0', '3.19.0'] },
  1.25: { kubernetes: '1.25.3', helms: ['3.9.0'] },
  1.17: { kubernetes: '1.17.2', helms: ['3.9.0'] },
}

export const KUBERNETES = process.env.KUBERNETES_VERSION ?? '1.34'
if (!STACKS[KUBERNETES]) throw new Error(`KUBERNETES_VERSION takes ${Object.keys(STACKS).join(', ')}`)

const CACHE = process.env.HELM_GATE_TOOLS ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'helm-gate')
const OS = process.platform
const ARCH = process.arch === 'x64' ? 'amd64' : process.arch
const ETCD = '3.6.5'
/** Earlier versions reject an action that runs on `node24`. */
const ACTIONLINT = '1.7.8'

const mentions = (text) => (said) => said.includes(text)

function kubernetesTool(name, conda, versionArgs) {
  const version = STACKS[KUBERNETES].kubernetes
  const url = `https://dl.k8s.io/release/v${version}/bin/${OS}/${ARCH}/${name}`
  return {
    name,
    conda: `${conda}=${version}`,
    versionArgs,
    fits: mentions(`v${KUBERNETES}.`),
    url,
    checksums: `${url}.sha256`,
  }
}

function helmTool(version) {
  const url = `https://get.helm.sh/helm-v${version}-${OS}-${ARCH}.tar.gz`
  const fits = mentions(KUBERNETES === '1.34' ? `v${version[0]}.` : `v${version}`)
  return {
    name: 'helm',
    conda: `kubernetes-helm=${version}`,
    versionArgs: ['version', '--short'],
    fits,
    url,
    checksums: `${url}.sha256sum`,
  }
}

function etcdTool() {
  const release = `https://github.com/etcd-io/etcd/releases/download/v${ETCD}`
  const url = `${release}/etcd-v${ETCD}-${OS}-${ARCH}.tar.gz`
  return {
    name: 'etcd',
    conda: 'etcd',
    versionArgs: ['--version'],
    fits: mentions('Version: 3.'),
    url,
    checksums: `${release}/SHA256SUMS`,
  }
}

/** Paths by name. The Helms are `helm4` and `helm3`, and `helm` is the newest. */
export async function provideTools() {
  const servers = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler']
  const wanted = [
    ['etcd', etcdTool()],
    ...servers.map((name) => [name, kubernetesTool(name, 'kubernetes-server', ['--version'])]),
    ['kubectl', kubernetesTool('kubectl', 'kubernetes-client', ['version', '--client'])],
    ...STACKS[KUBERNETES].helms.map((version) => [`helm${version[0]}`, helmTool(version)]),
  ]
  const tools = {}
  for (const [key, tool] of wanted) tools[key] = await provide(tool)
  return { ...tools, helm: tools.helm4 ?? tools.helm3 }
}

export function provideActionlint() {
  const release = `https://github.com/rhysd/actionlint/releases/download/v${ACTIONLINT}`
  return provide({
    name: 'actionlint',
    conda: `actionlint>=${ACTIONLINT}`,
    versionArgs: ['--version'],
    fits: (said) => said.replace(/^v/, '').localeCompare(ACTIONLINT, 'en', { numeric: true }) >= 0,
    url: `${release}/actionlint_${ACTIONLINT}_${OS}_${ARCH}.tar.gz`,
    checksums: `${release}/actionlint_${ACTIONLINT}_checksums.txt`,
  })
}

export function provideAct() {
  const release = 'https://github.com/nektos/act/releases/download/v0.2.82'
  const url = `${release}/act_${OS === 'darwin' ? 'Darwin' : 'Linux'}_${ARCH === 'amd64' ? 'x86_64' : ARCH}.tar.gz`
  return provide({
    name: 'act',
    conda: 'act',
    versionArgs: ['--version'],
    fits: mentions('act version'),
    url,
    checksums: `${release}/checksums.txt`,
  })
}

export function provideHelmfile() {
  const release = 'https://github.com/helmfile/helmfile/releases/download/v1.5.2'
  const url = `${release}/helmfile_1.5.2_${OS}_${ARCH}.tar.gz`
  const checksums = `${release}/helmfile_1.5.2_checksums.txt`
  return provide({
    name: 'helmfile',
    conda: 'helmfile=1.5.2',
    versionArgs: ['--version'],
    fits: mentions('1.'),
    url,
    checksums,
  })
}

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .filter(existsSync)

async function provide(tool) {
  for (const path of onPath(tool.name)) {
    const said = await exec(path, tool.versionArgs, { env: { ...process.env, KUBECONFIG: '/dev/null' } }).catch(
      () => ({}),
    )
    if (said.stdout && tool.fits(said.stdout)) return path
  }
  const prefix = join(CACHE, tool.conda.replace(/>?=/, '-'))
  const path = join(prefix, 'bin', tool.name)
  const complete = join(prefix, '.complete')
  if (existsSync(path) && existsSync(complete)) return path

  console.error(`Installing ${tool.name} (${tool.conda}) in ${prefix}`)
  const [conda] = ['micromamba', 'mamba', 'conda'].flatMap(onPath)
  if (conda) {
    rmSync(prefix, { recursive: true, force: true })
    await exec(conda, ['create', '-qy', '-p', prefix, '--override-channels', '-c', 'conda-forge', tool.conda])
  } else {
    await download(tool, path)
  }
  writeFileSync(complete, '')
  return path
}

/** Puts the program at `path`, if the download has its published checksum. */
export async function download({ name, url, checksums }, path) {
  const get = async (address) => {
    const response = await fetch(address)
    if (!response.ok) {
      throw new Error(`${address} answered ${response.status}. Put ${name} on PATH, or install micromamba.`)
    }
    return Buffer.from(await response.arrayBuffer())
  }
  const lines = (await get(checksums)).toString().trim().split('\n')
  const published = (lines.length === 1 ? lines[0] : lines.find((line) => line.endsWith(basename(url))))?.split(/\s/)[0]
  const bytes = await get(url)
  if (createHash('sha256').update(bytes).digest('hex') !== published) {
    throw new Error(`${url} does not have its published checksum`)
  }

  mkdirSync(join(path, '..'), { recursive: true })
  const scratch = mkdtempSync(`${path}-`)
  let program = join(scratch, 'download')
  writeFileSync(program, bytes, { mode: 0o755 })
  if (url.endsWith('.tar.gz')) {
    const members = (await exec('tar', ['-tzf', program])).stdout.split('\n')
    await exec('tar', ['-xzf', program, '-C', scratch])
    program = join(
      scratch,
      members.find((member) => basename(member) === name),
    )
  }
  renameSync(program, path)
  rmSync(scratch, { recursive: true })
}
