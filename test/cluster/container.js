// One simulated container. It runs nothing: it follows a script, and reports the states and words of the kubelet
// (pkg/kubelet: images/image_manager.go, kuberuntime/kuberuntime_manager.go, prober/prober.go, kubelet_pods.go).
//
// The script is JSON in the pod's annotation `simulate/CONTAINER`:
//   readyAfter  seconds until its readiness probe passes       log    what each run prints; $(NAME) is expanded
//   runFor      seconds until it exits                         pull   the runtime's error for its image
//   exitCode    0 if absent                                    times  how many runs exit; later ones stay up
//   reason      OOMKilled, or StartError with `message`        kill   the probe that fails it: liveness or startup
//   listen      { port, tls, onPodAddress, routes: { PATH: [status, body, headers] } }, for ./port-forward.js
//   pullTimes   how many pulls fail; later ones work           postStart  true if that hook fails
//   newPull     the runtime's error for an image that is changed in place
//   realBackOff true to wait between runs as long as a kubelet does
//   late        { start, exit }: seconds until the status tells of each, as on a busy node
import { randomBytes } from 'node:crypto'

/** Tests cannot wait as long as a kubelet does. */
const BACK_OFF = 1

/**
 * A kubelet restarts a container at once, then after 10 s, and doubles that up to 5 minutes.
 * See doBackOff in pkg/kubelet/kuberuntime/kuberuntime_manager.go
 */
const realBackOff = (restarts) => (restarts ? Math.min(10 * 2 ** (restarts - 1), 300) : BACK_OFF)

/** The start time of a container that never ran. */
const EPOCH = '1970-01-01T00:00:00Z'

export const timestamp = () => new Date().toISOString().replace(/\.\d+/, '')

export class Container {
  #logs = []
  #env = {}

  constructor(pod, spec, role) {
    Object.assign(this, {
      pod,
      spec,
      role,
      script: JSON.parse(pod.metadata.annotations?.[`simulate/${spec.name}`] ?? '{}'),
    })
    const waiting = { reason: pod.spec.initContainers ? 'PodInitializing' : 'ContainerCreating' }
    this.status = {
      name: spec.name,
      image: spec.image,
      imageID: '',
      ready: false,
      started: false,
      restartCount: 0,
      state: { waiting },
      lastState: {},
    }
  }

  /** Resolves with the exit code when it will not be started again. */
  async live() {
    await this.#pull(this.script.pull)
    this.#env = await this.#configure()
    for (let run = 0; ; run++) {
      const exitCode = await this.#run(run)
      const policy = this.role === 'sidecar' ? 'Always' : this.pod.spec.restartPolicy
      if (policy === 'Never' || (exitCode === 0 && (this.role === 'init' || policy === 'OnFailure'))) return exitCode
      await this.pod.sleep(0.2)
      const { name, namespace, uid } = this.pod.metadata
      const where = `${name}_${namespace}(${uid})`
      this.#event('Warning', 'BackOff', `Back-off restarting failed container ${this.spec.name} in pod ${where}`)
      const waiting = {
        reason: 'CrashLoopBackOff',
        message: `back-off 10s restarting failed container=${this.spec.name} pod=${where}`,
      }
      this.#set({ lastState: this.status.state, state: { waiting } })
      await this.pod.sleep(this.script.realBackOff ? realBackOff(run) : BACK_OFF)
    }
  }

