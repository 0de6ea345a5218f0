import { expect, test } from '@jest/globals'
import { errorLineOf } from '../../src/diagnosis/error-line.js'
import { gate } from '../support/fake-gate.js'
import { crashLoop, installWeb, outcomeOf, POD, setContainers } from '../support/pod-status.js'

const times = (frame, count = 60) => Array.from({ length: count }, (_, index) => frame.replace('N', index + 1))

/** The line that is wanted begins with `>`. */
const LOGS = {
  'a Rails migration': [
    'bin/rails aborted!',
    'StandardError: An error has occurred, this and all later migrations canceled:',
    '',
    ...times("/app/db/migrate/add_index.rb:N:in 'AddIndex#change'"),
    'Caused by:',
    '>PG::UniqueViolation: ERROR:  could not create unique index "users_email"',
    'DETAIL:  Key (email) is duplicated.',
    ...times("/usr/local/bundle/gems/activerecord/lib/errors.rb:N:in `rescue in error'"),
    'Tasks: TOP => db:migrate',
    '(See full trace by running task with --trace)',
  ],
  'a Rake task without an alarming word': [
    'rake aborted!',
    '>Migrations are pending',
    ...times('/app/Rakefile:N'),
    'Tasks: TOP => check',
  ],
  Ruby: ['>/app/boot.rb:3:in \'fetch\': key not found: "PORT" (KeyError)', ...times("\tfrom /app/boot.rb:N:in 'load'")],
  Python: [
    'Traceback (most recent call last):',
    ...times('  File "a.py", line N\n    raise error'),
    ">KeyError: 'PORT'",
  ],
  'Python, with a name that does not end in Error': [
    'ERROR retrying the cache',
    'Traceback (most recent call last):',
    '  File "manage.py", line 8',
    '>app.settings.Misconfigured: SECRET_KEY must not be empty',
  ],
  'Python, chained': [
    'Traceback (most recent call last):',
    '  File "db.py", line 3',
    'psycopg2.errors.UndefinedTable: relation "users" does not exist',
    '',
    'The above exception was the direct cause of the following exception:',
    '',
    'Traceback (most recent call last):',
    ...times('  File "engine.py", line N'),
    '>sqlalchemy.exc.ProgrammingError: (psycopg2.errors.UndefinedTable) relation "users" does not exist',
    '[SQL: SELECT error FROM users]',
    '(Background on this error at: https://sqlalche.me/e/20/f405)',
  ],
  'Python, behind the level of its logger': [
    'ERROR:    Traceback (most recent call last):',
    '  File "main.py", line 9, in lifespan',
    ">KeyError: 'QUEUE_URL'",
    '',
    'ERROR:    Application startup failed. Exiting.',
  ],
  'a worker of gunicorn': [
    'Traceback (most recent call last):',
    '  File "wsgi.py", line 1',
    ">ModuleNotFoundError: No module named 'stripe'",
    'Traceback (most recent call last):',
    '  File "arbiter.py", line 530',
    "gunicorn.errors.HaltServer: <HaltServer 'Worker failed to boot.' 3>",
    '[1] [ERROR] Shutting down: Master',
  ],
  "Spring Boot's analysis": [
    'ERROR 1 --- [main] o.s.b.d.LoggingFailureAnalysisReporter   : ',
    '***************************\nAPPLICATION FAILED TO START\n***************************\n\nDescription:\n',
    '>Web server failed to start. Port 8080 was already in use.',
    '\nAction:\n\nIdentify and stop the process, or the error will recur.',
  ],
  Flyway: [
    'ERROR: Migration V2__add.sql failed',
    'Error Code : 0',
    '>Message    : ERROR: relation "orders" does not exist',
    'Statement  : ALTER TABLE orders ADD error text',
  ],
  "Go's zap": [
    '>ERROR\tsetup\tunable to load the configuration',
    'github.com/pkg/errors.Wrap\n\t/go/pkg/errors.go:12',
    'runtime.main\n\t/usr/local/go/src/runtime/proc.go:267',
  ],
  Java: [
    'Exception in thread "main" org.springframework.beans.factory.BeanCreationException: Error creating bean',
    ...times('\tat org.springframework.Errors.wrap(Errors.java:N)'),
    '>Caused by: java.net.ConnectException: Connection refused',
    ...times('\tat java.base/sun.nio.ch.Net.connect(Net.java:N)'),
    '\t... 23 more',
  ],
  Node: [
    'node:events:497',
    "      throw er; // Unhandled 'error' event",
    '>Error: listen EADDRINUSE: address already in use :::8080',
    ...times('    at onError (node:net:N:5)'),
    "Emitted 'error' event on Server instance at:",
    '    at emitErrorNT (node:net:1934:8) {',
    "  code: 'EADDRINUSE',",
    '}',
    '',
    'Node.js v24.0.0',
  ],
  'Node under npm': [
    '>TypeError: pool.query is not a function',
    '    at main (/app/a.js:3:9)',
    'npm error Lifecycle script `start` failed with error:',
    'npm error code 1',
  ],
  Go: [
    '>panic: runtime error: invalid memory address or nil pointer dereference',
    '[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x47e]',
    '',
    'goroutine 1 [running]:',
    'panic({0x4a1, 0xc00})\n\t/usr/local/go/src/runtime/panic.go:785 +0x132',
    ...times('log.(*Logger).Fatal(0xc00N, {0x0?, 0x1})\n\t/src/log.go:8 +0x1d'),
    'main.handleError(...)\n\t/src/main.go:8',
    'created by main.fatal in goroutine 1\n\t/src/main.go:3',
    'exit status 2',
  ],
  '.NET': [
    'Unhandled exception. System.InvalidOperationException: An exception has been raised.',
    '> ---> Npgsql.NpgsqlException (0x80004005): Failed to connect to 10.0.0.5:5432',
    ...times('   at Npgsql.Connector.Open() in /src/Errors.cs:line N'),
    '   --- End of inner exception stack trace ---',
    '--- End of stack trace from previous location ---',
    '   at Program.Main()',
    'Aborted (core dumped)',
  ],
  'a program that has survived an error': ['ERROR cache is cold', ...times('served request N'), '>shutting down'],
  'Python after a FATAL that it has survived': [
    'FATAL: the database system is starting up',
    'Traceback (most recent call last):',
    '  File "app.py", line 1',
    ">KeyError: 'DB_URL'",
  ],
  'Node after the same': [
    'FATAL: the database system is starting up',
    '>TypeError: x is not a function',
    '    at main (app.js:1:1)',
  ],
  'words that deny an error': [
    '>error: relation "users" does not exist',
    'WARN non-fatal: no telemetry',
    '0 applied, 0 errors',
  ],
  'a .NET logger': [
    'fail: Microsoft.EntityFrameworkCore[20102]',
    '>      The login has timed out',
    'info: Hosting[0]',
    '      Shutting down',
  ],
  'plain words': ['one', '>two', ''],
}

