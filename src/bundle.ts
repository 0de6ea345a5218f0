// The entry of the bundle. Each entry file of dist/ calls one function, which loads only the program that it needs.
import type { Report } from './findings/report.js'
import type { GateOptions } from './library.js'

export const runAction = async (): Promise<void> => (await import('./github/action.js')).runStep()

export const runPostStep = async (): Promise<void> => (await import('./github/action.js')).runPostStep()

export const runCommand = (): Promise<unknown> => import('./cli.js')

export const gate = async (options: GateOptions): Promise<Report> => (await import('./library.js')).gate(options)

export const runWatchdog = (): Promise<unknown> => import('./watchdog.js')
