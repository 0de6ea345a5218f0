import { describe, expect } from '@jest/globals'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { IS_HELM_3_9, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, must, toYaml } from '../support/world.js'

const invalid = (name) => o.deployment(name, o.pod({}, { container: { image: `${name}:` } }))
const annotations = ({ log }) => log.split('\n').filter((line) => /^::(error|warning)/.test(line))

describe('annotations', () => {
  it('sit on the line that matters, in an aliased subchart too', async () => {
    const w = await createWorld()
    w.write(
      'deploy/shop/Chart.yaml',
      'apiVersion: v2\nname: shop\nversion: 1.0.0\ndependencies: [{name: cache, alias: sessions, version: 1.0.0}]',
    )
    w.write('deploy/shop/charts/vendored/Chart.yaml', 'apiVersion: v2\nname: cache\nversion: 1.0.0')
    w.write('deploy/shop/charts/vendored/templates/app.yaml', [o.configMap('a'), invalid('cache')])
    await must(w.helm(['install', 'web', 'deploy/shop']))
    const line =
      toYaml([o.configMap('a'), invalid('cache')])
        .split('\n')
        .findIndex((text) => text.includes('image:')) + 1

    expect(annotations(await w.gate())).toEqual([
      expect.stringContaining(`file=deploy/shop/charts/vendored/templates/app.yaml,line=${line}::`),
    ])
    expect(annotations(await w.gate({}, { GITHUB_WORKSPACE: `${w.folder}/temp` }))).toEqual([
      expect.stringMatching(/^::error title=Deployment cache::/),
    ])
  })

  it("sit on the dependency's line for a subchart that is an archive", async () => {
    const w = await createWorld()
    w.write('temp/cache/Chart.yaml', 'apiVersion: v2\nname: cache\nversion: 1.0.0')
    w.write('temp/cache/charts/proxy/Chart.yaml', 'apiVersion: v2\nname: proxy\nversion: 1.0.0')
    w.write('temp/cache/charts/proxy/templates/app.yaml', [invalid('proxy')])
    w.write(
      'shop/Chart.yaml',
      'apiVersion: v2\nname: shop\nversion: 1.0.0\ndependencies:\n- name: cache\n  alias: sessions\n  version: 1.0.0',
    )
    await must(w.helm(['package', 'temp/cache', '-d', 'shop/charts']))
    await must(w.helm(['install', 'web', 'shop']))
    const subchart = IS_HELM_3_9 ? 'cache' : 'sessions'
    expect(annotations(await w.gate())).toEqual([
      expect.stringMatching(`file=shop/Chart.yaml,line=5::.*templates/app.yaml in the subchart ${subchart}/proxy`),
    ])
  })

  it('are one for the same fault in the same line of several releases', async () => {
    const [w, other] = await Promise.all([createWorld(), createWorld()])
    for (const world of [w, other]) {
      await world.install([invalid('app')])
      await world.gate()
    }
    const release = `${w.namespace}/web, ${other.namespace}/web`
    expect(annotations(await w.gate({ release, mode: 'verify' }))).toEqual([
      expect.stringMatching(`${w.namespace}/app.*${other.namespace}/app.*templates/all.yaml`),
    ])
  })

  it("stay within GitHub's limit, and the summary says so", async () => {
    const w = await createWorld()
    await w.install(Array.from({ length: 12 }, (_, n) => invalid(`app-${n}`)))
    const answer = await w.gate()
    expect(annotations(answer)).toHaveLength(10)
    expect(answer.summary).toContain('2 findings got no annotation')
  })
})