const linesOf = (marked) => marked.flatMap((line) => line.replace(/^>/, '').split('\n'))

test.each(Object.entries(LOGS))('the error of %s', (_, marked) => {
  const wanted = marked.find((line) => line.startsWith('>')).replace(/^>( ---> | +)?/, '')
  expect(errorLineOf(linesOf(marked))).toBe(wanted)
})

test.each([20, 8, 2, 1])('an error above %d log-lines is in the headline, and leads the excerpt', async (most) => {
  const cluster = setContainers(installWeb(), POD, { app: crashLoop(3) })
  cluster.logs = { app: linesOf(LOGS['a Rails migration']).join('\n') }
  const { message, log } = outcomeOf(await gate(cluster, { 'log-lines': most }))
  expect([message, log[0]]).toEqual(Array(2).fill(expect.stringContaining('PG::UniqueViolation')))
  expect(log.length).toBeLessThanOrEqual(most)
})

test.each([
  ['{"level":"fatal","ts":1.5,"caller":"main.go:41","msg":"cannot reach the queue"}', 'cannot reach the queue'],
  [
    '{"level":"error","msg":"start failed","error":"dial tcp: \\"db\\" refused"}',
    'start failed: dial tcp: "db" refused',
  ],
  ['{"level":60,"err":{"type":"Error","message":"no pool","stack":"at x"},"msg":"no pool"}', 'no pool'],
  ['{"event":"boot failed","exception":"KeyError: PORT\\n  File app.py"}', 'boot failed: KeyError: PORT'],
  ['{"log.level":"error","error.message":"no disk"}', 'no disk'],
  ['ts=2026-01-01T00:00:00Z level=error msg="loading \\"a.yml\\" failed" err=EOF', 'loading "a.yml" failed: EOF'],
  ['{"status":500}', '{"status":500}'],
  ['{"msg":"cut off', '{"msg":"cut off'],
  ['level=error code=7', 'level=error code=7'],
  ['FATAL: bad value msg=x', 'FATAL: bad value msg=x'],
])('of the line %s, the headline has %s', (line, gist) => expect(errorLineOf([line])).toBe(gist))

test('a credential that another field of the line gives away is hidden in its message', async () => {
  const cluster = setContainers(installWeb(), POD, { app: crashLoop(3) })
  cluster.logs = { app: '{"level":"fatal","msg":"login with Zx81kqP0wmT refused","password":"Zx81kqP0wmT"}' }
  const run = await gate(cluster)
  expect(run.reason).toMatch(/login with \*\*\* refused$/)
  expect(JSON.stringify(run)).not.toContain('Zx81kqP0wmT')
})
