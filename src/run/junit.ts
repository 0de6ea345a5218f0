import { finding, type Finding } from '../findings/finding.js'
import type { Report } from '../findings/report.js'
import { THE_RUN } from '../findings/subject.js'
import { renderJUnit } from '../report/junit.js'
import { messageOf } from '../text/errors.js'
import { writeFile } from '../text/file.js'
import { joinMessage } from '../text/words.js'

/** Writes the report as JUnit XML. If that fails, it returns a warning, which does not change the step's result. */
export function saveJUnit(path: string, report: Report): Finding[] {
  try {
    writeFile(path, renderJUnit(report))
    return []
  } catch (error) {
    return [finding('junit-not-written', THE_RUN, joinMessage('The JUnit file could not be written', messageOf(error)))]
  }
}