describe('the pull request comment', () => {
  /** The part of GitHub Enterprise's API that comments need, with 150 comments by others. */
  async function withGitHub(w, { readOnly = false, person, app }, use) {
    const comments = Array.from({ length: 150 }, (_, id) => ({ id, body: 'Looks good', user: { login: 'reviewer' } }))
    const server = createServer(async (request, response) => {
      const url = new URL(request.url, `http://${request.headers.host}`)
      const reply = (status, body, headers) =>
        response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
      const refuse = () => reply(403, { message: 'Resource not accessible by integration' })
      if (url.pathname === '/api/v3/user') return person ? reply(200, { login: person }) : refuse()
      if (url.pathname === '/api/graphql') return app ? reply(200, { data: { viewer: { login: app } } }) : refuse()
      const [, id] =
        /^\/api\/v3\/repos\/acme\/shop\/issues\/(?:7\/comments|comments\/(\d+))$/.exec(url.pathname) ?? reply(404, {})
      if (request.headers.authorization !== 'token t0ken') return reply(401, {})
      if (request.method === 'GET') {
        const second = url.searchParams.get('page') === '2'
        return reply(
          200,
          second ? comments.slice(100) : comments.slice(0, 100),
          second ? {} : { link: `<${url}&page=2>; rel="next"` },
        )
      }
      if (readOnly) return refuse()
      const at = Number(id ?? comments.length)
      const user = comments[at]?.user ?? { login: person ?? app ?? 'github-actions[bot]' }
      reply(200, (comments[at] = { id: at, user, body: (await json(request)).body }))
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const env = {
      GITHUB_API_URL: `http://127.0.0.1:${server.address().port}/api/v3`,
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_RUN_ID: '4711',
      GITHUB_EVENT_PATH: w.write('event.json', '{"pull_request": {"number": 7, "head": {"sha": "abc1234def"}}}'),
    }
    await use((inputs) => w.gate({ comment: true, 'github-token': 't0ken', ...inputs }, env), comments).finally(() =>
      server.close(),
    )
  }

  it('is created once for each release, and then updated', async () => {
    const w = await createWorld()
    await withGitHub(w, {}, async (gate, comments) => {
      await gate({ grace: '0s' })
      await w.install([o.configMap('a')])
      await gate({ release: 'other', grace: '0s' })
      await gate()
      expect(comments.slice(150).map(({ body }) => body.split('\n')[1])).toEqual([
        '### ✅ web revision 1 is ready: 1 object',
        expect.stringContaining('Release other: not found'),
      ])
    })
  })

  it('follows a preview from its install to its removal and back', async () => {
    const w = await createWorld()
    const ingress = {
      apiVersion: 'networking.k8s.io/v1',
      kind: 'Ingress',
      metadata: { name: 'web' },
      spec: { rules: [{ host: 'pr-7.example.com' }] },
    }
    await w.install([ingress])
    await withGitHub(w, {}, async (gate, comments) => {
      const bodies = () => comments.slice(150).map(({ body }) => body)
      await gate()
      const [up] = bodies()
      expect(up).toMatch(/<http:\/\/pr-7.example.com\/?>[^]*`abc1234`.*\/acme\/shop\/actions\/runs\/4711/)
      await gate({ mode: 'verify' })
      const [, verified] = bodies()
      await gate({ mode: 'delete-wait', uninstall: true })
      expect(bodies()).toEqual([expect.stringContaining('web is deleted'), verified])
      expect(bodies()[0]).not.toContain('pr-7.example.com')
      await w.install([ingress])
      await gate()
      expect(bodies()).toEqual([expect.stringContaining('is ready'), verified])
    })
  })

  it.each([{}, { person: 'deployer' }, { app: 'previews[bot]' }])(
    "is never somebody else's that has the marker, with the token of %j",
    async (account) => {
      const w = await createWorld()
      await withGitHub(w, account, async (gate, comments) => {
        await gate({ grace: '0s' })
        const pasted = comments[150].body
        comments[0].body = pasted
        comments[1] = { id: 1, body: pasted, user: { login: 'another[bot]', type: 'Bot' } }
        await w.install([o.configMap('a')])
        await gate()
        expect([comments[0].body, comments[1].body]).toEqual([pasted, pasted])
        expect(comments.slice(150)).toMatchObject([{ body: expect.stringContaining('is ready') }])
      })
    },
  )

  it("only warns with a fork's read-only token", async () => {
    const w = await createWorld()
    await w.install([o.configMap('a')])
    await withGitHub(w, { readOnly: true }, async (gate) => {
      const answer = await gate()
      expect([answer.code, annotations(answer)]).toEqual([
        0,
        [expect.stringMatching(/^::warning::.*pull-requests: write/)],
      ])
    })
  })
})
