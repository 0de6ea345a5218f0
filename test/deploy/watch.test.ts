// Whole runs beside a deploy command whose script leaves the records and the pods in exactly the states that a case needs.
import { describe, expect, test } from '@jest/globals'
import { denying, FakeCluster } from '../support/fake-cluster.js'
import * as o from '../support/objects.js'
import { crashLoop, failJob, POD, running, setContainers, waiting } from '../support/pod-status.js'
import { gate } from '../support/fake-gate.js'

const web = o.deployment('web')
const needsSecret = o.deployment('web', o.pod({}, { container: o.fromSecret('db', 'url') }))
const crash = (cluster, pod = POD) => setContainers(cluster, pod, { app: crashLoop(3) })
const starting = (cluster, pod = POD) => setContainers(cluster, pod, { app: running() })
const lacksSecret = (cluster) =>
  setContainers(cluster, POD, { app: waiting('CreateContainerConfigError', 'secret "db" not found') })
const installed = () => new FakeCluster().install([web])
const ROLLBACK = { revision: 3, info: { description: 'Rollback to 1' } }
const codesOf = ({ report }) => report.findings.map(({ code }) => code)

/** Beside the shell's own functions, `script` gets `store`, which makes a revision and reports it as Helm does. */
async function deploy(script, { cluster = installed(), timeout = 120, refuses, ...inputs } = {}) {
  const run = (shell) => {
    function store(objects, status, { name = 'web', revision = 2, ...more } = {}) {
      shell.print(
        `Release "${name}" has been upgraded.\nNAME: ${name}\n\nNAMESPACE: shop\nSTATUS: deployed\nREVISION: ${revision}`,
      )
      return cluster.install(objects, { name, revision, status, age: 10, ...more })
    }
    return script({ ...shell, cluster, store })
  }
  let failedAt
  const onStage = (stage, { clock }) => stage === 'Stop' && (failedAt = clock.seconds)
  return { ...(await gate(cluster, inputs, { script: run, timeout, refuses, onStage })), failedAt }
}

describe('which revision is judged', () => {
  test.each([
    ['a healthy old one does not pass', installed],
    ['a crashing one does not fail', () => crash(installed())],
    ['nor does one that failed', () => new FakeCluster().install([web], { status: 'failed' })],
    ['nor a release that does not exist yet', () => new FakeCluster()],
  ])('%s, however long the command takes', async (_, make) => {
    expect((await deploy(({ sleep }) => sleep(600), { cluster: make() })).result).toBe('timeout')
  })

  test.each([
    [0, 'pass'],
    [1, 'fail'],
  ])('a ready revision waits for the command, whose exit code %d is a %s', async (exit, result) => {
    const run = await deploy(({ store, sleep }) => (store([web]), sleep(20).then(() => exit)))
    expect([run.result, Math.floor(run.seconds)]).toEqual([result, 20])
  })

  test('without a new revision the present one is judged, and the report says so', async () => {
    expect((await deploy(() => 0)).reason).toBe(
      'web revision 1 is ready: 1 object. The deploy command made no new revision',
    )
    expect(codesOf(await deploy(() => 0, { cluster: crash(installed()) }))).toContain('no-new-revision')
  })

  test('a release that is uninstalled and installed again has a new revision 1', async () => {
    const run = await deploy(({ store, hang }) => (crash(store([web], 'pending-install', { revision: 1 })), hang()))
    expect(run.result).toBe('fail')
  })

  test("a second revision is the command's own while it runs", async () => {
    const { reason } = await deploy(async ({ store, sleep }) => {
      store([web])
      await sleep(5)
      store([web], 'deployed', { revision: 3 })
    })
    expect(reason).toBe('web revision 3 is ready: 1 object')
  })

  test("and somebody else's afterwards", async () => {
    const run = await deploy(({ store, sleep, cluster }) => {
      starting(store([web]))
      void sleep(5).then(() => cluster.install([web], { revision: 3 }))
    })
    expect(codesOf(run)).toEqual(['revision-replaced'])
  })

  test('a command may be a rollback, but may not undo its own upgrade', async () => {
    const cluster = installed().install([web], { revision: 2, status: 'failed' })
    expect((await deploy(({ store }) => void store([web], 'deployed', ROLLBACK), { cluster })).result).toBe('pass')

    const undone = await deploy(({ store }) => void [store([web], 'superseded'), store([web], 'deployed', ROLLBACK)])
    expect(codesOf(undone)).toContain('release-rolled-back')
  })

  test('a long wait of Helm is not taken for a stuck release', async () => {
    const run = await deploy(({ store, hang }) => (store([web], 'pending-upgrade'), hang()), { 'stale-after': '0s' })
    expect(run.result).toBe('timeout')
  })

  test('the command is not run if the records cannot be read', async () => {
    const run = await gate(installed(), {}, { script: () => 0, fails: denying('secrets') })
    expect([run.result, codesOf(run)]).toEqual(['error', ['rbac-forbidden', 'deploy-command-not-run']])
  })

  test('a stuck release is repaired first, whatever is expected of the next revision', async () => {
    const cluster = crash(new FakeCluster().install([web], { status: 'pending-install', age: 3600 }))
    const run = await deploy(({ store }) => void store([web]), { cluster, repair: true, expect: 'revision=2' })
    expect([run.result, codesOf(run)]).toEqual(['pass', ['repaired-as-failed']])
  })
})

