import { isRecord } from '../../base/json.ts'
import type { Access, SignalKApi } from '../../signalk/signalk-api.ts'

const maySee = (access: Access, part: string): boolean =>
  access.mayRead(`navigation.course.${part}`, 'courseApi')

export const courseApi: SignalKApi = {
  inProcess: (app) => app.getCourse(),
  route: () => 'signalk/v2/api/vessels/self/navigation/course',
  mayAsk: (access) => maySee(access, 'nextPoint'),
  visiblePart: (course, access) =>
    isRecord(course)
      ? Object.fromEntries(Object.entries(course).filter(([part]) => maySee(access, part)))
      : course,
}