  log(previous) {
    const { state, lastState } = this.status
    const where = `container "${this.spec.name}" in pod "${this.pod.metadata.name}"`
    if (previous && !lastState.terminated) throw new Error(`previous terminated ${where} not found`)
    if (!this.#logs.length) throw new Error(`${where} is waiting to start: ${state.waiting.reason}`)
    return this.#logs.at(previous && !state.waiting ? -2 : -1)
  }

  expand(text, more) {
    return text.replace(/\$\((\w+)\)/g, (_, name) => ({ ...this.#env, ...more })[name])
  }

  /** The status stays as it is, and ready, until the old container has stopped and the pull of `newPull` has failed. */
  async replaceImage(image) {
    this.spec = { ...this.spec, image }
    this.#event('Normal', 'Killing', `Container ${this.spec.name} definition changed, will be restarted`)
    await this.pod.sleep(this.pod.script.stopAfter ?? 0)
    this.#set({ image, ready: false, started: false })
    await this.#pull(this.script.newPull)
    await this.#run(this.status.restartCount + 1)
  }

  /** Ends a running container for good. The pod reports the new status. */
  kill() {
    const { containerID, state } = this.status
    if (!state.running) return
    const terminated = { exitCode: 137, reason: 'Error', containerID, ...state.running, finishedAt: timestamp() }
    Object.assign(this.status, { ready: false, started: false, state: { terminated } })
  }

  async #pull(pull) {
    const { image } = this.spec
    if (image.endsWith(':') || /\s/.test(image)) {
      const message = `Failed to apply default image tag "${image}": couldn't parse image name "${image}": invalid reference format`
      this.#event('Warning', 'InspectFailed', message)
      this.#set({ state: { waiting: { reason: 'InvalidImageName', message } } })
      await this.pod.sleep(Infinity)
    }
    const { pullTimes = Infinity } = this.script
    for (let failures = 0; pull && failures < pullTimes; failures++) {
      this.#event('Warning', 'Failed', `Failed to pull image "${image}": ${pull}`)
      this.#set({ state: { waiting: { reason: 'ErrImagePull', message: pull } } })
      await this.pod.sleep(BACK_OFF)
      this.#event('Normal', 'BackOff', `Back-off pulling image "${image}"`)
      this.#set({ state: { waiting: { reason: 'ImagePullBackOff', message: `Back-off pulling image "${image}"` } } })
      await this.pod.sleep(pullTimes === Infinity ? Infinity : BACK_OFF)
    }
  }

  async #configure() {
    for (; ; await this.pod.sleep(BACK_OFF)) {
      try {
        const env = {}
        for (const { secretRef, configMapRef } of this.spec.envFrom ?? []) {
          Object.assign(env, await this.pod.read(secretRef ? 'Secret' : 'ConfigMap', secretRef ?? configMapRef))
        }
        for (const variable of this.spec.env ?? []) env[variable.name] = await this.#valueOf(variable)
        return env
      } catch ({ message }) {
        this.#event('Warning', 'Failed', `Error: ${message}`)
        this.#set({ state: { waiting: { reason: 'CreateContainerConfigError', message } } })
      }
    }
  }

  async #valueOf({ value, valueFrom: { secretKeyRef, configMapKeyRef } = {} }) {
    const [kind, source] = secretKeyRef ? ['Secret', secretKeyRef] : ['ConfigMap', configMapKeyRef]
    if (!source) return value
    const found = (await this.pod.read(kind, source))[source.key]
    if (found !== undefined || source.optional) return found
    throw new Error(`couldn't find key ${source.key} in ${kind} ${this.pod.metadata.namespace}/${source.name}`)
  }

  async #run(restartCount) {
    const { readyAfter = 0, log = '', exitCode = 0, times = Infinity, reason, message, kill, postStart } = this.script
    const service = this.role === 'sidecar' || (this.role === 'app' && this.pod.spec.restartPolicy === 'Always')
    const scripted = restartCount < times && (exitCode || kill || postStart || this.script.runFor)
    const runFor = scripted ? (this.script.runFor ?? 0.3) : service ? Infinity : 0.3
    const [containerID, startedAt] = [`containerd://${randomBytes(32).toString('hex')}`, timestamp()]
    this.#logs.push(log && `${this.expand(log)}\n`)

    const { name, image } = this.spec
    this.#event('Normal', 'Pulled', `Container image "${image}" already present on machine`)
    this.#event('Normal', 'Created', `Created container: ${name}`)
    if (reason === 'StartError') {
      this.#event('Warning', 'Failed', `Error: ${message}`)
      const terminated = { exitCode, reason, message, containerID, startedAt: EPOCH, finishedAt: startedAt }
      this.#set({ containerID, restartCount, state: { terminated } })
      return exitCode
    }
    this.#event('Normal', 'Started', `Started container ${name}`)
    const { start: lateStart = 0, exit: lateExit = 0 } = this.script.late ?? {}
    if (lateStart) await this.pod.sleep(lateStart)

    const probed = Boolean(this.spec.readinessProbe)
    const started = kill !== 'startup'
    this.#set({
      containerID,
      restartCount,
      started,
      ready: started && !probed && this.role !== 'init',
      state: { running: { startedAt } },
    })
    const killed = scripted && kill === 'liveness' && this.spec.livenessProbe && this.#failLiveness().catch(() => {})
    if (probed && readyAfter < runFor && !(scripted && !this.script.runFor)) {
      if (readyAfter) {
        this.#event('Warning', 'Unhealthy', 'Readiness probe failed: HTTP probe failed with statuscode: 503')
      }
      await this.pod.sleep(readyAfter)
      this.#set({ ready: true })
    }
    await (killed || this.pod.sleep(runFor - lateStart))
    if (scripted && postStart) {
      this.#event('Warning', 'FailedPostStartHook', 'PostStartHook failed')
      this.#event('Normal', 'Killing', 'FailedPostStartHook')
    }
    if (scripted && kill) {
      this.#event(
        'Warning',
        'Unhealthy',
        `${kill[0].toUpperCase()}${kill.slice(1)} probe failed: HTTP probe failed with statuscode: 500`,
      )
      this.#event('Normal', 'Killing', `Container ${this.spec.name} failed ${kill} probe, will be restarted`)
    }
    const code = !scripted ? 0 : kill || postStart ? 137 : exitCode
    const terminated = {
      exitCode: code,
      reason: reason ?? (code ? 'Error' : 'Completed'),
      message,
      containerID,
      startedAt,
      finishedAt: timestamp(),
    }
    if (lateExit) await this.pod.sleep(lateExit)
    this.#set({ started: false, ready: this.role === 'init' && code === 0, state: { terminated } })
    return code
  }

  /** Each failure but the last leaves only an event, and the container stays ready meanwhile. */
  async #failLiveness() {
    const { initialDelaySeconds = 0, periodSeconds, failureThreshold } = this.spec.livenessProbe
    await this.pod.sleep(initialDelaySeconds + periodSeconds)
    for (let failures = 1; failures < failureThreshold; failures++) {
      this.#event('Warning', 'Unhealthy', 'Liveness probe failed: HTTP probe failed with statuscode: 500')
      await this.pod.sleep(periodSeconds)
    }
  }

  #set(change) {
    Object.assign(this.status, change)
    this.pod.report()
  }

  #event(type, reason, message) {
    this.pod.event(
      type,
      reason,
      message,
      `spec.${this.role === 'app' ? 'containers' : 'initContainers'}{${this.spec.name}}`,
    )
  }
}