const endOf = ({ result, failedAt }) => [result, Math.floor(failedAt)]

describe('grace', () => {
  test('does not run for a Secret while the script may still create it', async () => {
    const run = await deploy(({ store, sleep }) => (lacksSecret(store([needsSecret])), sleep(50).then(() => 0)))
    expect(endOf(run)).toEqual(['fail', 80])
  })

  test('runs while Helm waits for the pod that lacks it', async () => {
    const run = await deploy(({ store, hang }) => (lacksSecret(store([needsSecret], 'pending-upgrade')), hang()))
    expect(endOf(run)).toEqual(['fail', 30])
  })

  test('does not run for an object of wait-for', async () => {
    const run = await deploy(({ store, sleep }) => (store([web]), sleep(600)), { 'wait-for': 'ConfigMap/later' })
    expect(run.result).toBe('timeout')
  })

  test('a container may crash until the script has got to the release that it needs', async () => {
    const script =
      (status) =>
      ({ store, hang }) => (crash(store([web], status)), hang())
    expect((await deploy(script('deployed'), { release: 'web, db' })).result).toBe('timeout')
    expect(endOf(await deploy(script('pending-upgrade'), { release: 'web, db' }))).toEqual(['fail', 0])
  })
})

describe('stopping early', () => {
  test.each([
    ['Helm waits for a crash loop', true, {}, 'pending-upgrade', 1],
    ['the script has gone on to wait by other means', true, {}, 'deployed', 0],
    ['fail-fast is false', false, { 'fail-fast': false }, 'pending-upgrade', 1],
    ['a second Helm is at work on a release that is not watched', false, {}, 'pending-upgrade', 2],
    ['the only Helm is', false, {}, 'deployed', 1],
    ['Helm is rolling back', false, {}, 'pending-rollback', 1],
    ['Helm is uninstalling', false, {}, 'uninstalling', 1],
  ])('%s: %s', async (_, stops, inputs, status, helms) => {
    const run = await deploy(({ store, hang, sleep }) => {
      crash(store([web], status))
      return Promise.all([sleep(600), ...Array.from({ length: helms }, () => hang())])
    }, inputs)
    expect(run.failedAt < 1).toBe(stops)
  })

  test('a healthy release that is pending holds it back, even if no Helm process can be seen', async () => {
    const run = await deploy(
      async ({ store, sleep }) => {
        const api = (status) =>
          starting(store([o.deployment('api')], status, { name: 'api', revision: 1 }), 'api-abc-0')
        setContainers(store([web], 'pending-upgrade'), POD, { app: waiting('InvalidImageName') })
        api('pending-install')
        await sleep(20)
        api('deployed')
        await sleep(600)
      },
      { release: 'web, api' },
    )
    expect(endOf(run)).toEqual(['fail', 20])
  })

  test("a script gets grace to deal with a failure of Helm's", async () => {
    expect(endOf(await deploy(({ store, sleep }) => (store([web], 'failed'), sleep(600))))).toEqual(['fail', 30])
  })

  test('Helm gets a moment to notice a failed Job by itself', async () => {
    const run = await deploy(
      ({ store, hang }) => (failJob(store([o.job('migrate')], 'pending-upgrade'), 'migrate'), hang()),
    )
    expect([run.result, run.failedAt >= 2, run.failedAt < 10]).toEqual(['fail', true, true])
  })
})

