// The entry of the bundle. Each program runs when it is imported, so dist/index.js and dist/cli.js each call one function.

export const runAction = (): Promise<unknown> => import('./main.js')

export const runCommand = (): Promise<unknown> => import('./cli.js')
