import { execFile } from 'node:child_process'
import { listAt, parseJson, stringAt, valueAt } from '../kube/json.js'
import { cutRaw } from '../secrets/redactor.js'
import { parseTimestamp } from '../text/duration.js'
import { codeOf, UserError } from '../text/errors.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import { pluginCommand, readInlineOrFile } from './kubeconfig.js'
import type { Target } from './target.js'

export interface Credential {
  authorization?: string
  cert?: string
  key?: string
  expiresAt?: number
}

/** The plugin ran and gave no credential, so running it again may help. */
export class PluginFailure extends UserError {}

/**
 * Runs a kubeconfig's credential plugin, such as `aws eks get-token`.
 * See https://github.com/kubernetes/client-go/blob/v0.36.3/plugin/pkg/client/auth/exec/exec.go#L434-L500
 */
export async function runExecPlugin(target: Target, env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<Credential> {
  const { exec } = target.user.fields
  const named = stringAt(exec, 'command') ?? ''
  const command = pluginCommand(target.user)
  const variables = listAt(exec, 'env').map((v) => [stringAt(v, 'name') ?? '', stringAt(v, 'value') ?? ''] as const)
  const options = {
    env: { ...env, ...Object.fromEntries(variables), KUBERNETES_EXEC_INFO: JSON.stringify(execInfo(target)) },
    signal,
    killSignal: 'SIGKILL' as const,
  }
  const plugin = `The kubeconfig's credential plugin ${named}`
  if (!command) throw new UserError("The kubeconfig's credential plugin has no command")

  const output = await new Promise<string>((done, fail) => {
    const child = execFile(command, listAt(exec, 'args').map(String), options, (error, stdout, stderr) => {
      if (!error) done(stdout)
      else if (codeOf(error) === 'ENOENT') {
        fail(new UserError(joinMessage(`${plugin} is not installed`, stringAt(exec, 'installHint'))))
      } else {
        fail(
          new PluginFailure(
            joinMessage(`${plugin} ${signal.aborted ? 'did not answer' : 'failed'}`, quoted(cutRaw(stderr.trim()))),
          ),
        )
      }
    })
    child.stdin?.end()
  })

  const status = valueAt(parseJson(output), 'status')
  const [token, cert, key] = ['token', 'clientCertificateData', 'clientKeyData'].map((field) => stringAt(status, field))
  if (!token && !(cert && key)) {
    throw new PluginFailure(`${plugin} printed no ExecCredential with a token or certificate`)
  }
  return {
    authorization: token && `Bearer ${token}`,
    cert,
    key,
    expiresAt: parseTimestamp(valueAt(status, 'expirationTimestamp')),
  }
}

function execInfo({ cluster, user }: Target): object {
  const { exec } = user.fields
  const extension = listAt(cluster.fields, 'extensions').find(
    (e) => stringAt(e, 'name') === 'client.authentication.k8s.io/exec',
  )
  const info = {
    server: cluster.fields.server,
    'tls-server-name': cluster.fields['tls-server-name'],
    'insecure-skip-tls-verify': cluster.fields['insecure-skip-tls-verify'],
    'certificate-authority-data': readInlineOrFile(cluster, 'certificate-authority')?.toString('base64'),
    'proxy-url': cluster.fields['proxy-url'],
    config: valueAt(extension, 'extension'),
  }
  const spec = { interactive: false, cluster: valueAt(exec, 'provideClusterInfo') === true ? info : undefined }
  return { apiVersion: stringAt(exec, 'apiVersion'), kind: 'ExecCredential', spec }
}
