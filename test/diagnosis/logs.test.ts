import { expect, test } from '@jest/globals'
import { errorLineOf } from '../../src/diagnosis/logs.js'

test.each([
  ['Go', 'listening\npanic: nil map\n\ngoroutine 1 [running]:\nmain.handleError()\n\t/src/main.go:8', 'panic: nil map'],
  [
    'Python',
    'Traceback (most recent call last):\n  File "a.py", line 1\n    raise error\nKeyError: \'PORT\'',
    "KeyError: 'PORT'",
  ],
  ['Node', 'Error: connect ECONNREFUSED\n    at onError (a.js:1)\n\nNode.js v24.0.0', 'Error: connect ECONNREFUSED'],
  [
    'Java',
    'Exception in thread "main" a.B\n\tat a.C\nCaused by: java.net.ConnectException: refused\n\t... 3 more',
    'Caused by: java.net.ConnectException: refused',
  ],
  ['plain', 'one\ntwo\n', 'two'],
])('the telling line of a %s log', (_, log, line) => expect(errorLineOf(log.split('\n'))).toBe(line))
