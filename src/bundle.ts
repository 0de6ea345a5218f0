// The entry of the bundle. Each entry file of dist/ calls one function, which loads only the program that it needs.

export const runAction = async (): Promise<void> => (await import('./github/action.js')).runStep()

export const runPostStep = async (): Promise<void> => (await import('./github/action.js')).runPostStep()

export const runCommand = (): Promise<unknown> => import('./cli.js')

export const runWatchdog = (): Promise<unknown> => import('./watchdog.js')
