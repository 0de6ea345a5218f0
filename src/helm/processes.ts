import { changesRelease, isHelmProgram, parseHelm, type HelmInvocation } from './invocation.js'

export interface Process {
  pid: number
  parent: number
  group: number
  argv: string[]
  /** The path of its program, where the system tells. */
  executable?: string
}

export type HelmProcess = Process & HelmInvocation

/**
 * The Helms that are changing a release. One that only runs a plugin, as in `helm secrets upgrade`, is not among them.
 */
export const helmsAmong = (processes: Process[]): HelmProcess[] =>
  processes
    .filter(({ argv: [program = ''] }) => isHelmProgram(program))
    .map((process) => ({ ...process, ...parseHelm(process.argv) }))
    .filter(changesRelease)
