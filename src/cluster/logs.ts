import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { KubeObject } from '../kube/object.js'
import { failure, ok, type Result } from '../kube/result.js'
import { SEARCHED_LINES, type LogRequest } from '../kube/snapshot.js'
import { SECOND } from '../text/duration.js'
import { podSubresource } from './api.js'
import type { Client } from './client.js'

const MAX_BYTES = 1024 * 1024
/** This is far more than a report shows of a line, so a secret that is cut in two here is never shown. */
const MAX_LINE_LENGTH = 64 * 1024

/** Containers' logs, also of pods that have been deleted since `keep` was called. */
export class Logs {
  readonly #kept = new Map<string, { lines: string[]; ended: Promise<unknown> }>()
  readonly #closed = new AbortController()

  constructor(
    private readonly client: Client,
    private readonly tailLines: number,
  ) {
    setMaxListeners(0, this.#closed.signal)
  }

  async read(request: LogRequest): Promise<Result<string>> {
    const log = await this.#fetch(request)
    const kept = this.#kept.get(keyOf(request.pod, request.container))
    if (log.ok || !kept) return log
    await Promise.race([kept.ended, sleep(SECOND)])
    return kept.lines.length ? ok(kept.lines.join('\n')) : log
  }

  keep(pod: KubeObject, container: string): void {
    const tailLines = SEARCHED_LINES
    if (!this.tailLines || this.#kept.has(keyOf(pod, container))) return
    const lines: string[] = []
    const request = { ...podSubresource(pod, 'log'), query: { container, tailLines, follow: true } }
    const ended = this.client.stream(request, this.#closed.signal, (line) => {
      if (lines.push(line.slice(0, MAX_LINE_LENGTH)) > tailLines) lines.shift()
    })
    this.#kept.set(keyOf(pod, container), { lines, ended })
  }

  close(): void {
    this.#closed.abort()
  }

  async #fetch(wanted: LogRequest): Promise<Result<string>> {
    const { pod, container, previous, lines = this.tailLines } = wanted
    const request = {
      ...podSubresource(pod, 'log'),
      query: { container, previous, tailLines: lines, limitBytes: MAX_BYTES },
      // A node that does not answer must not hold up the verdict.
      timeoutsMs: [2 * SECOND, 2 * SECOND],
    }
    const log = await this.client.read(request, (text) => text)
    if (!log.ok) return log
    // The kubelet answers 200 with this when the container has been collected.
    if (log.value.startsWith('unable to retrieve container logs')) {
      return failure({ type: 'transient', message: 'the node no longer has it' })
    }
    if (Buffer.byteLength(log.value) < MAX_BYTES) return log
    // The limit cuts off the end, which matters most, so fewer lines are asked for.
    const fitting = Math.floor((log.value.split('\n').length - 1) / 2)
    // A line that was cut could end in part of a secret, which redaction would not know.
    const whole = ok(log.value.slice(0, log.value.lastIndexOf('\n') + 1))
    return fitting > 0 && fitting < lines ? this.#fetch({ ...wanted, lines: fitting }) : whole
  }
}

const keyOf = ({ metadata }: KubeObject, container: string): string => `${metadata.uid} ${container}`