describe('the headline', () => {
  const TIMED_OUT = 'Error: UPGRADE FAILED: context deadline exceeded'
  const failedWith = (description) => ({ info: { description: `Upgrade "web" failed: ${description}` } })

  test.each([
    ['a crash, before any error', crash, 'no such table', 'container-crashed'],
    ["the script's own error, before a pod that is starting", starting, 'no such table', 'deploy-command-failed'],
    [
      'that pod, before a wait that ran out',
      starting,
      'error: timed out waiting for the condition',
      'readiness-probe-failed',
    ],
  ])('is %s', async (_, spoil, output, code) => {
    const run = await deploy(({ store, print }) => (spoil(store([web])), print(output), 1))
    expect(codesOf(run)[0]).toBe(code)
  })

  test("is a webhook's refusal, said once, and not the pods that had yet to start", async () => {
    const refusal = 'failed calling webhook "policy": context deadline exceeded'
    const run = await deploy(({ store, print }) => {
      starting(store([web], 'failed', failedWith(refusal)))
      print(`Error: UPGRADE FAILED: ${refusal}`)
      return 1
    })
    expect(codesOf(run)).toEqual(['release-failed'])
  })

  test('is the hook that failed, and not the old pods that Helm never got to', async () => {
    const cluster = setContainers(installed(), POD, { app: waiting('InvalidImageName') })
    const objects = [web, o.job('migrate', o.pod(), {}, o.hook('pre-upgrade'))]
    const failed = { applied: false, hookPhase: 'Failed', ...failedWith('pre-upgrade hooks failed') }
    const { reason } = await deploy(({ store }) => (store(objects, 'failed', failed), 1), { cluster })
    expect(reason).toBe('Job migrate: pre-upgrade hook: failed, and has been deleted')
  })

  test.each(['pending-upgrade', 'failed'])(
    'survives a rollback that shows while the record still says %s',
    async (status) => {
      const { report } = await deploy(
        async ({ store, sleep, print, cluster }) => {
          cluster.logs.app = 'FATAL: no database'
          crash(store([web], 'pending-upgrade'))
          await sleep(1)
          store([web], status)
          await sleep(1)
          store([web], 'failed', failedWith('context deadline exceeded'))
          store([web], 'deployed', ROLLBACK)
          print(TIMED_OUT)
          return 1
        },
        { 'fail-fast': false },
      )
      expect(report).toMatchObject({ reason: expect.stringContaining('no database'), releases: [{ revision: 2 }] })
    },
  )

  test('survives the uninstall of a first install', async () => {
    const run = await deploy(
      async ({ store, sleep, print, cluster }) => {
        crash(store([web], 'pending-install', { revision: 1 }))
        await sleep(1)
        cluster.objects = []
        print(TIMED_OUT)
        return 1
      },
      { cluster: new FakeCluster(), 'fail-fast': false },
    )
    expect(codesOf(run)[0]).toBe('container-crashed')
  })
})

describe('after the command was stopped', () => {
  const rolledBack =
    (status) =>
    ({ store }) => [store([web], 'failed'), store([web], status, ROLLBACK)]

  test.each([
    ['failed', ({ store }) => store([web], 'failed'), /Helm marked revision 2 of web as failed/, true],
    ['failed', rolledBack('deployed'), /was rolled back to revision 1 by Helm/, false],
    ['not found', ({ cluster }) => (cluster.objects = []), /Helm uninstalled web/, false],
    ['uninstalling', ({ store }) => store([web], 'uninstalling'), /helm uninstall web -n shop/, true],
  ])('the revision is %s, and the report says what Helm left', async (status, cleanUp, said, podsRemain) => {
    const { report } = await deploy((shell) => {
      crash(shell.store([web], 'pending-upgrade'))
      return shell.hang(() => cleanUp(shell))
    })
    const { findings, releases } = report
    expect([findings[0].code, releases[0].status]).toEqual(['container-crashed', status])
    expect(JSON.stringify(findings)).toMatch(said)
    expect(JSON.stringify(findings)).not.toContain('has not finished')
    expect(findings[0].fix?.includes('kubectl logs') ?? false).toBe(podsRemain)
  })

  test('a rollback that stays pending comes with the command that completes it', async () => {
    const cluster = installed()
    const refuses = () => ({ type: 'forbidden', message: 'no' })
    const run = await deploy(
      (shell) => {
        crash(shell.store([web], 'pending-upgrade'))
        return shell.hang(() => rolledBack('pending-rollback')(shell))
      },
      { cluster, refuses },
    )
    expect(JSON.stringify(run.report.findings)).toMatch(/3 is left pending-rollback.*helm rollback web 1 -n shop/)
  })

  test('at the timeout, with everything ready, the command is the cause', async () => {
    const { report } = await deploy(({ store, linger, print }) => (store([web]), print('waiting'), linger(600)))
    expect(report.findings).toMatchObject([
      {
        code: 'deploy-command-unfinished',
        details: [expect.stringMatching(/killed: bash$/)],
        log: expect.arrayContaining(['waiting']),
      },
    ])
  })
})
