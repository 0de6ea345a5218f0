// The command `plan`: Helm renders the upgrade in a dry run, and its manifest becomes the input `next-manifest`.
import type { Settings } from '../decision/settings.js'
import { asDryRun, asTemplate } from '../helm/dry-run.js'
import { isHelmError } from '../helm/errors.js'
import { hasSwitch, type HelmInvocation } from '../helm/invocation.js'
import { isHook, parseManifest, type ManifestObject } from '../helm/manifest.js'
import { manifestIn } from '../helm/saved-output.js'
import type { OutputStream } from '../process/subprocess.js'
import { describeExit, UserError } from '../text/errors.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import { TIDY_UP } from './time-limits.js'
import { UserCommand, type Surroundings } from './user-command.js'

/** Helm has refused the dry run, so it would refuse the upgrade too. */
export class UpgradeRefused extends UserError {}

const SOURCE = "Helm's dry run"
const RENDERED_AS_TEMPLATE =
  'A dry run cannot install the CRDs of crds/, so the chart is rendered with helm template, which does not see the cluster'

/** A Helm whose standard output is a manifest. That holds the chart's Secrets, so none of it is shown. */
class RenderingHelm extends UserCommand {
  manifest = ''

  constructor(line: string[], surroundings: Surroundings) {
    super('deploy', line, { ...surroundings, display: { ...surroundings.display, relay: () => undefined } })
  }

  protected override hear(text: string, stream: OutputStream): void {
    if (stream === 'stdout') this.manifest += text
    else super.hear(text, stream)
  }
}

/**
 * Returns the objects and hooks that Helm would apply. It throws `UpgradeRefused` with Helm's error if the chart does
 * not render or Helm objects, and a `UserError` if Helm cannot be asked.
 */
export async function renderUpgrade(
  helm: HelmInvocation,
  settings: Settings,
  surroundings: Surroundings,
  cancelled: AbortSignal,
): Promise<ManifestObject[]> {
  const render = (line: string[]) => runToEnd(new RenderingHelm(line, surroundings), settings, surroundings, cancelled)
  let rendered = await render(asDryRun(helm))
  // An install creates the CRDs of crds/ first. Its dry run does not, and then fails on the objects of those kinds.
  const template = isHelmError(rendered.error ?? '', 'install-lacks-crds') ? asTemplate(helm) : undefined
  if (template) {
    surroundings.display.line(RENDERED_AS_TEMPLATE)
    rendered = await render(template)
  }

  const { manifest, error } = rendered
  if (error === undefined) {
    const objects = parseManifest(manifestIn(manifest, SOURCE), SOURCE)
    return hasSwitch(helm, '--no-hooks') ? objects.filter(({ object }) => !isHook(object)) : objects
  }
  if (isHelmError(error, 'no-server-dry-run')) throw new UserError('A plan needs Helm 3.13 or later')
  throw isHelmError(error, 'unknown-flag', 'unreachable', 'server-trouble', 'no-access')
    ? new UserError(`Helm could not render the upgrade: ${quoted(error)}`)
    : new UpgradeRefused(`Helm would refuse the upgrade: ${quoted(error)}`)
}

async function runToEnd(
  helm: RenderingHelm,
  settings: Settings,
  { system: { clock } }: Surroundings,
  cancelled: AbortSignal,
): Promise<{ manifest: string; error?: string }> {
  await helm.start(settings)
  const ended = new AbortController()
  void helm.ended.then(() => ended.abort())
  await clock.sleep(settings.timeout, AbortSignal.any([ended.signal, cancelled]))
  const { exit, manifest } = helm
  if (exit === 0) return { manifest }
  if (exit !== undefined) {
    const said = helm.lastLines.join('\n')
    return { manifest, error: /^Error: ([^]*)/m.exec(said)?.[1] ?? joinMessage(`it ${describeExit(exit)}`, said) }
  }
  await helm.stop(AbortSignal.timeout(TIDY_UP))
  throw new UserError(
    `Helm had not rendered the upgrade when the step ${cancelled.aborted ? 'was cancelled' : 'timed out'}`,
  )
}
