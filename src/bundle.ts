// The entry of the bundle. Each program runs when it is imported, so each entry file of dist/ calls one function.

export const runAction = (): Promise<unknown> => import('./main.js')

export const runCommand = (): Promise<unknown> => import('./cli.js')

export const runWatchdog = (): Promise<unknown> => import('./watchdog.js')
